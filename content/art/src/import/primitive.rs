//! A mesh's faces, from lists, strips and fans.

use std::rc::Rc;

use glam::{Vec2, Vec4};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

use super::Refusal;
use super::accessor::Accessor;
use super::document::{Document, entry};
use super::paint::{Face, Paint};
use super::pose::Pose;

/// A primitive that has triangles.
pub(super) struct Surface<'a> {
    /// The index of the mesh that it is part of.
    pub mesh: usize,
    pub primitive: &'a Primitive,
    pub positions: Index<json::Accessor>,
    pub triangles: u64,
    mode: Mode,
}

impl<'a> Surface<'a> {
    /// Those of mesh `at`, counted without reading any.
    pub fn all(document: &Document, mesh: &'a json::Mesh, at: usize) -> Result<Vec<Self>, Refusal> {
        let mut surfaces = Vec::new();
        for primitive in &mesh.primitives {
            let Checked::Valid(mode) = primitive.mode else {
                return Err(Refusal::damaged("meshes", at, "has a primitive of an unknown mode"));
            };
            let Some(positions) = attribute(primitive, Semantic::Positions) else { continue };
            let counted = primitive.indices.unwrap_or(positions);
            let corners = entry(&document.lists.accessors, "accessors", counted)?.count.0;
            let triangles = match mode {
                Mode::Triangles => corners / 3,
                Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
                Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => 0,
            };
            if triangles > 0 {
                surfaces.push(Self { mesh: at, primitive, positions, triangles, mode });
            }
        }
        Ok(surfaces)
    }

    pub fn attribute(&self, semantic: Semantic) -> Option<Index<json::Accessor>> {
        attribute(self.primitive, semantic)
    }

    /// Gives each of its faces to `take`, which can stop the reading.
    pub fn read(
        &self,
        document: &Document,
        pose: &Pose,
        paint: &Rc<Paint>,
        mut take: impl FnMut(Face) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let open = |index: Option<_>, widths| {
            index.map(|index| Accessor::open(document, index, widths)).transpose()
        };
        let indices = open(self.primitive.indices, 1..=1)?;
        let tints = open(self.attribute(Semantic::Colors(0)), 3..=4)?;
        let uv_set = |set: Option<u32>| self.attribute(Semantic::TexCoords(set?));
        let [base, emission, specular] = paint.uv_sets().map(|set| open(uv_set(set), 2..=2));
        let uv_sets = [base?, emission?, specular?];
        for nth in 0..self.triangles as usize {
            let mut vertices = match self.mode {
                Mode::TriangleStrip => [nth, nth + 1 + nth % 2, nth + 2 - nth % 2],
                Mode::TriangleFan => [nth + 1, nth + 2, 0],
                _ => [3 * nth, 3 * nth + 1, 3 * nth + 2],
            };
            if let Some(indices) = &indices {
                for vertex in &mut vertices {
                    *vertex = indices.whole(*vertex)?;
                }
            }
            let (corners, is_mirrored) = pose.corners(vertices)?;
            let mut face = Face {
                paint: paint.clone(),
                corners,
                tints: [Vec4::ONE; 3],
                uvs: [[Vec2::ZERO; 3]; 3],
            };
            for (corner, vertex) in vertices.into_iter().enumerate() {
                if let Some(tints) = &tints {
                    face.tints[corner] = tints.colour(vertex)?;
                }
                for (uvs, set) in face.uvs.iter_mut().zip(&uv_sets) {
                    if let Some(set) = set {
                        uvs[corner] = set.vector(vertex)?.truncate().truncate();
                    }
                }
            }
            take(if is_mirrored { face.reversed() } else { face })?;
        }
        Ok(())
    }
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<json::Accessor>> {
    primitive.attributes.get(&Checked::Valid(semantic)).copied()
}
