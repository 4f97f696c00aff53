//! Panels and strokes.

use std::f32::consts::TAU;

use glam::Vec2;
use sockeye_art::Postcards;
use sockeye_draw::{Overlay, Quad, Rgba};
use sockeye_text::Glyphs;

use super::geometry::{Page, Rect};
use super::palette::{CREAM, NAVY};
use crate::survey::Survey;

pub(crate) struct Painter<'a> {
    pub(crate) page: Page,
    pub(crate) overlay: &'a mut Overlay,
    pub(crate) glyphs: &'a Glyphs,
    /// Multiplies everything's alpha.
    pub(crate) opacity: f32,
    /// Set only when someone has asked what is on the screen.
    pub(crate) survey: Option<&'a mut Survey>,
}

impl Painter<'_> {
    /// Paints at a share of the present opacity, or not at all if that is none.
    pub(crate) fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let before = self.opacity;
            self.opacity *= opacity.min(1.0);
            paint(self);
            self.opacity = before;
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Rgba) {
        self.quad(rect, Vec2::X, Quad::SOLID, colour);
    }

    /// A rule just inside `rect`.
    pub(crate) fn frame(&mut self, rect: Rect, width: f32, colour: Rgba) {
        // Any thinner, and a side could fall between two rows of pixels.
        let width = width.max(self.page.pixels_per_unit.recip());
        for side in [-0.5, 0.5] {
            let inset = (rect.size - width) * side;
            let (across, down) = (rect.size.with_y(width), rect.size.with_x(width));
            self.fill(Rect { centre: rect.centre + inset.with_x(0.0), size: across }, colour);
            self.fill(Rect { centre: rect.centre + inset.with_y(0.0), size: down }, colour);
        }
    }

    pub(crate) fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba) {
        let (axis, length) = (to - from).normalize_and_length();
        let rect = Rect { centre: from.midpoint(to), size: Vec2::new(length + width / 4.0, width) };
        self.quad(rect, axis, Quad::SOLID, colour);
    }

    pub(crate) fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        let size = Vec2::splat(2.0 * radius / 0.75);
        self.quad(Rect { centre, size }, Vec2::X, self.glyphs.disc(), colour);
    }

    /// Navy, ruled in cream. Returns the room inside the rule.
    pub(crate) fn panel(&mut self, rect: Rect) -> Rect {
        self.fill(rect, NAVY);
        self.frame(rect.grown(-3.0), 0.8, CREAM);
        rect.grown(-9.0)
    }

    /// A circle's outline.
    pub(crate) fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba) {
        const SIDES: u8 = 28;
        let corner =
            |side: u8| centre + radius * Vec2::from_angle(TAU * f32::from(side) / f32::from(SIDES));
        (0..SIDES).for_each(|side| self.stroke(corner(side), corner(side + 1), width, colour));
    }

    /// An arrowhead that points along `toward`, which is as long as its arms.
    pub(crate) fn chevron(&mut self, centre: Vec2, toward: Vec2, colour: Rgba) {
        for arm in [toward.perp(), -toward.perp()] {
            let tip = centre + toward / 2.0;
            self.stroke(tip, tip - toward + arm, 0.36 * toward.length(), colour);
        }
    }

    /// A part of the postcards, over all else.
    pub(crate) fn postcard(&mut self, rect: Rect, texels: [u16; 4]) {
        let (rect, colour) =
            (rect.scaled(self.page.pixels_per_unit), Rgba::WHITE.faded(self.opacity));
        let (centre, half_size) = (rect.centre, rect.size / 2.0);
        Postcards::draw(Quad { centre, half_size, axis: Vec2::X, texels, colour }, self.overlay);
    }

    pub(super) fn quad(&mut self, rect: Rect, axis: Vec2, texels: [u16; 4], colour: Rgba) {
        let scale = self.page.pixels_per_unit;
        self.overlay.push(Quad {
            centre: rect.centre * scale,
            half_size: rect.size * scale / 2.0,
            axis,
            texels,
            colour: colour.faded(self.opacity),
        });
    }
}
