//! Measures a delay that the device does not tell of, by having the player tap along.

use std::time::Duration;

use crate::{Delay, EffectId, Level, MixerHandle, SongTime};

/// Slower than any tune, so that even the longest delay is not mistaken for the next tick.
const PERIOD: Duration = Duration::from_millis(750);
/// A tap this far ahead of a tick still belongs to it.
const EARLIEST_S: f64 = 0.125;
/// Taps further than this from the median are slips.
const SLIP_S: f64 = 0.06;

/// Why taps give no delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalibrationError {
    /// This many more are needed.
    #[error("keep tapping: {0} more")]
    TooFew(usize),
    /// Over a quarter of them are far from the rest.
    #[error("the taps are too uneven; tap once on each tick")]
    Uneven,
}

/// A metronome, and the latest taps to it. Run it with the
/// [`PlaybackClock`](crate::PlaybackClock)'s delay at zero and the music turned down.
#[derive(Clone, Debug)]
pub struct Calibration {
    first_tick: SongTime,
    next_tick: SongTime,
    late_s: [f64; Self::TAPS],
    taps: usize,
}

impl Calibration {
    /// How many taps it goes by.
    const TAPS: usize = 24;

    /// One whose first tick comes shortly after `now`.
    pub fn new(now: SongTime) -> Self {
        let first_tick = SongTime(now.0 + PERIOD);
        Self { first_tick, next_tick: first_tick, late_s: [0.0; Self::TAPS], taps: 0 }
    }

    /// Keeps the metronome going, with `click` for its sound. Call it every frame.
    pub fn tick(&mut self, now: SongTime, mixer: &mut MixerHandle, click: impl Into<EffectId>) {
        let click = click.into();
        while self.next_tick.0 <= now.0 + PERIOD {
            mixer.play_from(click, Level::FULL, 0.0, Some(self.next_tick));
            self.next_tick.0 += PERIOD;
        }
    }

    /// Notes a tap, dated by [`BeatClock::at`](crate::BeatClock::at).
    pub fn tap(&mut self, at: SongTime) {
        let since_s = at.0.as_secs_f64() - self.first_tick.0.as_secs_f64() + EARLIEST_S;
        if since_s >= 0.0 {
            self.late_s[self.taps % Self::TAPS] = since_s % PERIOD.as_secs_f64() - EARLIEST_S;
            self.taps += 1;
        }
    }

    /// The mean lateness of the latest taps, less the slips.
    pub fn delay(&self) -> Result<Delay, CalibrationError> {
        if self.taps < Self::TAPS {
            return Err(CalibrationError::TooFew(Self::TAPS - self.taps));
        }
        let mut late_s = self.late_s;
        late_s.sort_unstable_by(f64::total_cmp);
        let median_s = late_s[Self::TAPS / 2];
        let steady = late_s.into_iter().filter(|late_s| (late_s - median_s).abs() <= SLIP_S);
        let count = steady.clone().count();
        if 4 * count < 3 * Self::TAPS {
            return Err(CalibrationError::Uneven);
        }
        Ok(Delay::new(Duration::from_secs_f64((steady.sum::<f64>() / count as f64).max(0.0))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(taps: u32, every: Duration, late_ms: i32) -> Result<u128, CalibrationError> {
        let mut calibration = Calibration::new(SongTime::default());
        for tap in 1..=taps {
            let at_s = (every * tap).as_secs_f64() + f64::from(late_ms) / 1e3;
            calibration.tap(SongTime(Duration::from_secs_f64(at_s)));
        }
        calibration.delay().map(|delay| (delay.get().as_micros() + 500) / 1000)
    }

    #[test]
    fn reads_any_delay_in_range_and_refuses_poor_tapping() {
        let read = [-40, 0, 490, 600].map(|late_ms| after(24, PERIOD, late_ms));
        assert_eq!(read, [0, 0, 490, 500].map(Ok));
        assert_eq!(after(20, PERIOD, 100), Err(CalibrationError::TooFew(4)));
        assert_eq!(after(40, Duration::from_millis(310), 0), Err(CalibrationError::Uneven));
    }
}
