//! The screen and its parts, in units: a dp on a phone, and more on a larger screen.

use glam::{Vec2, vec2};
use sockeye_app::Monitor;
use sockeye_draw::Extent;
use sockeye_saves::Settings;

/// The short side has at least the first of these many units, and at most the second.
const SHORT_SIDE: (f32, f32) = (360.0, 440.0);
/// Between neighbours.
pub(crate) const GAP: f32 = 4.0;

/// The screen, in units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    pub(crate) size: Vec2,
    pub(crate) pixels_per_unit: f32,
    /// What no cut-out or system bar covers.
    pub(crate) safe: Rect,
    /// Small text is set this many times as large.
    pub(crate) text_scale: f32,
    /// Whether the player wants nothing to slide or bounce.
    pub(crate) calm: bool,
}

impl Page {
    pub(crate) fn new(extent: Extent, monitor: Monitor, settings: &Settings) -> Self {
        let pixels = extent.as_vec2().max(Vec2::ONE);
        let short_side =
            (pixels.min_element() / monitor.px_per_dp.max(0.1)).clamp(SHORT_SIDE.0, SHORT_SIDE.1);
        let pixels_per_unit = pixels.min_element() / short_side;
        let size = pixels / pixels_per_unit;
        let [from, to] = monitor.insets.safe_area(extent);
        let [before, after] = [from, pixels - to].map(|px| (px / pixels_per_unit).min(size / 4.0));
        let safe = Rect::from_corner(before, size - before - after);
        let (text_scale, calm) = (settings.text_size.scale(), settings.reduced_motion);
        Self { size, pixels_per_unit, safe, text_scale, calm }
    }

    pub(crate) fn is_upright(self) -> bool {
        self.size.y > 1.15 * self.size.x
    }

    pub(crate) fn whole(self) -> Rect {
        Rect::from_corner(Vec2::ZERO, self.size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) centre: Vec2,
    pub(crate) size: Vec2,
}

impl Rect {
    pub(crate) fn from_corner(top_left: Vec2, size: Vec2) -> Self {
        Self { centre: top_left + size / 2.0, size }
    }

    pub(crate) fn top_left(self) -> Vec2 {
        self.centre - self.size / 2.0
    }

    pub(crate) fn bottom_right(self) -> Vec2 {
        self.centre + self.size / 2.0
    }

    /// The point that is these shares of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Vec2 {
        self.top_left() + self.size * vec2(across, down)
    }

    /// A rectangle of `size`, or as much of that as fits, set these shares of the way across and down.
    pub(crate) fn place(self, size: Vec2, across: f32, down: f32) -> Self {
        let size = size.min(self.size);
        Self::from_corner(self.top_left() + (self.size - size) * vec2(across, down), size)
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { size: self.size + 2.0 * by, ..self }
    }

    pub(crate) fn widened(self, by: f32) -> Self {
        Self { size: self.size + Vec2::X * 2.0 * by, ..self }
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    pub(crate) fn scaled(self, by: f32) -> Self {
        Self { centre: self.centre * by, size: self.size * by }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).abs().cmplt((self.size + other.size) / 2.0).all()
    }

    pub(crate) fn holds(self, point: Vec2) -> bool {
        (point - self.centre).abs().cmple(self.size / 2.0).all()
    }

    /// Takes a strip off the top, and a gap after it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        self.cut(Vec2::NEG_Y, height)
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        self.cut(Vec2::Y, height)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        self.cut(Vec2::NEG_X, width)
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        self.cut(Vec2::X, width)
    }

    /// Column `which` of `count` equal ones.
    pub(crate) fn column(self, which: usize, count: usize) -> Self {
        let pitch = (self.size.x + GAP) / count as f32;
        let corner = self.top_left() + Vec2::X * pitch * which as f32;
        Self::from_corner(corner, self.size.with_x(pitch - GAP))
    }

    pub(crate) fn columns<const COUNT: usize>(self) -> [Self; COUNT] {
        std::array::from_fn(|which| self.column(which, COUNT))
    }

    fn cut(&mut self, side: Vec2, depth: f32) -> Self {
        let (axis, whole) = (side.abs(), self.size.dot(side.abs()));
        let strip = Self {
            centre: self.centre + side * (whole - depth) / 2.0,
            size: self.size + axis * (depth - whole),
        };
        self.centre -= side * (depth + GAP) / 2.0;
        self.size -= axis * (depth + GAP);
        strip
    }
}
