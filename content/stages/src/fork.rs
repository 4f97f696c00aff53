//! Where the ways part.
//!
//! A [`Fork`] is laid out as it is met going up: its distances are from the stage's seaward end, and
//! its lanes are measured across from the middle of way 0, which runs straight on.

use arrayvec::ArrayVec;
use serde::Deserialize;

use crate::{ChunkIndex, Course, Direction, GoalKind, Stage, Way, smoothstep};

/// The most ways on from one stage.
pub const MAX_WAYS: usize = 4;
/// The first divider stands this far right of the middle.
const FIRST_EDGE_M: f32 = 6.0;
/// A lane widens to the stage's own width over this much.
const WIDENING_M: f64 = 200.0;
/// The branches are straight for this much once they have parted.
const STRAIGHT_M: f64 = 40.0;
/// The other branches die away over this much.
const FADE_M: f64 = 120.0;

/// What stands between two lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is what its name says")]
pub enum Divider {
    CruiseShip,
    SeaStacks,
    /// A thin ridge, which ends where each lane's current begins.
    Currents,
    GravelBar,
    Pier,
    Reef,
    Iceberg,
    Island,
    Logjam,
}

impl Divider {
    /// From side to side.
    pub fn width_m(self) -> f32 {
        match self {
            Self::CruiseShip => 48.0,
            Self::Iceberg => 16.0,
            Self::SeaStacks => 12.0,
            Self::GravelBar | Self::Reef | Self::Island => 8.0,
            Self::Logjam => 6.0,
            Self::Currents | Self::Pier => 4.0,
        }
    }

    /// From its nose to its end.
    pub fn length_m(self) -> f64 {
        if self == Self::CruiseShip { 320.0 } else { 60.0 }
    }

    /// Its nose is a wedge, which reaches its full width in this much.
    pub fn nose_m(self) -> f64 {
        (1.5 * f64::from(self.width_m())).max(12.0)
    }
}

/// Water between two edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edges {
    /// How far across the left one is.
    pub left_m: f32,
    /// How far across the right one is.
    pub right_m: f32,
}

impl Edges {
    fn either_side(half_m: f32) -> Self {
        Self { left_m: -half_m, right_m: half_m }
    }

    fn moved(self, by_m: f64) -> Self {
        Self { left_m: self.left_m + by_m as f32, right_m: self.right_m + by_m as f32 }
    }

    fn facing(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self,
            Direction::Down => Self { left_m: -self.right_m, right_m: -self.left_m },
        }
    }
}

/// A stage's fork.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fork {
    /// How many ways there are. Between each two stands a divider.
    pub ways: u8,
    /// What the dividers are.
    pub divider: Divider,
    /// Where their noses are.
    pub start_m: f64,
    /// Where they end, and the choice is made.
    pub end_m: f64,
    half_width_m: f32,
    /// The width of each lane but the first.
    lane_m: f32,
}

impl Fork {
    /// The branches bend apart over this much from the divider's end.
    pub const PARTING_M: f64 = 320.0;
    /// The water widens to take in the lanes over this much before the dividers.
    pub const OPENING_M: f64 = 240.0;

    pub(crate) fn of(stage: &Stage) -> Option<Self> {
        let plan = stage.fork?;
        let for_score = stage.goal.is_some_and(|goal| goal.kind == GoalKind::Score);
        let percent = plan.at_percent.map_or(if for_score { 85.0 } else { 60.0 }, |at| at.get());
        let length_m = f64::from(stage.course.length_m.get());
        let start_m = (length_m * f64::from(percent) / 100.0)
            .max(Self::OPENING_M + STRAIGHT_M)
            .min(length_m - Self::PARTING_M - STRAIGHT_M - plan.divider.length_m());
        let (ways, width_m) = (stage.leads_to.len() as u8, stage.course.width_m.get());
        // The lanes fill the stage's width at least, in even metres so that each middle is whole.
        let to_fill_m =
            (width_m / 2.0 - FIRST_EDGE_M) / f32::from(ways - 1) - plan.divider.width_m();
        let lane_m = 2.0 * libm::ceilf((0.6 * width_m).clamp(10.0, 24.0).max(to_fill_m) / 2.0);
        let end_m = start_m + plan.divider.length_m();
        Some(Self {
            ways,
            divider: plan.divider,
            start_m,
            end_m,
            half_width_m: width_m / 2.0,
            lane_m,
        })
    }

