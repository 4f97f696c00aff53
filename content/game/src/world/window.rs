//! Which chunks lie round the salmon.

use glam::DVec3;
use sockeye_stages::{CHUNK_M, ChunkIndex};

use super::run::{Placed, Run};

/// Behind the salmon, this much is kept: the camera trails it, and on a bend looks a little back.
const BEHIND_M: f64 = 60.0;
/// For a camera that can turn right round. Any more, and a view could hold too many tiles.
const LOOKING_BACK_M: f64 = 160.0;
/// The most tiles within any view.
pub(super) const MOST_TILES: usize = 12;

/// A chunk's place in the run.
#[derive(Clone, Copy)]
pub(super) struct Tile<'run> {
    pub(super) placed: Placed<'run>,
    pub(super) index: ChunkIndex,
    /// From the salmon to its near end.
    pub(super) ahead_m: f64,
}

impl Tile<'_> {
    /// The point in the world that its meshes are measured from.
    pub(super) fn origin(&self) -> DVec3 {
        let course = self.placed.segment.course();
        self.placed.offset
            + DVec3::from(course.on_way(course.chunk_way(self.index)).chunk_origin(self.index))
    }
}

/// How much water is kept behind the salmon.
pub(super) fn behind_m(run: &Run) -> f64 {
    if run.looks_back { LOOKING_BACK_M } else { BEHIND_M }
}

/// The tiles from just behind the salmon to `ahead_m` in front of it, in that order.
pub(super) fn tiles(run: &Run, ahead_m: f64) -> impl Iterator<Item = Tile<'_>> {
    let salmon_m = run.spot().along_m;
    run.placed().flat_map(move |placed| {
        let along_m = salmon_m - placed.start_m;
        let first = ChunkIndex::at(along_m - behind_m(run)).max(ChunkIndex::FIRST);
        let last = ChunkIndex::at((along_m + ahead_m).min(placed.end_m - CHUNK_M / 2.0));
        (first.0..=last.0).map(ChunkIndex).map(move |index| Tile {
            placed,
            index,
            ahead_m: index.start_m() - along_m,
        })
    })
}
