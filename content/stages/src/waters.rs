//! The water that there is to swim in, and to build land round, at one place along a course.

use arrayvec::ArrayVec;

use crate::fork::STRAIGHT_M;
use crate::{ChunkIndex, Course, Direction, Edges, Fork, MAX_WAYS, Way, smoothstep};

/// The other branches die away over this much.
const FADE_M: f64 = 120.0;

impl Fork {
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
