//! Reads a primitive's faces, posed and with their paint.

use std::rc::Rc;

use glam::{Vec2, Vec4};
use gltf::json::mesh::Semantic;

use super::accessor::Accessor;
use super::document::Document;
use super::paint::{Face, Paint};
use super::pose::Pose;
use super::primitive::Surface;
use crate::error::Refusal;

/// Gives each face of `surface` to `take`, which can stop the reading.
pub(super) fn read(
    surface: &Surface,
    document: &Document,
    pose: &Pose,
    paint: &Rc<Paint>,
    mut take: impl FnMut(Face) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let open = |index: Option<_>, widths| {
        index.map(|index| Accessor::open(document, index, widths)).transpose()
    };
    let indices = open(surface.primitive.indices, 1..=1)?;
    let tints = open(surface.attribute(Semantic::Colors(0)), 3..=4)?;
    let uv_set = |set: Option<u32>| surface.attribute(Semantic::TexCoords(set?));
    let [base, emission, specular] = paint.uv_sets().map(|set| open(uv_set(set), 2..=2));
    let uv_sets = [base?, emission?, specular?];
    for nth in 0..surface.triangles as usize {
        let mut vertices = surface.corners(nth);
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
