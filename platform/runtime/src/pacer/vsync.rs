//! When the screen refreshes, from a few times at which it did.

/// With no sample for this long, the phase is no longer known.
const STALE_S: f64 = 2.0;
/// The period is measured over between these many refreshes.
const BASELINE: [f64; 2] = [10.0, 1200.0];
/// A panel is within this share of the rate that is stated for it.
const TOLERANCE: f64 = 0.02;

/// The display's true period and phase. Its times are in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct VsyncGrid {
    stated_s: f64,
    period_s: f64,
    latest: f64,
    /// An earlier refresh, and how many there have been from that to the latest.
    origin: f64,
    count: f64,
}

impl VsyncGrid {
    pub fn new(stated_hz: f32) -> Self {
        let (stated_s, never) = (f64::from(stated_hz).recip(), f64::NEG_INFINITY);
        Self { stated_s, period_s: stated_s, latest: never, origin: never, count: 0.0 }
    }

    /// Measures afresh if the stated rate has changed, and returns whether it has.
    pub fn restate(&mut self, stated_hz: f32) -> bool {
        let has_changed = f64::from(stated_hz).recip() != self.stated_s;
        if has_changed {
            *self = Self::new(stated_hz);
        }
        has_changed
    }

    /// Takes in the time of a refresh.
    pub fn note(&mut self, at: f64) {
        let gap_s = at - self.latest;
        if gap_s < self.period_s / 2.0 {
            return;
        }
        let refreshes = (gap_s / self.period_s).round();
        self.latest = at;
        if gap_s > STALE_S || (gap_s - refreshes * self.period_s).abs() > self.period_s / 4.0 {
            (self.origin, self.count) = (at, 0.0);
            return;
        }
        self.count += refreshes;
        if self.count >= BASELINE[0] {
            let [least, most] = [-TOLERANCE, TOLERANCE].map(|off| self.stated_s * (1.0 + off));
            self.period_s = ((at - self.origin) / self.count).clamp(least, most);
        }
        if self.count > BASELINE[1] {
            self.count = (self.count / 2.0).floor();
            self.origin = at - self.count * self.period_s;
        }
    }

    pub fn period_s(&self) -> f64 {
        self.period_s
    }

    /// Whether the phase is known at `now`. The rest mean nothing unless it is.
    pub fn is_known(&self, now: f64) -> bool {
        now - self.latest < STALE_S
    }

    /// The refresh that is nearest to `time`.
    pub fn nearest(&self, time: f64) -> f64 {
        self.latest + ((time - self.latest) / self.period_s).round() * self.period_s
    }

    /// The first refresh from `time` on.
    pub fn next(&self, time: f64) -> f64 {
        self.latest + ((time - self.latest) / self.period_s).ceil() * self.period_s
    }
}
