//! Draws less when frames run late or the phone runs hot, and more again when there is room.

mod ladder;
#[cfg(test)]
mod tests;

use std::time::Duration;

use arrayvec::ArrayVec;
use sockeye_app::{FrameCap, FrameCost, Heat, Quality};

use self::ladder::{FrameLimits, Ladder, MOST_RUNGS};

/// Frames are judged in spells of at least this long, and of at least [`FEWEST_FRAMES`].
const SPELL_S: f32 = 0.2;
const FEWEST_FRAMES: u32 = 3;
/// After a change, this many frames are still in flight from before it.
const STALE_FRAMES: u32 = 2;
/// Frames this many times as far apart as they should be are late.
const LATE: f32 = 1.08;
/// Work that takes less than this share of a frame's time leaves room to spare.
const ROOMY: f32 = 0.8;
/// A rung that has just been reached is kept only below this share, or it would run late now and then.
const SAFE: f32 = 0.92;
/// No step saves more than halving the scene's sides does.
const MOST_SAVING: f32 = 4.0;
/// How long there must have been room before it starts to climb.
const CALM_S: f32 = 0.8;
/// A step up that is undone within this long has failed: one that the timings vouched for, and any other.
const TRIAL_S: [f32; 2] = [5.0, 120.0];
/// The first and the longest wait before a step up that the timings do not vouch for.
const PROBE_WAIT_S: [f32; 2] = [15.0, 960.0];
/// A phone takes this long to show what a step down has done for it.
const HOT_STEP_S: f32 = 5.0;
/// It must have been cool for this long before it is given more to do.
const COOLING_S: f32 = 30.0;

/// A sum that leaves out its largest term, so that one hitch changes nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Trimmed {
    sum: f32,
    largest: f32,
}

impl Trimmed {
    fn add(&mut self, term: Duration) {
        self.sum += term.as_secs_f32();
        self.largest = self.largest.max(term.as_secs_f32());
    }

    fn rest(self) -> f32 {
        self.sum - self.largest
    }
}

/// The frames that are to be judged together.
#[derive(Clone, Copy, Debug, Default)]
struct Spell {
    stale: u32,
    frames: u32,
    intervals: Trimmed,
    costs: Trimmed,
}

/// The last change, while it may still be the cause of what is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    /// Down, from frames that cost this much.
    Down { cost_s: f32 },
    /// Up, whether or not the timings vouched for it.
    Up { vouched: bool },
}

/// Chooses [`FrameLimits`] from what frames cost. It has no clock of its own, and allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct Governor {
    asked: (Quality, FrameCap, f32),
    ladder: Ladder,
    rung: usize,
    /// How many times as much each rung was seen to cost as the one below it.
    savings: ArrayVec<f32, MOST_RUNGS>,
    spell: Spell,
    last: Option<Step>,
    was_late: bool,
    /// How long since the last change, since there was last no room, and since it was last warm.
    steady_s: f32,
    roomy_s: f32,
    cool_s: f32,
    /// How long there must be room for, and how long to wait without any sign of it.
    calm_s: f32,
    probe_wait_s: f32,
}

impl Governor {
    /// One that starts with all that the player asked for, on a screen of `screen_hz`.
    pub fn new(quality: Quality, frame_cap: FrameCap, screen_hz: f32) -> Self {
        let ladder = ladder::down_from(quality, frame_cap, screen_hz);
        Self {
            asked: (quality, frame_cap, screen_hz),
            savings: ladder.iter().map(|_| MOST_SAVING).collect(),
            ladder,
            rung: 0,
            spell: Spell { stale: STALE_FRAMES, ..Spell::default() },
            last: None,
            was_late: false,
            steady_s: 0.0,
            roomy_s: 0.0,
            cool_s: COOLING_S,
            calm_s: CALM_S,
            probe_wait_s: PROBE_WAIT_S[0],
        }
    }

    /// Starts afresh if any of these has changed.
    pub fn ask_for(&mut self, quality: Quality, frame_cap: FrameCap, screen_hz: f32) {
        if self.asked != (quality, frame_cap, screen_hz) {
            *self = Self::new(quality, frame_cap, screen_hz);
        }
    }

    /// What the next frame may draw.
    pub fn limits(&self) -> FrameLimits {
        self.ladder[self.rung]
    }

