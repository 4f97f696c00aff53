//! Turns a model into a mesh of about one vertex for each triangle.

use std::collections::HashMap;

use glam::Vec3;
use sockeye_draw::{Mesh, Vertex};

use crate::model::Model;

/// A direction as a vertex holds it.
pub(crate) fn packed_normal(direction: Vec3) -> [i8; 3] {
    (direction.normalize_or(Vec3::Y) * 127.0).to_array().map(|part| part as i8)
}

impl Model {
    /// Packs it on the finest grid that holds it. Facets with no area are left out.
    pub fn mesh(&self) -> Mesh {
        let reach_m = self.points().map(|point| point.abs().max_element()).fold(0.0, f32::max);
        let unit_m = (reach_m.ceil() as u32).next_power_of_two() as f32 / 16384.0;
        let mut vertices: Vec<Vertex> = Vec::new();
        let mut known = HashMap::with_capacity(self.facets.len());
        let mut triangles = Vec::with_capacity(self.facets.len());
        for facet in &self.facets {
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
            triangles.push(corners.map(|index| u16::try_from(index).expect("models are small")));
        }
        Mesh::new(&vertices, &triangles, unit_m)
    }
}
