//! Says when each frame should begin, and when it will be seen.
//!
//! Where the times of the screen's refreshes are known, each frame is aimed at one of them, and begins
//! just early enough to be ready for it. Where they are not, the wait for a free image keeps the pace.

#[cfg(test)]
mod tests;
mod vsync;

use std::time::Duration;

use sockeye_time::HostTime;

use self::vsync::VsyncGrid;

/// With no refresh to aim at and a frame in each, the wait for an image must set the pace, so the
/// sleep is cut a little short. It is there for a display that never blocks.
const LEEWAY: f64 = 0.97;
/// How many frames are remembered. Android reports one five frames later.
const HISTORY: usize = 16;
/// Until so many have been timed, a frame is given all the time that can be of use.
const FEWEST_TIMED: usize = 4;
/// From input to the screen should be under two frames by this much.
const UNDER_BUDGET_S: f64 = 0.0001;
/// The least and the most that a frame begins earlier than it should need to. A sleep can overrun by
/// the first, so where two frames leave no room for that they cannot be kept to.
const MARGIN_S: [f64; 2] = [0.0005, 0.005];
/// What a frame that was ready in time and yet shown late adds to the compositor's share, and what
/// any other takes off again.
const LATCH_CORRECTION_S: [f64; 2] = [0.0005, 0.000_000_5];
/// The display's own reports are preferred to the host's for this long.
const REPORTED_S: f64 = 1.0;

/// A refresh that the system has told the host of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vsync {
    /// When it was.
    pub at: HostTime,
    /// How long before a refresh the compositor takes the frame for it.
    pub latch: Duration,
}

/// A frame that has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plan {
    pub id: u32,
    /// When it should reach the screen.
    pub shown_at: HostTime,
    /// When the display may show it, if it is aimed at a refresh.
    pub not_before: Option<HostTime>,
    /// How long the frame before it is then on the screen.
    pub interval: Duration,
}

/// What is remembered of a frame. Like all of the pacer's own times, these are in seconds.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    id: u32,
    began: f64,
    shown_at: f64,
    /// Whether it began before its image could be free.
    ran_ahead: bool,
    /// Whether the GPU is known to have finished it in time.
    was_ready: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Pacer {
    grid: VsyncGrid,
    is_aimed: bool,
    /// When the display last reported a frame.
    reported: f64,
    /// The compositor's share of the time: as the host states it, and what reports have added.
    latch_s: Option<f64>,
    latch_correction_s: f64,
    records: [Record; HISTORY],
    last: Record,
    /// When the last frame was due to begin, while frames are not aimed.
    due: f64,
    /// From reading input until the GPU had finished, for the latest of so many frames.
    work_s: [f64; HISTORY],
    timed: usize,
    cpu_s: f64,
    input_to_screen: Option<Duration>,
}

impl Pacer {
    pub fn new(screen_hz: f32) -> Self {
        Self {
            grid: VsyncGrid::new(screen_hz),
            is_aimed: false,
            reported: f64::NEG_INFINITY,
            latch_s: None,
            latch_correction_s: 0.0,
            records: Default::default(),
            last: Record::default(),
            due: 0.0,
            work_s: [0.0; HISTORY],
            timed: 0,
            cpu_s: 0.0,
            input_to_screen: None,
        }
    }

    /// Takes in what the host knows of the screen at `now`.
    pub fn follow(&mut self, now: HostTime, screen_hz: f32, vsync: Option<Vsync>) {
        if self.grid.restate(screen_hz) {
            (self.reported, self.latch_correction_s) = (f64::NEG_INFINITY, 0.0);
        }
        self.latch_s = vsync.map(|vsync| vsync.latch.as_secs_f64());
        if let Some(vsync) = vsync.filter(|_| seconds(now) - self.reported > REPORTED_S) {
            self.grid.note(seconds(vsync.at));
        }
        self.is_aimed = self.grid.is_known(seconds(now));
    }

