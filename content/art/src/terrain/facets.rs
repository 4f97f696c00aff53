//! A flat-shaded mesh on the terrain's grid, with about one vertex for each triangle.

use glam::{IVec3, Vec3};
use sockeye_draw::{Mesh, Rgba, Vertex};
use sockeye_procedural::packed_normal;

use super::{UNIT_M, packed};

#[derive(Default)]
pub(super) struct Facets {
    vertices: Vec<Vertex>,
    triangles: Vec<[u16; 3]>,
}

impl Facets {
    /// Adds `points`, and returns the index of the first.
    pub fn add(&mut self, points: impl IntoIterator<Item = IVec3>) -> usize {
        let first = self.vertices.len();
        let vertex = |point| Vertex { position: packed(point), ..Vertex::default() };
        self.vertices.extend(points.into_iter().map(vertex));
        first
    }

    /// The unit normal of the triangle with these corners, or straight up if it has no area.
    pub fn normal(&self, corners: [usize; 3]) -> Vec3 {
        let [a, b, c] = corners.map(|at| Vec3::from(self.vertices[at].position.map(f32::from)));
        (b - a).cross(c - a).normalize_or(Vec3::Y)
    }

    /// Adds a triangle, anticlockwise from outside.
    pub fn triangle(&mut self, mut corners: [usize; 3], colour: Rgba, glow: i8) {
        let normal = packed_normal(self.normal(corners));
        // A vertex with no normal leads no triangle yet.
        match corners.iter().position(|&at| self.vertices[at].normal == [0; 3]) {
            Some(first) => corners.rotate_left(first),
            None => {
                self.vertices.push(self.vertices[corners[0]]);
                corners[0] = self.vertices.len() - 1;
            }
        }
        let leader = &mut self.vertices[corners[0]];
        *leader = Vertex { normal, colour, glow, ..*leader };
        self.triangles.push(corners.map(|at| at as u16));
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::new(&self.vertices, &self.triangles, UNIT_M)
    }
}
