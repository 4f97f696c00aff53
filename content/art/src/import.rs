//! Reads a glTF file's default scene as flat-coloured triangles.
//!
//! The gltf crate gives the container and the schema. Its validator and its readers index without
//! checking, and its importer follows `file:` addresses, so what they would do is done here.

mod accessor;
mod contour;
mod cut_out;
mod document;
mod error;
mod folder;
mod foreign;
mod paint;
mod pose;
mod primitive;
mod scene;
mod texture;
mod tree;

use std::ops::{Add, Mul, Sub};
use std::path::{Path, PathBuf};

use glam::{Vec2, Vec3, vec2};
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

    pub(crate) fn area(&self) -> f32 {
        self.normal().length() / 2.0
    }
}

/// A glTF model's default scene at rest, with every node and instance in its place, and with
/// whatever is clear cut away.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The faces that show whole, then the pieces of those that are cut out.
    triangles: Vec<Triangle>,
    whole_faces: usize,
    /// Those pieces again, with ever rougher outlines.
    rougher_pieces: Vec<Vec<Triangle>>,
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
    /// The most joints and morph targets that move one vertex.
    pub(crate) const MAX_INFLUENCES: usize = 256;
    /// The most base-colour textures.
    pub const MAX_TEXTURES: usize = 32;
    /// The most pixels on a side of one.
    pub(crate) const MAX_TEXTURE_SIDE: usize = 4096;

    /// Reads a `.gltf` or a `.glb`, and no file outside its folder.
    pub fn open(file: &Path) -> Result<Self, ModelError> {
        let import = Document::open(file).and_then(|document| scene::read(&document));
        import.map_err(|cause| cause.of(file))
    }

    /// Where the buffers and pictures that `file` names would be, whether or not they are drawn.
    pub(crate) fn files_named_by(file: &Path) -> Vec<PathBuf> {
        Document::open(file).map(|document| document.named_files()).unwrap_or_default()
    }

    /// At least one of them has some area. Points and lines are left out.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The whole model again in ever fewer triangles, as its cut-outs get rougher outlines.
    pub(crate) fn rougher(&self) -> impl Iterator<Item = Vec<Triangle>> {
        let whole = &self.triangles[..self.whole_faces];
        self.rougher_pieces.iter().map(move |pieces| [whole, pieces].concat())
    }

    /// The lowest and the highest corner of the box that holds it.
    pub fn bounds(&self) -> [Vec3; 2] {
        bounds(corners(&self.triangles))
    }
}

pub(crate) fn corners(triangles: &[Triangle]) -> impl Iterator<Item = Vec3> {
    triangles.iter().flat_map(|triangle| triangle.corners)
}

/// Places spread evenly over a triangle, `along` to a side, as shares of the way from its first
/// corner to its second and to its third.
pub(crate) fn spread(along: u16) -> impl Iterator<Item = Vec2> + Clone {
    let share = move |step: u16| (f32::from(step) + 1.0 / 3.0) / f32::from(along);
    (0..along).flat_map(move |i| (0..along - i).map(move |j| vec2(share(i), share(j))))
}

/// The value at one of those places.
pub(crate) fn between<T>([a, b, c]: [T; 3], share: Vec2) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    a + (b - a) * share.x + (c - a) * share.y
}

pub(crate) fn longest_edge([a, b, c]: [Vec3; 3]) -> f32 {
    a.distance(b).max(b.distance(c)).max(c.distance(a))
}

pub(crate) fn bounds(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}
