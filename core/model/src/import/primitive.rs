//! A mesh's primitives: lists, strips and fans of triangles.

use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

use super::document::{Document, entry};
use crate::error::Refusal;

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

    /// The places of its `nth` triangle's corners among its indices, or else its vertices.
    pub fn corners(&self, nth: usize) -> [usize; 3] {
        match self.mode {
            Mode::TriangleStrip => [nth, nth + 1 + nth % 2, nth + 2 - nth % 2],
            Mode::TriangleFan => [nth + 1, nth + 2, 0],
            _ => [3 * nth, 3 * nth + 1, 3 * nth + 2],
        }
    }
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<json::Accessor>> {
    primitive.attributes.get(&Checked::Valid(semantic)).copied()
}
