//! From loose triangles to what the renderer draws.

use glam::Vec3;
use sockeye_draw::Mesh;
use sockeye_procedural::{Facet, pack};

use crate::triangle::{Triangle, bounds, corners};

/// So many fit 16-bit indices even if they share no vertex.
pub(crate) const MAX_MESH_TRIANGLES: usize = (1 << 16) / 3;

/// Packs `triangles`, with a back for each that is two-sided. `flex` is given a corner's place in
/// their box, from 0 to 1 on each axis, and says how far that corner flexes, from 0 to 1.
///
/// # Panics
/// If they need over 65,536 vertices. Up to 21,845 triangles, counting backs, never do.
pub fn to_mesh(triangles: &[Triangle], flex: impl Fn(Vec3) -> f32) -> Mesh {
    let [low, high] = bounds(corners(triangles));
    let size = (high - low).max(Vec3::splat(f32::MIN_POSITIVE));
    let mut facets = Vec::with_capacity(triangles.len());
    for &Triangle { corners: [a, b, c], colour, glow, is_two_sided } in triangles {
        let sides = [[a, b, c], [a, c, b]].into_iter().take(1 + usize::from(is_two_sided));
        facets.extend(sides.map(|corners| Facet {
            corners,
            flex: corners.map(|at| flex((at - low) / size)),
            colour,
            glow,
        }));
    }
    pack(&facets)
}
