//! When the GPU finishes each frame, by waiting for it in time that would be spent asleep.
//!
//! A timestamp query may be missing, or may count the wait for the display. A fence is always there.

use std::time::Duration;

use arrayvec::ArrayVec;
use sockeye_time::HostTime;

/// A frame thread that took this much longer than its work has been blocked.
const BLOCKED: Duration = Duration::from_micros(300);

/// A frame that the GPU has been given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Submitted {
    pub id: u32,
    /// When the frame thread's work on it was done, and how much of that there was.
    pub at: HostTime,
    pub cpu: Duration,
    /// What the GPU's own timer said then, of an earlier frame.
    pub timer: Option<Duration>,
    /// How long the frame before it is on the screen, by the plan.
    pub interval: Duration,
}

/// A frame that the GPU has finished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finished {
    pub frame: Submitted,
    /// When: at the earliest, most likely, and at the latest.
    pub ended: [HostTime; 3],
    /// The GPU's time on it.
    pub gpu: Duration,
}

#[derive(Debug, Default)]
pub(crate) struct GpuProgress {
    /// Oldest first.
    in_flight: ArrayVec<Submitted, 2>,
    /// When the oldest was last seen to be unfinished.
    seen_busy: HostTime,
    last_finished: HostTime,
    /// The GPU's time on the frames that were seen to end, smoothed.
    usual: Duration,
}

impl GpuProgress {
    pub fn submit(&mut self, frame: Submitted) {
        if self.in_flight.is_full() {
            self.in_flight.remove(0);
        }
        self.in_flight.push(frame);
    }

    /// How many frames were submitted after the oldest that is not known to have finished.
    pub fn behind_oldest(&self) -> Option<u32> {
        (self.in_flight.len() as u32).checked_sub(1)
    }

    /// Takes in whether the oldest frame was found to have finished, after a wait that ended `now`.
    pub fn note(&mut self, has_finished: bool, now: HostTime) -> Option<Finished> {
        let newest = *self.in_flight.last()?;
        if !has_finished {
            self.seen_busy = now;
            return None;
        }
        let frame = self.in_flight.remove(0);
        let began = frame.at.max(self.last_finished);
        // Unless it was waited for, it ended unseen while the frame thread worked.
        let was_awaited = now.since(newest.at) > BLOCKED;
        let earliest = if was_awaited { now } else { self.seen_busy.max(frame.at).min(now) };
        self.last_finished = HostTime(began.0 + self.usual).clamp(earliest, now);
        let took = self.last_finished.since(began);
        if was_awaited {
            self.usual = (self.usual + took) / 2;
        }
        // Each errs only by counting some wait, so the less is the truer.
        let gpu = took.min(frame.timer.unwrap_or(Duration::MAX));
        Some(Finished { frame, ended: [earliest, self.last_finished, now], gpu })
    }

    /// Forgets the frames in flight, whose times would say nothing.
    pub fn clear(&mut self) {
        self.in_flight.clear();
    }
}
