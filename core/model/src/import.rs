//! Reads a glTF file's default scene as flat-coloured triangles.
//!
//! The gltf crate gives the container and the schema. Its validator and its readers index without
//! checking, and its importer follows `file:` addresses, so what they would do is done here.

mod accessor;
mod contour;
mod cut_out;
mod document;
mod faces;
mod foreign;
mod paint;
mod pose;
mod primitive;
mod scene;
mod texture;
mod tree;

use std::iter::once;
use std::path::{Path, PathBuf};

use glam::Vec3;
use sockeye_draw::Mesh;

use self::document::Document;
use crate::error::ModelError;
use crate::mesh::{MAX_MESH_TRIANGLES, to_mesh};
use crate::simplify::{drawn, simplified};
use crate::topology::is_closed;
use crate::triangle::{Triangle, bounds, corners};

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
    /// Reads a `.gltf` or a `.glb`, and no file outside its folder.
    pub fn open(file: &Path) -> Result<Self, ModelError> {
        let import = Document::open(file).and_then(|document| scene::read(&document));
        import.map_err(|cause| cause.of(file))
    }

    /// Where the buffers and images that `file` names would be, whether or not they are drawn.
    pub fn files_named_by(file: &Path) -> Vec<PathBuf> {
        Document::open(file).map(|document| document.named_files()).unwrap_or_default()
    }

    /// At least one of them has some area. Points and lines are left out.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// A mesh of it in at most `budget` triangles, as [`Self::fit`] gives them, taking the file's
    /// units as metres. A closed solid is drawn from outside only.
    pub fn mesh(&self, budget: usize) -> Mesh {
        // Blender marks every material as two-sided.
        let is_solid = is_closed(&self.triangles);
        let outside = |it: Triangle| Triangle { is_two_sided: it.is_two_sided && !is_solid, ..it };
        to_mesh(&self.fit(budget.min(MAX_MESH_TRIANGLES), outside), |_| 0.0)
    }

    /// Its triangles, each passed through `adjust`, and brought down to a `budget` in which a
    /// two-sided one counts twice.
    ///
    /// Cut-outs first get rougher outlines. If that is not enough, the vertices that share a cell of
    /// a grid are merged. The coarsest grid has eight cells, so a budget of a few dozen can be
    /// overrun; and a model of scattered specks can come down to nothing.
    pub fn fit(&self, budget: usize, adjust: impl Fn(Triangle) -> Triangle) -> Vec<Triangle> {
        let (whole, finest) = self.triangles.split_at(self.whole_faces);
        let with = |pieces: &[_]| Vec::from_iter(whole.iter().chain(pieces).copied().map(&adjust));
        // A rougher outline costs less than merging vertices does, and spares all the rest.
        let cuts = once(finest).chain(self.rougher_pieces.iter().map(Vec::as_slice));
        let kept = cuts.map(with).find(|triangles| drawn(triangles) <= budget);
        kept.unwrap_or_else(|| simplified(&with(finest), budget))
    }

    /// The lowest and the highest corner of the box that holds it.
    pub fn bounds(&self) -> [Vec3; 2] {
        bounds(corners(&self.triangles))
    }
}
