//! One stretch of a course.

use sockeye_draw::Mesh;
use sockeye_stages::{ChunkIndex, Course};

use crate::scenery::scatter;
use crate::terrain::Terrain;
use crate::{Detail, Models, Placement};

/// The land, water and scenery of one stretch, measured from [`Course::chunk_origin`].
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    /// The banks and the bed. A sea with no bottom has no triangles here.
    pub land: Mesh,
    /// For [`Layer::Water`](sockeye_draw::Layer::Water).
    pub water: Mesh,
    /// At most [`MAX_PLACEMENTS`](crate::MAX_PLACEMENTS) props of the stage's [`StageAssets`](crate::StageAssets).
    pub scenery: Vec<Placement>,
}

impl Chunk {
    /// Builds it from its arguments alone.
    pub fn build(course: &Course, index: ChunkIndex, detail: Detail, models: &Models) -> Self {
        let terrain = Terrain::new(course, index, detail);
        let scenery = match detail {
            Detail::Coarse => Vec::new(),
            Detail::Fine => scatter(&terrain, models),
        };
        Self { land: terrain.land(), water: terrain.water(), scenery }
    }
}
