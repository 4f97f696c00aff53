use std::time::Duration;

use crate::SAMPLE_RATE_HZ;

/// How much music has been heard since the game began. It stands still in a pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SongTime(pub Duration);

impl SongTime {
    /// How long after `earlier` it is, or zero.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    /// The nearest sample.
    pub(crate) fn frame(self) -> u64 {
        ((self.0.as_nanos() * u128::from(SAMPLE_RATE_HZ) + 500_000_000) / 1_000_000_000) as u64
    }
}
