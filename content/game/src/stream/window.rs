//! Which chunks lie round the salmon.

use glam::DVec3;
use sockeye_art::Detail;
use sockeye_stages::{CHUNK_M, ChunkIndex};

use super::content::Key;
use crate::run::{Placed, Run, Segment};

/// Behind the salmon, this much is kept: the camera trails it, and on a bend looks a little back.
const BEHIND_M: f64 = 60.0;
/// For a camera that can turn right round. Any more, and a view could hold too many tiles.
const LOOKING_BACK_M: f64 = 160.0;
/// The most tiles within any view.
pub(crate) const MOST_TILES: usize = 12;

/// A chunk's place in the run.
#[derive(Clone, Copy)]
pub(crate) struct Tile<'run> {
    pub(crate) placed: Placed<'run>,
    pub(crate) index: ChunkIndex,
    /// From the salmon to its near end.
    pub(crate) ahead_m: f64,
}

impl Tile<'_> {
    /// The point in the world that its meshes are measured from.
    pub(crate) fn origin(&self) -> DVec3 {
        let course = self.placed.segment.course();
        self.placed.offset
            + DVec3::from(course.on_way(course.chunk_way(self.index)).chunk_origin(self.index))
    }
}

/// How much water is kept behind the salmon.
pub(crate) fn behind_m(run: &Run) -> f64 {
    if run.looks_back { LOOKING_BACK_M } else { BEHIND_M }
}

/// The tiles from just behind the salmon to `ahead_m` in front of it, in that order.
pub(crate) fn tiles(run: &Run, ahead_m: f64) -> impl Iterator<Item = Tile<'_>> {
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

/// Past the run-out, every tile shows the same chunk.
pub(super) fn key(segment: &Segment, index: ChunkIndex, detail: Detail) -> Key {
    let course = segment.course();
    Key::Chunk(segment.id, course.chunk_way(index), index.min(course.endless_chunk()), detail)
}
