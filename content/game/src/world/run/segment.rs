//! One stage of a run, and its place in the world.

use std::sync::atomic::{AtomicU32, Ordering};

use glam::DVec3;
use sockeye_audio::SongTime;
use sockeye_rules::Swim;
use sockeye_stages::{Course, Leg, Seed, Spot};

/// Names a segment among those of all runs, since one stage can come round twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SegmentId(u32);

impl SegmentId {
    pub(super) fn fresh() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One stage of the run.
pub(crate) struct Segment {
    pub(crate) id: SegmentId,
    pub(crate) leg: Leg,
    pub(super) seed: Seed,
    pub(crate) swim: Swim,
    /// The first stage of each half has one.
    pub(crate) has_countdown: bool,
    /// Whether tester mode has leapt to its end.
    pub(crate) was_skipped: bool,
}

impl Segment {
    pub(crate) fn course(&self) -> &Course {
        self.swim.course()
    }
}

/// A segment whose place in the world is fixed.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'run> {
    pub(crate) segment: &'run Segment,
    /// Its start, in the world. In whole metres.
    pub(crate) offset: DVec3,
    /// Its start, in metres along the segment being swum.
    pub(crate) start_m: f64,
    /// Where the next segment takes over, in its own metres.
    pub(crate) end_m: f64,
    /// When its tick 0 is.
    pub(crate) starts: SongTime,
}

impl Placed<'_> {
    /// The point in the world of a spot on this segment.
    pub(crate) fn point(&self, spot: Spot) -> DVec3 {
        self.offset + DVec3::from(self.segment.course().point(spot))
    }
}
