//! A mesh's triangles, from lists, strips and fans.

use glam::{Vec3, Vec4};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

use super::accessor::Accessor;
use super::document::{Document, entry};
use super::paint::Paints;
use super::{Refusal, Triangle};

/// A primitive that has triangles.
struct Surface<'a> {
    primitive: &'a Primitive,
    positions: Index<json::Accessor>,
    mode: Mode,
    triangles: u64,
}

/// How many triangles mesh `at` has, without reading any.
pub(super) fn count(document: &Document, mesh: &json::Mesh, at: usize) -> Result<u64, Refusal> {
    let surfaces = surfaces(document, mesh, at)?;
    Ok(surfaces.iter().fold(0, |total, surface| total.saturating_add(surface.triangles)))
}

/// Holds mesh `at`'s positions and pictures to the limits, without decoding any.
pub(super) fn admit(
    document: &Document,
    mesh: &json::Mesh,
    at: usize,
    paints: &mut Paints,
) -> Result<(), Refusal> {
    surfaces(document, mesh, at)?.iter().try_for_each(|surface| {
        Accessor::open(document, surface.positions, 3..=3)?;
        surface.primitive.material.map_or(Ok(()), |material| paints.admit(material))
    })
}

pub(super) fn read(
    document: &Document,
    mesh: &json::Mesh,
    at: usize,
    paints: &mut Paints,
) -> Result<Vec<Triangle>, Refusal> {
    let mut triangles = Vec::new();
    for Surface { primitive, positions, mode, triangles: count } in surfaces(document, mesh, at)? {
        let paint = paints.of(primitive.material)?;
        let open = |index: Option<_>, widths| {
            index.map(|index| Accessor::open(document, index, widths)).transpose()
        };
        let indices = open(primitive.indices, 1..=1)?;
        let positions = Some(Accessor::open(document, positions, 3..=3)?);
        let tints = open(attribute(primitive, Semantic::Colors(0)), 3..=4)?;
        let uv_set = paint.uv_set().and_then(|set| attribute(primitive, Semantic::TexCoords(set)));
        let uvs = open(uv_set, 2..=2)?;
        for nth in 0..count as usize {
            let mut vertices = match mode {
                Mode::TriangleStrip => [nth, nth + 1 + nth % 2, nth + 2 - nth % 2],
                Mode::TriangleFan => [nth + 1, nth + 2, 0],
                _ => [3 * nth, 3 * nth + 1, 3 * nth + 2],
            };
            if let Some(indices) = &indices {
                for vertex in &mut vertices {
                    *vertex = indices.whole(*vertex)?;
                }
            }
            let gather = |accessor: &Option<Accessor>, otherwise: Vec4| {
                let Some(accessor) = accessor else { return Ok([otherwise.truncate(); 3]) };
                let [a, b, c] = vertices.map(|vertex| accessor.vector(vertex));
                Ok::<_, Refusal>([a?, b?, c?].map(Vec4::truncate))
            };
            triangles.push(paint.triangle(
                gather(&positions, Vec4::ZERO)?,
                gather(&tints, Vec4::ONE)?,
                gather(&uvs, Vec4::ZERO)?.map(Vec3::truncate),
            ));
        }
    }
    Ok(triangles)
}

fn surfaces<'a>(
    document: &Document,
    mesh: &'a json::Mesh,
    at: usize,
) -> Result<Vec<Surface<'a>>, Refusal> {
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
        surfaces.extend((triangles > 0).then_some(Surface {
            primitive,
            positions,
            mode,
            triangles,
        }));
    }
    Ok(surfaces)
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<json::Accessor>> {
    primitive.attributes.get(&Checked::Valid(semantic)).copied()
}
