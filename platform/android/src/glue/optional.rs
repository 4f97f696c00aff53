//! The NDK's calls about pace. Each is looked up by name, so that a phone without it can load the library.

use std::ffi::{CStr, c_int, c_long, c_void};
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ndk::native_window::NativeWindow;
use sockeye_runtime::HostClock;

use super::java::{ANDROID_11, ANDROID_13, has};
use crate::PerformanceHints;

/// `ANATIVEWINDOW_FRAME_RATE_COMPATIBILITY_DEFAULT`: a game can adapt to whatever rate it gets.
const ADAPTS: i8 = 0;

/// The Choreographer's last tick in nanoseconds, or 0. It is the screen's and no activity's, so a
/// callback that outlives one has nothing to dangle.
static TICK_NS: AtomicU64 = AtomicU64::new(0);

/// # Safety
/// `F` is a pointer to a function with the signature that the NDK's header gives `name`.
unsafe fn find<F: Copy>(name: &CStr) -> Option<F> {
    // SAFETY: Both are strings. The library is linked, so it stays loaded once this handle is closed.
    unsafe {
        let library = NonNull::new(libc::dlopen(c"libandroid.so".as_ptr(), libc::RTLD_NOW))?;
        let found = NonNull::new(libc::dlsym(library.as_ptr(), name.as_ptr()));
        libc::dlclose(library.as_ptr());
        found.map(|address| std::mem::transmute_copy::<NonNull<c_void>, F>(&address))
    }
}

pub(super) fn set_frame_rate(window: &NativeWindow, hz: f32) -> bool {
    type Set = unsafe extern "C" fn(*mut c_void, f32, i8) -> i32;
    if !has(ANDROID_11) {
        return false;
    }
    // SAFETY: That is its signature, and `window` holds a reference.
    unsafe {
        find::<Set>(c"ANativeWindow_setFrameRate")
            .is_some_and(|set| set(window.ptr().as_ptr().cast(), hz, ADAPTS) == 0)
    }
}

/// Has [`last_tick`] brought up to date at the next refresh. Call it on a thread with a looper.
pub(super) fn ask_for_a_tick() -> Option<()> {
    type Get = unsafe extern "C" fn() -> *mut c_void;
    type Post = unsafe extern "C" fn(*mut c_void, extern "C" fn(c_long, *mut c_void), *mut c_void);
    // SAFETY: Those are their signatures, and the callback uses no data.
    unsafe {
        let choreographer = NonNull::new(find::<Get>(c"AChoreographer_getInstance")?())?;
        let post = find::<Post>(c"AChoreographer_postFrameCallback")?;
        post(choreographer.as_ptr(), note_tick, ptr::null_mut());
    }
    Some(())
}

/// A 32-bit phone gives only the low half of the time, so the rest is taken from the clock.
extern "C" fn note_tick(time_ns: c_long, _: *mut c_void) {
    let Some(now_ns) = HostClock::uptime().map(|now| now.as_nanos() as u64) else { return };
    let ahead_ns = (time_ns as u32).wrapping_sub(now_ns as u32).cast_signed();
    TICK_NS.store(now_ns.saturating_add_signed(ahead_ns.into()), Relaxed);
}

pub(super) fn last_tick() -> Option<Duration> {
    Some(Duration::from_nanos(TICK_NS.load(Relaxed))).filter(|tick| !tick.is_zero())
}

type Tell = unsafe extern "C" fn(*mut c_void, i64) -> c_int;

/// An `APerformanceHintSession`, for the thread that first reports to it.
pub(super) struct HintSession {
    get_manager: unsafe extern "C" fn() -> *mut c_void,
    create: unsafe extern "C" fn(*mut c_void, *const i32, usize, i64) -> *mut c_void,
    update_target: Tell,
    report_actual: Tell,
    close: unsafe extern "C" fn(*mut c_void),
    session: Option<NonNull<c_void>>,
    /// There is none before the first report.
    target_ns: Option<i64>,
}

// SAFETY: A session may be used from any thread, by one at a time.
unsafe impl Send for HintSession {}

impl HintSession {
    pub(super) fn find() -> Option<Self> {
        if !has(ANDROID_13) {
            return None;
        }
        // SAFETY: Each field has its function's signature.
        unsafe {
            Some(Self {
                get_manager: find(c"APerformanceHint_getManager")?,
                create: find(c"APerformanceHint_createSession")?,
                update_target: find(c"APerformanceHint_updateTargetWorkDuration")?,
                report_actual: find(c"APerformanceHint_reportActualWorkDuration")?,
                close: find(c"APerformanceHint_closeSession")?,
                session: None,
                target_ns: None,
            })
        }
    }
}

impl PerformanceHints for HintSession {
    fn report(&mut self, target: Duration, actual: Duration) {
        // Both must be positive.
        let [target_ns, actual_ns] = [target, actual].map(|time| (time.as_nanos() as i64).max(1));
        let before = self.target_ns.replace(target_ns);
        // SAFETY: The manager and the session are not null, and the list is of one thread of this
        // process. Many phones have no such service, and give null for either.
        unsafe {
            if before.is_none() {
                self.session = NonNull::new((self.get_manager)()).and_then(|manager| {
                    NonNull::new((self.create)(manager.as_ptr(), &libc::gettid(), 1, target_ns))
                });
            }
            let Some(session) = self.session else { return };
            if before.is_some_and(|before| before != target_ns) {
                (self.update_target)(session.as_ptr(), target_ns);
            }
            (self.report_actual)(session.as_ptr(), actual_ns);
        }
    }
}

impl Drop for HintSession {
    fn drop(&mut self) {
        if let Some(session) = self.session {
            // SAFETY: It is open, and is not used again.
            unsafe { (self.close)(session.as_ptr()) };
        }
    }
}
