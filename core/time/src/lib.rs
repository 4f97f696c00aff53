//! The time that input, frames and sound are all stamped with.
//!
//! ```
//! use std::time::Duration;
//!
//! use sockeye_time::HostTime;
//!
//! let (pressed, now) = (HostTime(Duration::from_millis(90)), HostTime(Duration::from_millis(100)));
//! assert_eq!(now.since(pressed), Duration::from_millis(10));
//! assert_eq!(pressed.since(now), Duration::ZERO);
//! ```

#![forbid(unsafe_code)]

use std::time::Duration;

/// A moment on the host's monotonic clock, from any fixed start. Input is stamped with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HostTime(pub Duration);

impl HostTime {
    /// How long after `earlier` it is, or zero.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}
