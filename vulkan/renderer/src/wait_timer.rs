use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use sockeye_profile::thread_cpu_time;

/// Adds up the time spent blocked on the GPU or the display.
#[derive(Debug, Default)]
pub(crate) struct WaitTimer {
    nanoseconds: AtomicU64,
}

impl WaitTimer {
    /// Makes a call that does nothing but wait. All its time counts, since some drivers spin.
    pub fn waiting<T>(&self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = call();
        self.add(start.elapsed());
        result
    }

    /// Makes a call in which the driver works, and may block too. Only the time spent off the core
    /// counts, where the system can tell it from the rest.
    pub fn working<T>(&self, call: impl FnOnce() -> T) -> T {
        let (start, cpu_start) = (Instant::now(), thread_cpu_time());
        let result = call();
        let worked = thread_cpu_time().zip(cpu_start).map(|(now, then)| now - then);
        self.add(start.elapsed().saturating_sub(worked.unwrap_or_default()));
        result
    }

    /// The time since this was last called.
    pub fn take(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.swap(0, Relaxed))
    }

    fn add(&self, time: Duration) {
        self.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
    }
}
