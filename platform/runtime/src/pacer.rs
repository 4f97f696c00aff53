//! Keeps frames to a cap, evenly.

use std::time::Duration;

use sockeye_app::FrameCap;
use sockeye_time::HostTime;

/// Where every refresh has a frame, the display should set the pace, so the pacer runs a little fast.
const LEEWAY: f32 = 0.97;

/// Says how long to rest between frames.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pacer {
    due: Duration,
}

impl Pacer {
    /// How long from `now`, as a frame ends, until the next should start.
    pub fn rest(&mut self, now: HostTime, cap: FrameCap, screen_hz: f32) -> Duration {
        let refreshes = match cap.refreshes(screen_hz) {
            _ if cap == FrameCap::Screen => 0.0,
            1 => LEEWAY,
            refreshes => refreshes as f32,
        };
        // It counts from when the last was due, so oversleeping adds no drift; but it never
        // hurries to make up for a late frame.
        self.due = (self.due + Duration::from_secs_f32(refreshes / screen_hz)).max(now.0);
        self.due - now.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORK: Duration = Duration::from_millis(4);

    #[test]
    fn each_cap_gives_its_rate_though_sleeps_run_over() {
        use FrameCap::*;
        let cases = [(Thirty, 60.0, 30), (Sixty, 120.0, 60), (Sixty, 144.0, 72), (Sixty, 60.0, 62)];
        for (cap, screen_hz, rate) in cases.into_iter().chain([(Screen, 60.0, 200)]) {
            let (mut pacer, mut now, mut frames) = (Pacer::default(), HostTime::default(), 0);
            while now.0 < Duration::from_secs(1) {
                now.0 += WORK;
                now.0 += pacer.rest(now, cap, screen_hz) + Duration::from_millis(1);
                frames += 1;
            }
            assert_eq!(frames, rate, "{cap:?} at {screen_hz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let (mut pacer, late) = (Pacer::default(), Duration::from_secs(1));
        assert_eq!(pacer.rest(HostTime(late), FrameCap::Thirty, 60.0), Duration::ZERO);
        assert_eq!(pacer.rest(HostTime(late + WORK), FrameCap::Thirty, 60.0).as_millis(), 29);
    }
}
