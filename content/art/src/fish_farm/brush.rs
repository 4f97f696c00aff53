//! Tiles, stripes and lettering. Light is baked for each facet, so large faces are cut into tiles.

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use sockeye_draw::Rgba;

use crate::colour::shade;
use crate::model::Model;
use crate::pieces::Capitals;
use crate::props::Joinery;

pub(super) const WHITE: Rgba = Rgba::hex(0xf5f4ec);
pub(super) const STEEL: Rgba = Rgba::hex(0xb4bec6);
pub(super) const DARK: Rgba = Rgba::hex(0x2a2e36);
pub(super) const YELLOW: Rgba = Rgba::hex(0xf2c21e);
pub(super) const RED: Rgba = Rgba::hex(0xd8402e);
/// Paint stands this far off what it is on, for the depth buffer's sake.
pub(super) const PROUD_M: f32 = 0.008;
/// The height of a capital, in ems.
const CAPITAL: f32 = 0.72;

/// A rectangle from a corner along two edges. It faces the side from which `up` is anticlockwise of
/// `along`.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) corner: Vec3,
    pub(super) along: Vec3,
    pub(super) up: Vec3,
}

impl Panel {
    /// The front, right, back and left of a box.
    pub(super) fn sides([low, high]: [Vec3; 2]) -> [Self; 4] {
        let feet = [(low.x, high.z), (high.x, high.z), (high.x, low.z), (low.x, low.z)]
            .map(|(x, z)| vec3(x, low.y, z));
        let up = Vec3::Y * (high.y - low.y);
        [0, 1, 2, 3].map(|at| Self { corner: feet[at], along: feet[(at + 1) % 4] - feet[at], up })
    }

    pub(super) fn top([low, high]: [Vec3; 2]) -> Self {
        let size = high - low;
        Self { corner: high.with_x(low.x), along: Vec3::X * size.x, up: Vec3::NEG_Z * size.z }
    }

    /// Seen from its other side.
    pub(super) fn reversed(self) -> Self {
        Self { corner: self.corner + self.along, along: -self.along, ..self }
    }

    pub(super) fn size(self) -> Vec2 {
        vec2(self.along.length(), self.up.length())
    }

    /// The part of it between two heights.
    pub(super) fn band(self, from_m: f32, to_m: f32) -> Self {
        let rise = self.up.normalize_or_zero();
        Self { corner: self.corner + rise * from_m, up: rise * (to_m - from_m), ..self }
    }

    pub(super) fn proud(self) -> Self {
        let normal = self.along.cross(self.up).normalize_or_zero();
        Self { corner: self.corner + normal * PROUD_M, ..self }
    }

    fn at(self, shares: Vec2) -> Vec3 {
        self.corner + self.along * shares.x + self.up * shares.y
    }
}

impl Model {
    /// The usual side of a tile.
    pub(super) const TILE_M: f32 = 0.2;
}

/// Drawing that is particular to the fish farm.
pub(super) trait Cladding {
    /// Tiles of about `tile_m`, each painted by its middle and by its column and row.
    fn tiles(&mut self, panel: Panel, tile_m: Vec2, paint: impl Fn(Vec3, [usize; 2]) -> Rgba);
    /// A box with no underside, in tiles of the present paint.
    fn clad(&mut self, corners: [Vec3; 2], tile_m: f32) -> &mut Self;
    /// A plain closed box.
    fn slab(&mut self, corners: [Vec3; 2]) -> &mut Self;
    /// Slanting stripes of `colour` and black.
    fn stripes(&mut self, panel: Panel, colour: Rgba);
    /// A disc that faces +Z.
    fn disc(&mut self, middle: Vec3, radius_m: f32) -> &mut Self;
    /// Capitals that face +Z, as large as fits this width and height.
    fn legend(&mut self, text: &str, middle: Vec3, room_m: [f32; 2], colour: Rgba);
}

fn cells(panel: Panel, tile_m: Vec2) -> impl Iterator<Item = ([Vec3; 4], [usize; 2])> {
    let counts = (panel.size() / tile_m).round().max(Vec2::ONE);
    let columns = counts.x as usize;
    (0..columns * counts.y as usize).map(move |index| {
        let (column, row) = (index % columns, index / columns);
        let corner = |step: Vec2| panel.at((vec2(column as f32, row as f32) + step) / counts);
        ([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner), [column, row])
    })
}

impl Cladding for Model {
    fn tiles(&mut self, panel: Panel, tile_m: Vec2, paint: impl Fn(Vec3, [usize; 2]) -> Rgba) {
        for (corners, place) in cells(panel, tile_m) {
            let colour = paint(corners[0].midpoint(corners[2]), place);
            self.paint(colour).mottle(0.028).face(&corners);
        }
    }

    fn clad(&mut self, corners: [Vec3; 2], tile_m: f32) -> &mut Self {
        let panels = Panel::sides(corners).into_iter().chain([Panel::top(corners)]);
        let tiles = panels.flat_map(|panel| cells(panel, Vec2::splat(tile_m)));
        tiles.for_each(|(corners, _)| self.face(&corners));
        self
    }

    fn slab(&mut self, [low, high]: [Vec3; 2]) -> &mut Self {
        self.hang(low.midpoint(high).with_y(low.y).into(), (high - low).into())
    }

    fn stripes(&mut self, panel: Panel, colour: Rgba) {
        let height_m = panel.size().y;
        for ([a, b, c, d], [column, _]) in cells(panel, vec2(height_m.max(0.1), height_m)) {
            let [first, second] = if column % 2 == 0 { [colour, DARK] } else { [DARK, colour] };
            self.paint(first).face(&[a, c, d]);
            self.paint(second).face(&[a, b, c]);
        }
    }

    fn disc(&mut self, middle: Vec3, radius_m: f32) -> &mut Self {
        let upright = Quat::from_rotation_x(std::f32::consts::FRAC_PI_2);
        self.placed(middle, upright, 1.0, |model| {
            model.face(&crate::solids::circle(radius_m, 0.0, 8))
        });
        self
    }

    fn legend(&mut self, text: &str, middle: Vec3, [width_m, height_m]: [f32; 2], colour: Rgba) {
        let capitals = Capitals::of(text, 0.035);
        let em_m = (height_m / CAPITAL).min(width_m / capitals.width_em());
        self.paint(colour).glow(0.35);
        for (across_em, letter) in capitals.letters() {
            let foot = vec3(across_em, -CAPITAL / 2.0, -Capitals::DEPTH_EM) * em_m
                + Vec3::Z * 2.0 * PROUD_M;
            self.placed(middle + foot, Quat::IDENTITY, em_m, |model| model.letter_face(letter));
        }
    }
}

/// `colour`, a little lighter or darker for each `lot`, and the same each time.
pub(super) fn varied(colour: Rgba, lot: [usize; 2], by: f32) -> Rgba {
    let mut dice = sockeye_stages::Dice::new("tile").fork((lot[0] * 977 + lot[1]) as i64);
    shade(colour, 1.0 + by * dice.between(-1.0, 1.0))
}
