//! The CPU time of the threads that a frame waits for. The driver's threads and those that build
//! meshes never enlist.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, ensure};

static CLOCKS: Mutex<Vec<libc::clockid_t>> = Mutex::new(Vec::new());

/// Counts this thread's time from now on, and once, however often it is called.
pub fn enlist() {
    let mut clock = 0;
    // SAFETY: the thread is this one, and the pointer is to a local.
    let failed = unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut clock) };
    assert_eq!(failed, 0, "a running thread has a clock");
    let mut clocks = CLOCKS.lock().expect("no thread panics with the clocks");
    if !clocks.contains(&clock) {
        clocks.push(clock);
    }
}

/// The sum of their clocks.
pub fn cpu_time() -> Result<Duration> {
    let read = |&clock: &libc::clockid_t| {
        let mut time = libc::timespec::default();
        // SAFETY: the pointer is to a local. A clock whose thread has ended is only an error.
        ensure!(unsafe { libc::clock_gettime(clock, &mut time) } == 0, "a timed thread has ended");
        Ok(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    };
    CLOCKS.lock().expect("no thread panics with the clocks").iter().map(read).sum()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use cpu_time::ThreadTime;

    use super::*;

    #[test]
    fn counts_each_enlisted_thread_once_and_no_other() {
        let (spun, read) = (Barrier::new(4), Barrier::new(4));
        let counted = std::thread::scope(|scope| {
            for enlistments in 0..3 {
                let (spun, read) = (&spun, &read);
                scope.spawn(move || {
                    (0..enlistments).for_each(|_| enlist());
                    while ThreadTime::now().as_duration() < Duration::from_millis(50) {}
                    spun.wait();
                    read.wait();
                });
            }
            spun.wait();
            let counted = cpu_time();
            read.wait();
            counted
        });
        assert!((100..150).contains(&counted.unwrap().as_millis()));
    }
}
