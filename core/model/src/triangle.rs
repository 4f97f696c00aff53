//! Loose, flat-coloured triangles, and measures of them.

use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3, vec2};
use sockeye_draw::Rgba;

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
    pub fn normal(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a)
    }

    /// The area of one side.
    pub fn area(&self) -> f32 {
        self.normal().length() / 2.0
    }

    /// The length of its longest edge.
    pub fn longest_edge(&self) -> f32 {
        longest_edge(self.corners)
    }

    /// Points spread evenly over it, `along` to a side.
    pub fn samples(&self, along: u16) -> impl Iterator<Item = Vec3> + Clone + use<> {
        let corners = self.corners;
        spread(along).map(move |share| between(corners, share))
    }
}

/// Every corner of `triangles`.
pub fn corners(triangles: &[Triangle]) -> impl Iterator<Item = Vec3> {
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

/// The lowest and the highest corner of the box that holds `points`.
pub fn bounds(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}