    pub(crate) fn shortest_stage_m(divider: Divider) -> f64 {
        Self::OPENING_M + divider.length_m() + Self::PARTING_M + 2.0 * STRAIGHT_M
    }

    /// Every way, from the left.
    pub fn each_way(&self) -> impl Iterator<Item = Way> + use<> {
        (0..self.ways).map(Way)
    }

    /// A way's lane, between the dividers at their full width.
    pub fn lane(&self, way: Way) -> Edges {
        if way.0 == 0 {
            return Edges { left_m: -self.half_width_m, right_m: FIRST_EDGE_M };
        }
        let right_m = FIRST_EDGE_M + f32::from(way.0) * (self.divider.width_m() + self.lane_m);
        Edges { left_m: right_m - self.lane_m, right_m }
    }

    /// How far across the middle of the divider on the right of `way` is.
    pub fn divider_m(&self, way: Way) -> f32 {
        self.lane(way).right_m + self.divider.width_m() / 2.0
    }

    /// The way whose lane holds `across_m`.
    pub fn way_at(&self, across_m: f32) -> Way {
        Way((0..self.ways - 1).filter(|&way| across_m > self.divider_m(Way(way))).count() as u8)
    }

    /// The ends of the line of buoys that shuts the other ways, as along and across: from the right
    /// edge to the first divider's nose, at a slant that turns a salmon aside gently.
    pub fn buoy_line(&self) -> [(f64, f32); 2] {
        let (nose_m, edge_m) = (self.divider_m(Way(0)), self.lane(Way(self.ways - 1)).right_m);
        let length_m = (3.0 * f64::from(edge_m - nose_m)).clamp(50.0, Self::OPENING_M);
        [(self.start_m - length_m, edge_m), (self.start_m, nose_m)]
    }

    /// How far right of way 0's middle the middle of `way` is.
    pub fn offset_m(&self, way: Way, from_sea_m: f64) -> f64 {
        if way.0 == 0 {
            return 0.0;
        }
        let veer_m = libm::round(f64::from(2.0 * self.half_width_m + 44.0).min(72.0));
        self.lane_middle_m(way) * self.opened(from_sea_m)
            + veer_m
                * f64::from(way.0)
                * smoothstep(self.end_m, self.end_m + Self::PARTING_M, from_sea_m)
    }

    /// How far a place is from where the water opens, parts or straightens; 0 within that.
    pub fn distance_m(&self, from_sea_m: f64) -> f64 {
        let before = self.start_m - Self::OPENING_M - from_sea_m;
        before.max(from_sea_m - self.end_m - Self::PARTING_M - STRAIGHT_M).max(0.0)
    }

    /// 1 where each way keeps to its lane, and 0 where it has the stage's whole width.
    pub(crate) fn confined(&self, from_sea_m: f64) -> f32 {
        (self.opened(from_sea_m) - smoothstep(self.end_m, self.end_m + WIDENING_M, from_sea_m))
            as f32
    }

    fn opened(&self, from_sea_m: f64) -> f64 {
        smoothstep(self.start_m - Self::OPENING_M, self.start_m, from_sea_m)
    }

    fn lane_middle_m(&self, way: Way) -> f64 {
        if way.0 == 0 { 0.0 } else { f64::from(self.lane(way).right_m - self.lane_m / 2.0) }
    }

    /// A way's own water, from its own middle.
    fn channel(&self, way: Way, from_sea_m: f64, half_width_m: f32) -> Edges {
        let (lane, share) =
            (self.lane(way).moved(-self.lane_middle_m(way)), self.confined(from_sea_m));
        Edges {
            left_m: -half_width_m + (lane.left_m + half_width_m) * share,
            right_m: half_width_m + (lane.right_m - half_width_m) * share,
        }
    }

