//! Starting threads, and what each system calls their priority.

use std::io;
use std::thread::{Builder, JoinHandle};

/// Starts a thread under one name for both the system and the profiler.
pub fn spawn(name: String, body: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    Builder::new().name(name.clone()).spawn(move || {
        sockeye_profile::name_thread(&name);
        body();
    })
}

/// Asks Linux to let the calling thread run for a whole frame's work before another has a turn.
///
/// The kernel's default time slice is 1 to 3 ms. A frame that outlasts it loses its core to any
/// job that is waiting, however low its priority, until the next timer tick. The slice is the
/// shortest that any thread on the core asks for, so the lanes' own threads ask too. Threads that
/// start later keep the default. It does nothing before Linux 6.12, or on other systems.
pub fn lengthen_time_slice() {
    // Not on Android, which kills an app for a system call that is not on its list.
    #[cfg(target_os = "linux")]
    {
        const SLICE_NS: u64 = 6_000_000;
        let size = size_of::<libc::sched_attr>();
        // SAFETY: The struct is plain numbers, and both calls keep within its size. Process 0 is the
        // calling thread alone.
        unsafe {
            let mut attributes: libc::sched_attr = std::mem::zeroed();
            if libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size, 0) == 0
                && attributes.sched_policy == libc::SCHED_OTHER as u32
            {
                attributes.sched_runtime = SLICE_NS;
                attributes.sched_flags = libc::SCHED_FLAG_RESET_ON_FORK as u64;
                libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
            }
        }
    }
}

/// Makes the calling thread give way to the frame, on Linux, Android and Windows. If the system
/// refuses, jobs still run.
pub fn lower_priority() {
    lengthen_time_slice();
    #[cfg(any(target_os = "linux", target_os = "android"))]
    {
        /// It keeps a tenth of a core that the frame also wants, which the gaps between frames can
        /// pay. At nice 19, or in the idle class, streaming starves.
        const BACKGROUND_NICE: libc::c_int = 10;
        // SAFETY: Neither call takes a pointer. On Linux, process 0 is the calling thread alone.
        unsafe {
            if libc::getpriority(libc::PRIO_PROCESS, 0) < BACKGROUND_NICE {
                libc::setpriority(libc::PRIO_PROCESS, 0, BACKGROUND_NICE);
            }
        }
    }
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Threading::{
            GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_BELOW_NORMAL,
        };
        // SAFETY: The calling thread's pseudo-handle is always valid and needs no closing.
        unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL) };
    }
}
