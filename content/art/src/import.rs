//! Reads a glTF file's default scene as flat-coloured triangles.
//!
//! The gltf crate gives the container and the schema. Its validator and its readers index without
//! checking, and its importer follows `file:` addresses, so what they would do is done here.

mod accessor;
mod document;
mod error;
mod folder;
mod paint;
mod primitive;
mod scene;

use std::path::Path;

use glam::Vec3;
use sockeye_draw::Rgba;

use self::document::Document;
pub use self::error::ModelError;
pub(crate) use self::error::Refusal;
pub(crate) use self::folder::{Folder, find_inside};
pub(crate) use self::paint::GLOW_PREFIX;

/// One triangle, anticlockwise seen from its front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// In the file's own units.
    pub corners: [Vec3; 3],
    /// Its material's colour, times its vertices' and its texture's, averaged over it.
    pub colour: Rgba,
    /// How much of its own light it gives off, from 0 to 1.
    pub glow: f32,
    /// Whether its material shows from behind too.
    pub is_two_sided: bool,
}

impl Triangle {
    /// Its normal, as long as twice its area.
    pub(crate) fn normal(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a)
    }
}

/// A glTF model's default scene at rest, with every node and instance in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    triangles: Vec<Triangle>,
}

impl Import {
    /// The most bytes in a model and the files that it names, together.
    pub const MAX_BYTES: u64 = 64 << 20;
    /// The most values in its JSON.
    pub const MAX_VALUES: usize = 1_000_000;
    /// The most triangles, counting every instance.
    pub(crate) const MAX_TRIANGLES: u64 = 250_000;
    /// The most nodes from a scene's root to a leaf.
    pub const MAX_DEPTH: usize = 256;
    /// The most base-colour textures.
    pub const MAX_TEXTURES: usize = 32;
    /// The most pixels on a side of one.
    pub(crate) const MAX_TEXTURE_SIDE: usize = 4096;

    /// Reads a `.gltf` or a `.glb`, and no file outside its folder.
    pub fn open(file: &Path) -> Result<Self, ModelError> {
        let triangles = Document::open(file).and_then(|document| scene::triangles(&document));
        Ok(Self { triangles: triangles.map_err(|cause| cause.of(file))? })
    }

    /// At least one of them has some area. Points and lines are left out.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The lowest and the highest corner of the box that holds it.
    pub fn bounds(&self) -> [Vec3; 2] {
        bounds(corners(&self.triangles))
    }
}

pub(crate) fn corners(triangles: &[Triangle]) -> impl Iterator<Item = Vec3> {
    triangles.iter().flat_map(|triangle| triangle.corners)
}

pub(crate) fn bounds(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}
