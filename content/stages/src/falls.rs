//! Waterfalls. They are at the same sites both ways, but are walls going up and drops coming down.

use crate::{Direction, Fork, Stage};

/// None is nearer than this to either end of a stage.
pub(crate) const CLEAR_END_M: f64 = 260.0;
/// Nor this near to the fork.
const CLEAR_FORK_M: f64 = 60.0;

/// One waterfall, as it is met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    /// Where its face begins.
    pub along_m: f64,
    /// How much higher the water is beyond it; negative for a drop.
    pub step_m: f32,
}

impl Fall {
    /// The water changes level evenly over this much.
    pub const FACE_M: f64 = 1.5;
}

/// Two evenly spaced runs of sites, one on each side of the fork, so that any is found at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Falls {
    every_m: f64,
    /// Where each run's first face begins, along the course, and how many it has.
    runs: [(f64, i32); 2],
}

impl Falls {
    pub(crate) fn of(stage: &Stage, fork: Option<Fork>, direction: Direction) -> Self {
        let Some(every_m) = stage.course.fall_every_m.map(|every| f64::from(every.get())) else {
            return Self::default();
        };
        let length_m = f64::from(stage.course.length_m.get());
        let last_m = length_m - CLEAR_END_M;
        let gap = fork.map_or((last_m, f64::MAX), |fork| {
            let before_m = fork.start_m - Fork::OPENING_M - CLEAR_FORK_M;
            (before_m, fork.end_m + Fork::PARTING_M + CLEAR_FORK_M)
        });
        let run = |from_m: f64, to_m: f64| {
            (from_m, if to_m < from_m { 0 } else { ((to_m - from_m) / every_m) as i32 + 1 })
        };
        let runs = [run(CLEAR_END_M, gap.0), run(gap.1, last_m)];
        let from_the_top = |(first_m, count): (f64, i32)| {
            (length_m - first_m - f64::from(count - 1) * every_m - Fall::FACE_M, count)
        };
        match direction {
            Direction::Up => Self { every_m, runs },
            Direction::Down => Self { every_m, runs: [runs[1], runs[0]].map(from_the_top) },
        }
    }

    pub(crate) fn count(&self) -> i32 {
        self.runs[0].1 + self.runs[1].1
    }

    /// How many faces end at or before `along_m`.
    pub(crate) fn passed(&self, along_m: f64) -> i32 {
        let in_run = |(first_m, count): (f64, i32)| match count {
            0 => 0,
            _ => (libm::floor((along_m - Fall::FACE_M - first_m) / self.every_m) as i32 + 1)
                .clamp(0, count),
        };
        in_run(self.runs[0]) + in_run(self.runs[1])
    }

    pub(crate) fn site_m(&self, index: i32) -> f64 {
        let [(first_m, count), (second_m, _)] = self.runs;
        let (from_m, index) =
            if index < count { (first_m, index) } else { (second_m, index - count) };
        from_m + f64::from(index) * self.every_m
    }
}
