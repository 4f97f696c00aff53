use sockeye_stages::{Goal, GoalKind, Knock};

use crate::{Grade, Tick, Trick};

pub(crate) const RING_POINTS: u32 = 250;
pub(crate) const STUNT_POINTS: u32 = 500;
pub(crate) const CURRENT_POINTS_PER_TICK: u32 = 5;
/// The share of a full boost tank that a ring gives.
const RING_BOOST: f32 = 0.06;
/// The same for a trick or a stunt.
const TRICK_BOOST: f32 = 0.15;
/// The same for a second in a current.
const CURRENT_BOOST_PER_S: f32 = 0.25;
/// How long a full tank lasts.
const BOOST_S: f32 = 4.0;
/// Flow is lost after this long with nothing scored.
const FLOW_PATIENCE: u32 = 4 * Tick::RATE;
/// What a trick pays, by how often it is among the recent ones.
const FRESHNESS: [f32; 5] = [1.0, 0.75, 0.5, 0.25, 0.1];
const RECENT_TRICKS: usize = 8;

/// What has been earned on one stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The score itself.
    pub points: u32,
    /// Rings collected.
    pub rings: u32,
    /// Tricks banked.
    pub tricks: u32,
    /// Those of them that were on the beat.
    pub on_beat: u32,
    /// Wipeouts suffered.
    pub wipeouts: u32,
    /// The multiplier on the next trick, from 1 to [`Self::MAX_FLOW`].
    pub flow: u32,
    /// How full the boost tank is, from 0 to 1.
    pub boost: f32,
    idle_ticks: u32,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: 0,
            rings: 0,
            tricks: 0,
            on_beat: 0,
            wipeouts: 0,
            flow: 1,
            boost: 0.5,
            idle_ticks: 0,
        }
    }
}

/// The last few tricks, so that variety pays.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recent([Option<Trick>; RECENT_TRICKS]);

impl Recent {
    /// Notes `trick`, and returns the share of its worth that it is paid.
    pub(crate) fn freshness(&mut self, trick: Trick) -> f32 {
        let repeats = self.0.iter().flatten().filter(|earlier| earlier.repeats(&trick)).count();
        self.0.rotate_right(1);
        self.0[0] = Some(trick);
        FRESHNESS[repeats.min(FRESHNESS.len() - 1)]
    }
}

impl Score {
    /// The highest flow.
    pub const MAX_FLOW: u32 = 5;

    /// How much of what `goal` counts there is so far.
    pub fn toward(&self, goal: Goal) -> u32 {
        match goal.kind {
            GoalKind::Rings => self.rings,
            GoalKind::OnBeat => self.on_beat,
            GoalKind::Wipeouts => self.wipeouts,
            GoalKind::Score => self.points,
        }
    }

    /// Whether `goal` is met.
    pub(crate) fn meets(&self, goal: Goal) -> bool {
        match goal.kind {
            GoalKind::Wipeouts => self.wipeouts <= goal.count.get(),
            _ => self.toward(goal) >= goal.count.get(),
        }
    }

    pub(crate) fn collect_ring(&mut self) {
        self.rings += 1;
        self.earn(RING_POINTS, RING_BOOST);
    }

    /// Banks a trick, and returns its points. One that the player did not time has no grade.
    pub(crate) fn bank(&mut self, worth: f32, grade: Option<Grade>) -> u32 {
        let worth = worth * grade.map_or(1.0, Grade::multiplier) * self.flow as f32;
        let points = (libm::roundf(worth / 10.0) as u32).max(1).saturating_mul(10);
        self.tricks += 1;
        self.on_beat += u32::from(grade.is_some_and(Grade::is_on_beat));
        self.flow = (self.flow + 1).min(Self::MAX_FLOW);
        self.earn(points, TRICK_BOOST);
        points
    }

    /// Returns its points.
    pub(crate) fn do_stunt(&mut self) -> u32 {
        let points = STUNT_POINTS * self.flow;
        self.earn(points, TRICK_BOOST);
        points
    }

    pub(crate) fn ride_current(&mut self) {
        self.earn(CURRENT_POINTS_PER_TICK, CURRENT_BOOST_PER_S * Tick::SECONDS);
    }

    pub(crate) fn keep_flowing(&mut self) {
        self.idle_ticks = 0;
    }

    pub(crate) fn suffer(&mut self, knock: Knock) {
        self.flow = 1;
        self.wipeouts += u32::from(knock == Knock::Wipeout);
    }

    /// Spends one tick's boost, if there is any.
    pub(crate) fn burn_boost(&mut self) -> bool {
        let had_some = self.boost > 0.0;
        self.boost = (self.boost - Tick::SECONDS / BOOST_S).max(0.0);
        had_some
    }

    pub(crate) fn wait_a_tick(&mut self) {
        self.idle_ticks += 1;
        if self.idle_ticks > FLOW_PATIENCE {
            self.flow = 1;
        }
    }

    fn earn(&mut self, points: u32, boost: f32) {
        self.points = self.points.saturating_add(points);
        self.boost = (self.boost + boost).min(1.0);
        self.keep_flowing();
    }
}
