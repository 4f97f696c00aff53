use std::time::Duration;

/// Song time in whole steps of the rules. Each stage starts at tick 0, on a bar line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tick(pub u32);

impl Tick {
    /// Ticks in a second.
    pub const RATE: u32 = 120;
    /// The length of one.
    pub const SECONDS: f32 = 1.0 / Self::RATE as f32;

    /// The tick that is under way `time` after a stage's start.
    pub fn at(time: Duration) -> Self {
        Self((time.as_nanos() * u128::from(Self::RATE) / 1_000_000_000) as u32)
    }

    /// The first nanosecond that is part of it.
    pub fn start(self) -> Duration {
        Duration::from_nanos((u64::from(self.0) * 1_000_000_000).div_ceil(Self::RATE.into()))
    }

    /// How long after `earlier` it is.
    pub fn seconds_since(self, earlier: Self) -> f32 {
        self.0.saturating_sub(earlier.0) as f32 * Self::SECONDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tick_holds_its_own_start_and_nothing_earlier() {
        for tick in (1..500).chain([4_320_000]).map(Tick) {
            assert_eq!(Tick::at(tick.start()), tick);
            assert_eq!(Tick::at(tick.start() - Duration::from_nanos(1)), Tick(tick.0 - 1));
        }
    }
}