    /// When the next frame should begin, for the last to be shown for so many `refreshes`.
    pub fn next_start(&self, refreshes: u32) -> HostTime {
        let interval_s = self.interval_s(refreshes);
        time(match refreshes {
            _ if self.is_aimed => {
                self.grid.nearest(self.last.shown_at + interval_s) - self.lead_s(interval_s)
            }
            1 => self.due + LEEWAY * interval_s,
            _ => self.due + interval_s,
        })
    }

    /// Whether the next frame needs so long that it must begin before its image can be free. Any other
    /// waits for the image first, which keeps the queue short whatever was predicted.
    pub fn runs_ahead(&self, refreshes: u32) -> bool {
        let interval_s = self.interval_s(refreshes);
        self.is_aimed && self.lead_s(interval_s) > 2.0 * interval_s
    }

    /// Whether the frame thread can work on one frame while the GPU draws the last, at no cost in pace.
    pub fn can_overlap(&self) -> bool {
        self.is_aimed
    }

    /// Plans a frame that reads its input at `now`.
    pub fn begin(&mut self, now: HostTime, refreshes: u32) -> Plan {
        let (began, period_s) = (seconds(now), self.grid.period_s());
        let interval_s = self.interval_s(refreshes);
        // It counts from when the last was due, so oversleeping adds no drift; but it never hurries to
        // make up for a late frame, nor for the time that the display has held it.
        let due = seconds(self.next_start(refreshes));
        let is_on_time = (0.0..period_s / 4.0).contains(&(began - due));
        self.due = if is_on_time { due } else { began };
        let shown_at = if self.is_aimed {
            let planned = self.grid.nearest(self.last.shown_at + interval_s);
            let [quickest_s, slowest_s] = self.work_range_s(interval_s);
            if planned < began + quickest_s + self.latch_s() {
                self.grid.next(began + slowest_s + self.latch_s())
            } else {
                // A caller that does not rest must not push its frames ever further off.
                planned.min(self.grid.next(began + self.lead_s(interval_s) + interval_s))
            }
        } else {
            // One image is on the screen as the wait ends, and one is queued.
            2.0 * period_s + if refreshes == 1 { began } else { self.due }
        };
        let (id, ran_ahead) = (self.last.id.wrapping_add(1), self.runs_ahead(refreshes));
        let interval = time(shown_at - self.last.shown_at).0;
        self.last = Record { id, began, shown_at, ran_ahead, was_ready: false };
        self.records[id as usize % HISTORY] = self.last;
        // Half a refresh early, so that jitter cannot push it to the refresh after.
        let not_before = self.is_aimed.then(|| time(shown_at - period_s / 2.0));
        Plan { id, shown_at: time(shown_at), not_before, interval }
    }

    /// Takes in that frame `id` took `cpu` of the frame thread, and the earliest, likeliest and latest
    /// time that the GPU `ended` it. Returns whether it has missed the refresh that it was aimed at.
    pub fn note_ready(&mut self, id: u32, cpu: Duration, ended: [HostTime; 3]) -> bool {
        let ([earliest, likeliest, latest], latch_s) = (ended.map(seconds), self.latch_s());
        let Some(record) = self.record(id) else { return false };
        record.was_ready = latest + latch_s <= record.shown_at;
        let Record { began, shown_at, ran_ahead, .. } = *record;
        self.work_s[self.timed % HISTORY] = likeliest - began;
        self.timed += 1;
        self.cpu_s += (cpu.as_secs_f64() - self.cpu_s) / 4.0;
        let has_missed = self.is_aimed && earliest + latch_s > shown_at;
        // The frames behind it move up too. Left where they are, they would keep the queue full.
        if has_missed && ran_ahead {
            let behind_s = f64::from(self.last.id.wrapping_sub(id)) * self.grid.period_s();
            let soonest = self.grid.next(earliest + latch_s) + behind_s;
            self.last.shown_at = self.last.shown_at.max(soonest);
        }
        has_missed
    }

