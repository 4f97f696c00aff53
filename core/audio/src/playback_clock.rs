//! Works out what is being heard.
//!
//! The pace comes from counting frames in the callback, which every device allows. Timestamps, where
//! there are any, only say how long the way from the buffer to the listener is.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{iter, mem};

use rtrb::Consumer;
use sockeye_time::HostTime;

use crate::messages::{DevicePosition, Report, Transport};
use crate::shared::Shared;
use crate::{BeatClock, Delay, PlaybackStatus};

/// With no callback for this long the game goes on without, even if the supervisor is stuck.
const TIMEOUT: Duration = Duration::from_secs(2);
/// The promptest callback is looked for over one or two of these.
const WINDOW: Duration = Duration::from_millis(500);
/// A timestamp that makes the whole delay anything else is wrong.
const BELIEVABLE_S: Range<f64> = 0.0..0.6;
/// How many timestamps the median is taken of.
const STAMPS: usize = 7;

/// The frame thread's view of the device.
pub struct PlaybackClock {
    reports: Consumer<Report>,
    stamps: Consumer<DevicePosition>,
    shared: Arc<Shared>,
    timing: Option<StreamTiming>,
    first_asked: Option<HostTime>,
    losses: u32,
    delay: Delay,
}

/// What is known of one stream.
struct StreamTiming {
    last: Report,
    /// The host's time less what had been written, at the promptest callback of the last window and
    /// of this one. A callback can be late but never early, so the least is the truest.
    offsets_s: [f64; 2],
    window_began: HostTime,
    /// When it last began to play without a break.
    steady_since: HostTime,
    stamp: Option<DevicePosition>,
    /// What the latest timestamps add to the buffer's length, and how many there have been.
    beyond_s: [f64; STAMPS],
    stamps: usize,
}

impl PlaybackClock {
    pub(crate) fn new(
        reports: Consumer<Report>,
        stamps: Consumer<DevicePosition>,
        shared: Arc<Shared>,
    ) -> Self {
        let (timing, first_asked, losses, delay) = Default::default();
        Self { reports, stamps, shared, timing, first_asked, losses, delay }
    }

    /// Allows for a delay that the device does not tell of.
    pub fn set_delay(&mut self, delay: Delay) {
        self.delay = delay;
    }

    /// How long the device says that sound takes to be heard, once it has played any.
    pub fn latency(&self) -> Option<Duration> {
        let timing = self.timing.as_ref().filter(|_| !self.shared.absent.load(Relaxed))?;
        let buffer_s = f64::from(self.shared.buffer_us.load(Relaxed)) / 1e6;
        Duration::try_from_secs_f64(buffer_s + timing.usual_beyond_s()).ok()
    }

    /// What reaches the listener at `now`, or `None` with no device. Call it once a frame.
    pub fn status(&mut self, now: HostTime) -> Option<PlaybackStatus> {
        let buffer = Duration::from_micros(self.shared.buffer_us.load(Relaxed).into());
        for report in iter::from_fn(|| self.reports.pop().ok()) {
            match &mut self.timing {
                Some(timing) if timing.last.stream == report.stream => {
                    timing.take_report(report, buffer)
                }
                other => *other = Some(StreamTiming::new(report)),
            }
        }
        for stamp in iter::from_fn(|| self.stamps.pop().ok()) {
            self.timing.iter_mut().for_each(|timing| timing.take_stamp(stamp, buffer));
        }

        let first_asked = *self.first_asked.get_or_insert(now);
        let silent = now.since(self.timing.as_ref().map_or(first_asked, |timing| timing.last.at));
        let losses = self.shared.losses.load(Relaxed);
        let is_lost = mem::replace(&mut self.losses, losses) != losses;
        if self.shared.absent.load(Relaxed) || silent > TIMEOUT {
            return None;
        }
        Some(match &self.timing {
            _ if is_lost => PlaybackStatus::Lost,
            Some(timing) if silent <= BeatClock::STALL => {
                timing.status(now, buffer + self.delay.get())
            }
            _ => PlaybackStatus::Waiting,
        })
    }
}

impl StreamTiming {
    fn new(report: Report) -> Self {
        Self {
            last: report,
            offsets_s: [report.at.0.as_secs_f64() - report.written_s; 2],
            window_began: report.at,
            steady_since: report.at,
            stamp: None,
            beyond_s: [0.0; STAMPS],
            stamps: 0,
        }
    }

    fn offset_s(&self) -> f64 {
        self.offsets_s[0].min(self.offsets_s[1])
    }

    fn take_report(&mut self, report: Report, buffer: Duration) {
        let offset_s = report.at.0.as_secs_f64() - report.written_s;
        let dry_at_s = self.offset_s() + self.last.written_s + buffer.as_secs_f64();
        if report.at.0.as_secs_f64() > dry_at_s {
            // After an underrun everything is heard later, so the old callbacks mislead.
            (self.offsets_s, self.steady_since) = ([offset_s; 2], report.at);
        } else if report.at.since(self.window_began) > WINDOW {
            (self.offsets_s, self.window_began) = ([self.offsets_s[1], offset_s], report.at);
        }
        (self.offsets_s[1], self.last) = (self.offsets_s[1].min(offset_s), report);
    }

    fn take_stamp(&mut self, stamp: DevicePosition, buffer: Duration) {
        let is_onward =
            self.stamp.is_none_or(|last| stamp.at > last.at && stamp.played_s > last.played_s);
        let delay_s = stamp.at.0.as_secs_f64() - stamp.played_s - self.offset_s();
        if stamp.stream == self.last.stream
            && is_onward
            && stamp.at > self.steady_since
            && BELIEVABLE_S.contains(&delay_s)
        {
            self.beyond_s[self.stamps % STAMPS] = delay_s - buffer.as_secs_f64();
            (self.stamp, self.stamps) = (Some(stamp), self.stamps + 1);
        }
    }

    fn usual_beyond_s(&self) -> f64 {
        let (mut beyond_s, count) = (self.beyond_s, self.stamps.min(STAMPS));
        beyond_s[..count].sort_unstable_by(f64::total_cmp);
        beyond_s[count / 2]
    }

    fn status(&self, now: HostTime, delay: Duration) -> PlaybackStatus {
        let Report { playback, transport, song_s, written_s, .. } = self.last;
        let played_s =
            now.0.as_secs_f64() - self.offset_s() - delay.as_secs_f64() - self.usual_beyond_s();
        match transport {
            Transport::Stopped => PlaybackStatus::Stopped { playback },
            Transport::Cueing => PlaybackStatus::Waiting,
            Transport::Playing => {
                PlaybackStatus::Playing { playback, seconds: song_s - (written_s - played_s) }
            }
        }
    }
}
