use std::time::{Duration, Instant};

use sockeye_time::HostTime;

/// The one clock that input, frames and sound are all stamped by.
#[derive(Clone, Copy, Debug)]
pub struct HostClock(Instant);

impl HostClock {
    /// One that reads zero now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time. It takes no lock, so a sound callback may ask.
    pub fn now(self) -> HostTime {
        HostTime(self.0.elapsed())
    }

    /// What it reads at `instant`, or zero before it started.
    pub fn at(self, instant: Instant) -> HostTime {
        HostTime(instant.saturating_duration_since(self.0))
    }

    /// When it reads `time`.
    pub fn instant(self, time: HostTime) -> Instant {
        self.0 + time.0
    }

    /// The time at which another clock read `then`, given that it reads `now` at present. There is
    /// none if that was before this one started.
    pub fn translate(self, then: Duration, now: Duration) -> Option<HostTime> {
        Some(HostTime(self.now().0.checked_add(then)?.checked_sub(now)?))
    }

    /// Reads `CLOCK_MONOTONIC`, by which Android stamps input and sound.
    #[cfg(target_os = "android")]
    pub fn uptime() -> Option<Duration> {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: The pointer is to a live `timespec`, which is all that the call writes.
        if unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &raw mut time) } != 0 {
            return None;
        }
        Some(Duration::new(time.tv_sec.try_into().ok()?, time.tv_nsec.try_into().ok()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_clocks_stamp_keeps_its_age() {
        let (clock, age) = (HostClock::start(), Duration::from_millis(3));
        let uptime = Duration::from_secs(86_400);
        std::thread::sleep(age);
        let (before, at, after) = (clock.now(), clock.translate(uptime - age, uptime), clock.now());
        assert!((before.0..=after.0).contains(&(at.unwrap().0 + age)));
        assert_eq!(clock.translate(Duration::ZERO, uptime), None);
    }
}
