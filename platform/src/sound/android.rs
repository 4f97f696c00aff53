//! What Oboe and AAudio have in common.

use std::sync::Arc;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sockeye_sound::Timestamp;

use crate::HostClock;

/// A buffer starts at this many bursts, as Android's guide advises, and grows by one on an underrun.
pub(super) const FIRST_BURSTS: i32 = 2;

/// Android's calls return a negative error in place of a count.
pub(super) fn count(returned: i32) -> u32 {
    returned.try_into().unwrap_or(0)
}

/// Moves a timestamp from `CLOCK_MONOTONIC` to `clock`.
pub(super) fn timestamp(frame: i64, monotonic_ns: i64, clock: HostClock) -> Option<Timestamp> {
    let then = Duration::from_nanos(monotonic_ns.try_into().ok()?);
    let at = clock.translate(then, HostClock::uptime()?)?;
    Some(Timestamp { frame: frame.try_into().ok()?, at })
}

/// Android's number for the device that the last stream opened on, or 0 if it gave none.
#[derive(Clone, Debug, Default)]
pub struct DeviceId(Arc<AtomicI32>);

impl DeviceId {
    /// The number.
    pub fn get(&self) -> i32 {
        self.0.load(Relaxed)
    }

    pub(super) fn set(&self, id: i32) {
        self.0.store(id, Relaxed);
    }
}
