//! Turns loose triangles into a mesh of about one vertex for each.

use std::collections::HashMap;

use glam::Vec3;
use sockeye_draw::{Mesh, Rgba, Vertex};

/// One flat-shaded triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facet {
    /// In metres, anticlockwise seen from the side that shows.
    pub corners: [Vec3; 3],
    /// How far an instance's [`Flex`](sockeye_draw::Flex) moves each corner, from 0 to 1.
    pub flex: [f32; 3],
    /// Alpha counts in the transparent layers only.
    pub colour: Rgba,
    /// 0 is lit by the sky and sun; 1 shows its own colour whatever the light.
    pub glow: f32,
}

impl Facet {
    /// One that neither flexes nor glows.
    pub fn new(corners: [Vec3; 3], colour: Rgba) -> Self {
        Self { corners, flex: [0.0; 3], colour, glow: 0.0 }
    }
}

/// A direction as [`Vertex::normal`] holds it. Zero becomes up.
#[inline]
pub fn packed_normal(direction: Vec3) -> [i8; 3] {
    (direction.normalize_or(Vec3::Y) * 127.0).to_array().map(|part| part as i8)
}

/// Packs `facets` on the finest grid that holds them. Those with no area on it are left out.
///
/// # Panics
/// If they need over 65,536 vertices. Up to 21,845 facets never do.
pub fn pack(facets: &[Facet]) -> Mesh {
    pack_on_grid(facets, (reach_m(facets).ceil() as u32).next_power_of_two() as f32 / 16384.0)
}

/// The furthest that any corner is from the origin along an axis.
pub(crate) fn reach_m(facets: &[Facet]) -> f32 {
    let points = facets.iter().flat_map(|facet| facet.corners);
    points.map(|point| point.abs().max_element()).fold(0.0, f32::max)
}

pub(crate) fn pack_on_grid(facets: &[Facet], unit_m: f32) -> Mesh {
    let mut vertices: Vec<Vertex> = Vec::new();
    let mut known = HashMap::with_capacity(facets.len());
    let mut triangles = Vec::with_capacity(facets.len());
    for facet in facets {
        let grid = facet.corners.map(|corner| (corner / unit_m).round());
        let normal = (grid[1] - grid[0]).cross(grid[2] - grid[0]);
        if normal == Vec3::ZERO {
            continue;
        }
        let mut corners = [0, 1, 2].map(|corner| {
            let position = grid[corner].to_array().map(|part| part as i16);
            let flex = (facet.flex[corner].clamp(0.0, 1.0) * f32::from(i16::MAX)) as i16;
            // One word hashes in half the time of four.
            let key: u64 = bytemuck::cast([position[0], position[1], position[2], flex]);
            *known.entry(key).or_insert_with(|| {
                vertices.push(Vertex { position, flex, ..Vertex::default() });
                vertices.len() - 1
            })
        });
        let (normal, glow) = (packed_normal(normal), (facet.glow * 127.0) as i8);
        let leading = |vertex: Vertex| Vertex { normal, glow, colour: facet.colour, ..vertex };
        // A vertex with no normal leads no triangle yet.
        let can_lead = |vertex: Vertex| vertex.normal == [0; 3] || vertex == leading(vertex);
        match corners.iter().position(|&index| can_lead(vertices[index])) {
            Some(first) => corners.rotate_left(first),
            None => {
                vertices.push(vertices[corners[0]]);
                corners[0] = vertices.len() - 1;
            }
        }
        vertices[corners[0]] = leading(vertices[corners[0]]);
        triangles
            .push(corners.map(|index| u16::try_from(index).expect("a mesh holds 65,536 vertices")));
    }
    Mesh::new(&vertices, &triangles, unit_m)
}
