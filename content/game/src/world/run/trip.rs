//! The timing of the globe's visit.

use std::time::Duration;

use sockeye_audio::SongTime;
use sockeye_stages::{Leg, smoothstep};

use super::Segment;
use crate::TravelTime;

/// How long the globe takes to come down, and to lift away.
const SWOOP: Duration = Duration::from_millis(600);
/// While the next stage is not ready, the line creeps toward this much of the way.
const CREEP: f32 = 0.3;

/// A journey from one stage to the next, from CONTINUE until the globe has lifted away.
pub(crate) struct Trip {
    pub(crate) from: Leg,
    pub(crate) to: Leg,
    /// Whether the other ways out of `from` were shut.
    pub(crate) locked: bool,
    /// When it would arrive, had the next stage been ready at once.
    pub(crate) due: SongTime,
    pressed: SongTime,
    /// When the join was fixed, and when the salmon arrives.
    under_way: Option<(SongTime, SongTime)>,
}

impl Trip {
    pub(crate) fn new(from: &Segment, to: &Segment, pressed: SongTime, due: SongTime) -> Self {
        let locked = from.swim.report().is_some_and(|report| report.goal_met == Some(false));
        Self { from: from.leg.clone(), to: to.leg.clone(), locked, due, pressed, under_way: None }
    }

    pub(crate) fn set_out(&mut self, now: SongTime, arrives: SongTime) {
        self.under_way = Some((now, arrives));
    }

    pub(crate) fn is_over(&self, now: SongTime) -> bool {
        self.under_way.is_some_and(|(_, arrives)| now.since(arrives) >= SWOOP)
    }

    /// How far down the globe is, from 0, out of sight, to 1.
    pub(crate) fn lowered(&self, now: SongTime) -> f32 {
        let swooped =
            |from: SongTime| smoothstep(0.0, 1.0, now.since(from).div_duration_f64(SWOOP));
        let lifted = self.under_way.map_or(0.0, |(_, arrives)| swooped(arrives));
        (swooped(self.pressed) - lifted) as f32
    }

    /// How much of the line is drawn. It arrives when the salmon does.
    pub(crate) fn drawn(&self, now: SongTime) -> f32 {
        let crept =
            |time: SongTime| CREEP * (1.0 - (-0.5 * time.since(self.pressed).as_secs_f32()).exp());
        self.under_way.map_or(crept(now), |(fixed, arrives)| {
            let share = now.since(fixed).div_duration_f32(arrives.since(fixed)).min(1.0);
            crept(fixed) + (1.0 - crept(fixed)) * share
        })
    }

    pub(crate) fn time(&self, now: SongTime) -> TravelTime {
        TravelTime {
            so_far: now.since(self.pressed),
            nominal: self.due.since(self.pressed) + SWOOP,
        }
    }
}