    /// Takes in the display's report that frame `id` was shown `at`.
    pub fn note_shown(&mut self, id: u32, at: HostTime, now: HostTime) {
        let (shown, period_s) = (seconds(at), self.grid.period_s());
        // A driver with no time to give says zero, and one that gives nonsense must not stop the game.
        let Some(&mut record) = self.record(id).filter(|it| it.began < shown && at <= now) else {
            return;
        };
        self.reported = seconds(now);
        self.grid.note(shown);
        self.input_to_screen = Some(time(shown - record.began).0);
        let is_late = record.was_ready && shown > record.shown_at + period_s / 2.0;
        let change_s = if is_late { LATCH_CORRECTION_S[0] } else { -LATCH_CORRECTION_S[1] };
        self.latch_correction_s = (self.latch_correction_s + change_s).clamp(0.0, period_s);
    }

    /// Forgets how long frames take, since the next will draw more or less.
    pub fn forget_work(&mut self) {
        self.timed = 0;
    }

    /// Whether it has yet to learn how long frames take.
    pub fn is_learning(&self) -> bool {
        self.timed < FEWEST_TIMED
    }

    /// From reading input to the screen, for the latest frame that the display has reported.
    pub fn input_to_screen(&self) -> Option<Duration> {
        self.input_to_screen
    }

    fn record(&mut self, id: u32) -> Option<&mut Record> {
        Some(&mut self.records[id as usize % HISTORY]).filter(|record| record.id == id)
    }

    fn interval_s(&self, refreshes: u32) -> f64 {
        f64::from(refreshes) * self.grid.period_s()
    }

    fn latch_s(&self) -> f64 {
        self.latch_s.unwrap_or(self.grid.period_s()) + self.latch_correction_s
    }

    /// The least that a frame has lately taken, and the most but for one hitch. A GPU that needs more
    /// than an interval gains nothing by an earlier start, so that bounds both.
    fn work_range_s(&self, interval_s: f64) -> [f64; 2] {
        let most_s = self.cpu_s.min(interval_s) + interval_s;
        if self.is_learning() {
            return [0.0, most_s];
        }
        let (mut least, mut second, mut worst) = (most_s, 0.0_f64, 0.0_f64);
        for &work_s in &self.work_s[..self.timed.min(HISTORY)] {
            (least, second, worst) =
                (least.min(work_s), second.max(work_s.min(worst)), worst.max(work_s));
        }
        [least, second.min(most_s)]
    }

    /// How long before it is shown a frame begins.
    fn lead_s(&self, interval_s: f64) -> f64 {
        let ([quickest_s, slowest_s], period_s) =
            (self.work_range_s(interval_s), self.grid.period_s());
        let needed_s = slowest_s + self.latch_s();
        // A display that cannot hold a frame back shows it early if it is ready a refresh too soon.
        let is_held = interval_s == period_s || self.last.began - self.reported < REPORTED_S;
        // Frames are more often slower than usual than quicker, so that side gets more of the room.
        let midway_s = (0.6 * period_s - (slowest_s - quickest_s) / 2.0).max(period_s / 4.0);
        let margin_s = if is_held { MARGIN_S[1] } else { MARGIN_S[1].min(midway_s) };
        let spare_s = 2.0 * interval_s - UNDER_BUDGET_S - needed_s;
        let margin_s = if spare_s < MARGIN_S[0] { margin_s } else { margin_s.min(spare_s) };
        // The GPU cannot begin until the image is free, and its wait would pass for work.
        (needed_s + margin_s).min(self.cpu_s + interval_s + interval_s.max(self.latch_s()))
    }
}

fn seconds(time: HostTime) -> f64 {
    time.0.as_secs_f64()
}

fn time(seconds: f64) -> HostTime {
    HostTime(Duration::try_from_secs_f64(seconds).unwrap_or_default())
}
