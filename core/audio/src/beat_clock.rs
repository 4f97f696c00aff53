//! The song's time, which a game keeps to.

use std::mem;
use std::time::Duration;

use sockeye_time::HostTime;

use crate::{Playback, PlaybackStatus, SongTime};

/// An error up to this size is taken for noise, and worked off over about [`SMOOTHING_S`] whatever
/// the frame rate. Any more is put right at once.
const NOISE_S: f64 = 0.0015;
const SMOOTHING_S: f64 = 0.25;

/// Follows what is heard with song time that is smooth and never runs backwards.
#[derive(Clone, Debug, Default)]
pub struct BeatClock {
    song: SongTime,
    /// When `song` was worked out; `None` while paused.
    read_at: Option<HostTime>,
    playback: Playback,
    /// Whether the last step was by the host's clock, for want of a device.
    ran_free: bool,
}

impl BeatClock {
    /// When the frames or the device stop for longer than this, the song stops too.
    pub const STALL: Duration = Duration::from_millis(250);

    /// Moves the song on to `now`. With no device, and so no `status`, it keeps the host's time.
    pub fn advance(&mut self, now: HostTime, status: Option<PlaybackStatus>) -> SongTime {
        let elapsed = self.read_at.replace(now).map(|last| now.since(last));
        let step = elapsed.unwrap_or_default().min(Self::STALL);
        let ran_free = mem::replace(&mut self.ran_free, status.is_none());
        let is_break =
            elapsed.is_none_or(|elapsed| elapsed > Self::STALL) || ran_free && status.is_some();
        self.song.0 += match status {
            None => step,
            Some(_) if is_break => step,
            Some(PlaybackStatus::Playing { playback, seconds })
                if playback == self.playback.number =>
            {
                self.step_toward(seconds, step.as_secs_f64())
            }
            Some(_) => Duration::ZERO,
        };
        if is_break || status == Some(PlaybackStatus::Stopped { playback: self.playback.number }) {
            self.playback = Playback { number: self.playback.number + 1, from: self.song };
        }
        self.song
    }

    fn step_toward(&self, heard_s: f64, step_s: f64) -> Duration {
        let error_s = heard_s - (self.song.0.as_secs_f64() + step_s);
        let left_s = error_s.clamp(-NOISE_S, NOISE_S) * (-step_s / SMOOTHING_S).exp();
        // Between standing still and double speed, so that a wild report can neither reverse the
        // song nor make it jump.
        Duration::try_from_secs_f64((step_s + error_s - left_s).clamp(0.0, 2.0 * step_s))
            .unwrap_or_default()
    }

    /// Holds the song where it is. The next [`Self::advance`] carries on from there.
    pub fn pause(&mut self) {
        self.read_at = None;
    }

    /// What the mixer should be playing, unless the song is paused.
    pub fn playback(&self) -> Option<Playback> {
        self.read_at.map(|_| self.playback)
    }

    /// The song time at the last [`Self::advance`].
    pub fn now(&self) -> SongTime {
        self.song
    }

    /// What was being heard at `moment`, a little before the last [`Self::advance`].
    pub fn at(&self, moment: HostTime) -> SongTime {
        let ago = self.read_at.map_or(Duration::ZERO, |now| now.since(moment));
        SongTime(self.song.0.saturating_sub(ago))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(millis: u64) -> HostTime {
        HostTime(Duration::from_millis(millis))
    }

    fn advance(clock: &mut BeatClock, millis: u64) -> u128 {
        clock.advance(ms(millis), None).0.as_millis()
    }

    #[test]
    fn a_wild_report_can_neither_turn_it_back_nor_make_it_jump() {
        for (seconds, step_ms) in [(-5.0, 0), (1e9, 32), (f64::NAN, 0)] {
            let mut clock = BeatClock::default();
            clock.advance(ms(5000), Some(PlaybackStatus::Waiting));
            let song =
                clock.advance(ms(5016), Some(PlaybackStatus::Playing { playback: 1, seconds }));
            assert_eq!(song.0, ms(step_ms).0);
        }
    }

    #[test]
    fn a_long_gap_between_frames_is_a_pause() {
        let mut clock = BeatClock::default();
        let song = [0, 200, 5200, 5216].map(|millis| advance(&mut clock, millis));
        assert_eq!(song, [0, 200, 450, 466]);
        assert_eq!(clock.playback(), Some(Playback { number: 2, from: SongTime(ms(450).0) }));
    }

    #[test]
    fn resumes_from_a_pause_and_dates_input_by_its_own_stamp() {
        let mut clock = BeatClock::default();
        advance(&mut clock, 0);
        advance(&mut clock, 100);
        clock.pause();
        assert_eq!(clock.playback(), None);
        assert_eq!([200, 250].map(|millis| advance(&mut clock, millis)), [100, 150]);
        assert_eq!(clock.at(ms(220)).0, ms(120).0);
    }
}