    /// The water that a salmon at `across_m` has while it is still choosing.
    fn choosing(&self, along_m: f64, across_m: f32, half_width_m: f32) -> Edges {
        let last = Way(self.ways - 1);
        let outer = self.channel(last, along_m, half_width_m).moved(self.offset_m(last, along_m));
        let mut edges = Edges { left_m: -half_width_m, right_m: outer.right_m };
        if along_m >= self.start_m {
            let wedge = ((along_m - self.start_m) / self.divider.nose_m()).min(1.0) as f32;
            let (way, half_m) = (self.way_at(across_m), wedge * self.divider.width_m() / 2.0);
            if way.0 > 0 {
                edges.left_m = self.divider_m(Way(way.0 - 1)) + half_m;
            }
            if way != last {
                edges.right_m = self.divider_m(way) - half_m;
            }
        }
        edges
    }
}

/// The water at one place along a course, for building the land round it.
#[derive(Clone, Debug, PartialEq)]
pub struct Waters {
    /// Each way's channel, by way, from this course's middle. They can overlap.
    pub channels: ArrayVec<Edges, MAX_WAYS>,
    /// Seaward of the divider's end this is 0, and there is only water between the channels. It
    /// grows to 1 as they part, when land may stand between them.
    pub parted: f32,
    /// 1 while the other ways' channels are there, falling to 0 where only this course's own is.
    pub others: f32,
}

impl Course {
    /// The edges of the water that a salmon at `across_m` can swim in, with every way open.
    pub fn edges_m(&self, along_m: f64, across_m: f32) -> Edges {
        let half_m = self.half_width_m(along_m);
        match self.fork() {
            None => Edges::either_side(half_m),
            Some(fork) if self.is_choosing(along_m) => fork.choosing(along_m, across_m, half_m),
            Some(fork) => {
                fork.channel(self.way(), self.from_sea_m(along_m), half_m).facing(self.direction())
            }
        }
    }

    /// Whether the way is still to be chosen at `along_m`.
    pub fn is_choosing(&self, along_m: f64) -> bool {
        let open = self.direction() == Direction::Up && self.way().0 == 0;
        open && self.fork().is_some_and(|fork| along_m < fork.end_m)
    }

    /// Every channel at `along_m`.
    pub fn waters(&self, along_m: f64) -> Waters {
        let (half_m, from_sea_m) = (self.half_width_m(along_m), self.from_sea_m(along_m));
        let Some(fork) = self.fork() else {
            let channels = ArrayVec::from_iter([Edges::either_side(half_m)]);
            return Waters { channels, parted: 0.0, others: 0.0 };
        };
        let own_m = fork.offset_m(self.way(), from_sea_m);
        let channel = |way| {
            let edges = fork.channel(way, from_sea_m, half_m);
            edges.moved(fork.offset_m(way, from_sea_m) - own_m).facing(self.direction())
        };
        // Coming down they must be gone by the start; going up, only by where a stage is joined on.
        let gone_m = fork.end_m + Fork::PARTING_M + STRAIGHT_M;
        let gone_m = gone_m + if self.direction() == Direction::Up { FADE_M } else { 0.0 };
        Waters {
            channels: fork.each_way().map(channel).collect(),
            parted: smoothstep(fork.end_m, fork.end_m + 40.0, from_sea_m) as f32,
            others: 1.0 - smoothstep(gone_m - FADE_M, gone_m, from_sea_m) as f32,
        }
    }

    /// The way whose course builds chunk `index`. Going up, whatever can be in sight before the
    /// choice is made is built from way 0 and shared by them all.
    pub fn chunk_way(&self, index: ChunkIndex) -> Way {
        let shared = |fork: &Fork| index.start_m() <= fork.end_m + Fork::PARTING_M;
        if self.direction() == Direction::Up && self.fork().is_some_and(shared) {
            Way(0)
        } else {
            self.way()
        }
    }
}
