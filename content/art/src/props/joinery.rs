//! The parts that buildings and bridges share. Points are `[x, y, z]`, to keep drawings short.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};
use sockeye_draw::Rgba;

use crate::colour::shade;
use crate::model::Model;

pub(super) const IRON: Rgba = Rgba::hex(0x2b3038);
pub(super) const LAMPLIGHT: Rgba = Rgba::hex(0xffd98a);
pub(super) const WHITE: Rgba = Rgba::hex(0xf5f2e8);

type Point = [f32; 3];

/// Drawing that starts from a painted brush, and chains.
pub(crate) trait Joinery {
    /// A box that stands on `foot`, with no underside.
    fn stand(&mut self, foot: Point, size: Point) -> &mut Self;
    /// The same, closed underneath.
    fn hang(&mut self, foot: Point, size: Point) -> &mut Self;
    /// A square bar.
    fn bar(&mut self, from: Point, to: Point, radius: f32) -> &mut Self;
    /// A thinner bar, of three sides.
    fn wire(&mut self, from: Point, to: Point, radius: f32) -> &mut Self;
    /// A cone of three sides.
    fn spike(&mut self, from: Vec3, to: Vec3, radius: f32) -> &mut Self;
    /// A rectangle that faces +Z, about its middle.
    fn pane(&mut self, middle: Point, width: f32, height: f32) -> &mut Self;
    /// A solid of revolution that stands on `foot`.
    fn spun(&mut self, foot: Point, outline: &[(f32, f32)], sides: usize) -> &mut Self;
    /// A pitched roof over a box of `size`, with its ridge along Z.
    fn gable(&mut self, foot: Point, size: Point) -> &mut Self;
    /// A hipped roof whose eaves turn up at the corners.
    fn swept_roof(&mut self, foot: Point, size: Point, colour: Rgba) -> &mut Self;
    /// Draws each of the four walls of a box in turn as the +Z one, given its half width and how
    /// far out it is.
    fn each_wall(&mut self, halves: [f32; 2], draw: impl FnMut(&mut Self, f32, f32));
    /// Draws a part moved to `at` and scaled.
    fn at(&mut self, at: Point, scale: f32, draw: impl FnOnce(&mut Self));
}

impl Joinery for Model {
    fn stand(&mut self, foot: Point, [x, y, z]: Point) -> &mut Self {
        let foot = Vec3::from(foot);
        self.block(foot - vec3(x, 0.0, z) / 2.0, foot + vec3(x / 2.0, y, z / 2.0));
        self
    }

    fn hang(&mut self, foot: Point, size: Point) -> &mut Self {
        let mut underside = rectangle(foot.into(), size[0] / 2.0, size[2] / 2.0);
        underside.reverse();
        self.face(&underside);
        self.stand(foot, size)
    }

    fn bar(&mut self, from: Point, to: Point, radius: f32) -> &mut Self {
        self.rod(from.into(), to.into(), [radius; 2], 4);
        self
    }

    fn wire(&mut self, from: Point, to: Point, radius: f32) -> &mut Self {
        self.rod(from.into(), to.into(), [radius; 2], 3);
        self
    }

    fn spike(&mut self, from: Vec3, to: Vec3, radius: f32) -> &mut Self {
        self.rod(from, to, [radius, 0.0], 3);
        self
    }

    fn pane(&mut self, middle: Point, width: f32, height: f32) -> &mut Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.face(&corners.map(|(x, y)| Vec3::from(middle) + vec3(x * width, y * height, 0.0)));
        self
    }

    fn spun(&mut self, foot: Point, outline: &[(f32, f32)], sides: usize) -> &mut Self {
        self.at(foot, 1.0, |model| model.lathe(outline, sides));
        self
    }

    fn gable(&mut self, foot: Point, [x, y, z]: Point) -> &mut Self {
        let end = |z| {
            [(x / 2.0, 0.0), (0.0, y), (-x / 2.0, 0.0)]
                .map(|(x, y)| Vec3::from(foot) + vec3(x, y, z))
        };
        self.closed_loft(&[end(-z / 2.0).to_vec(), end(z / 2.0).to_vec()]);
        self
    }

    fn swept_roof(&mut self, foot: Point, [x, y, z]: Point, colour: Rgba) -> &mut Self {
        let ring = |inset: f32, up: f32, lift: f32| -> Vec<Vec3> {
            let inset = inset * x.min(z);
            let corners =
                rectangle(Vec3::from(foot) + Vec3::Y * up * y, x / 2.0 - inset, z / 2.0 - inset);
            let side = |at: usize| {
                [corners[at] + Vec3::Y * lift * y, corners[at].midpoint(corners[(at + 1) % 4])]
            };
            (0..4).flat_map(side).collect()
        };
        self.paint(shade(colour, 0.75)).glow(0.3).loft(&[ring(0.3, 0.0, 0.0), ring(0.0, 0.0, 0.3)]);
        self.paint(colour).glow(0.15).loft(&[
            ring(0.0, 0.0, 0.3),
            ring(0.2, 0.42, 0.0),
            ring(0.5, 1.0, 0.0),
        ]);
        self
    }

    fn each_wall(&mut self, halves: [f32; 2], mut draw: impl FnMut(&mut Self, f32, f32)) {
        for wall in 0..4 {
            // Far enough off the wall for a 16-bit depth buffer to tell them apart.
            let (half, out) = (halves[wall % 2], halves[1 - wall % 2] + 0.25);
            self.turned(FRAC_PI_2 * wall as f32, |model| draw(model, half, out));
        }
    }

    fn at(&mut self, at: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.placed(at.into(), Quat::IDENTITY, scale, draw);
    }
}

/// Level, and anticlockwise seen from above.
fn rectangle(middle: Vec3, half_x: f32, half_z: f32) -> [Vec3; 4] {
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
        .map(|(x, z)| middle + vec3(x * half_x, 0.0, z * half_z))
}

/// `count` places from `-half` to `half`, each in the middle of an equal share.
pub(crate) fn spaced(count: usize, half: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| half * ((2 * index + 1) as f32 / count as f32 - 1.0))
}

/// Draws a part, and a copy that faces the other way.
pub(super) fn both_faces(model: &mut Model, draw: impl Fn(&mut Model)) {
    draw(model);
    model.turned(2.0 * FRAC_PI_2, draw);
}