    /// Takes in a frame.
    pub fn note(&mut self, cost: FrameCost, heat: Heat) {
        let spell = &mut self.spell;
        if spell.stale > 0 {
            spell.stale -= 1;
            return;
        }
        spell.frames += 1;
        spell.intervals.add(cost.interval);
        spell.costs.add(cost.work.max(cost.gpu.unwrap_or_default()));
        if spell.frames >= FEWEST_FRAMES && spell.intervals.sum >= SPELL_S {
            let spell = std::mem::take(spell);
            self.judge(spell, cost.gpu.is_some(), heat);
        }
    }

    fn judge(&mut self, spell: Spell, is_timed: bool, heat: Heat) {
        let [interval_s, cost_s] =
            [spell.intervals, spell.costs].map(|times| times.rest() / (spell.frames - 1) as f32);
        // Time away from the game is no evidence of anything.
        let lasted_s = spell.intervals.sum.min(2.0 * spell.intervals.rest());
        let is_first = self.steady_s == 0.0;
        self.steady_s += lasted_s;
        self.cool_s = if heat == Heat::Cool { self.cool_s + lasted_s } else { 0.0 };
        if let (Some(Step::Down { cost_s: before_s }), true) = (self.last, is_first) {
            self.savings[self.rung - 1] = (before_s / cost_s.max(1e-6)).clamp(1.0, MOST_SAVING);
        }
        if let Some(Step::Up { vouched }) = self.last
            && self.steady_s > TRIAL_S[usize::from(!vouched)]
        {
            self.last = None;
            self.probe_wait_s = PROBE_WAIT_S[0];
        }
        if self.steady_s > PROBE_WAIT_S[1] {
            self.calm_s = CALM_S;
        }

        // Light frames that come late are the display's doing, and drawing less would not help.
        let budget_s = self.budget_s(self.rung);
        let is_behind = interval_s > LATE * budget_s && (!is_timed || cost_s > ROOMY * budget_s);
        let is_new = is_first && self.last.is_some();
        let is_late = is_behind || cost_s > budget_s * if is_new { SAFE } else { 1.0 };
        // One late spell is let pass, unless it comes straight after a change.
        let stays_late = std::mem::replace(&mut self.was_late, is_late) || is_new;
        if is_late && stays_late || heat == Heat::Hot && self.steady_s >= HOT_STEP_S {
            self.lower(cost_s, is_timed);
        } else if is_late || self.cool_s < COOLING_S || self.rung == 0 {
            self.roomy_s = 0.0;
        } else {
            self.try_to_raise(cost_s, is_timed, lasted_s);
        }
    }

    fn lower(&mut self, cost_s: f32, is_timed: bool) {
        self.roomy_s = 0.0;
        match self.last {
            Some(Step::Up { vouched: true }) => {
                self.calm_s = (4.0 * self.calm_s).min(PROBE_WAIT_S[1]);
            }
            // The timings were right after all.
            Some(Step::Up { .. }) if is_timed => self.probe_wait_s = PROBE_WAIT_S[1],
            Some(Step::Up { .. }) => {
                self.probe_wait_s = (4.0 * self.probe_wait_s).min(PROBE_WAIT_S[1])
            }
            _ => {}
        }
        if self.rung + 1 < self.ladder.len() {
            self.go_to(self.rung + 1, Step::Down { cost_s });
        }
    }

    fn try_to_raise(&mut self, cost_s: f32, is_timed: bool, lasted_s: f32) {
        let above = self.rung - 1;
        let room_s = ROOMY * self.budget_s(above);
        let fits = is_timed && cost_s * self.savings[above] < room_s;
        self.roomy_s = if fits { self.roomy_s + lasted_s } else { 0.0 };
        // A saving is overrated if the load passed as it was measured, and a GPU with no timer
        // shows no room at all. Only trying tells.
        let is_climbing = !is_timed && self.last == Some(Step::Up { vouched: false });
        let wait_s = if is_climbing { CALM_S } else { self.probe_wait_s.max(self.calm_s) };
        let vouched = self.roomy_s >= self.calm_s;
        if vouched || cost_s < room_s && self.steady_s >= wait_s {
            self.go_to(above, Step::Up { vouched });
        }
    }

    fn go_to(&mut self, rung: usize, step: Step) {
        (self.rung, self.last, self.steady_s) = (rung, Some(step), 0.0);
        self.spell.stale = STALE_FRAMES;
        log::debug!("the governor allows {:?}", self.limits());
    }

    fn budget_s(&self, rung: usize) -> f32 {
        let screen_hz = self.asked.2;
        self.ladder[rung].frame_cap.refreshes(screen_hz) as f32 / screen_hz
    }
}
