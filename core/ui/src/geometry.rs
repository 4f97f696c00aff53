//! The screen and its parts, in units: a dp on a phone, and more on a larger screen.

use glam::{Vec2, vec2};
use sockeye_app::Monitor;
use sockeye_draw::Extent;

/// The short side has at least the first of these many units, and at most the second.
const SHORT_SIDE: (f32, f32) = (360.0, 440.0);
/// The room between neighbours.
pub const GAP: f32 = 4.0;

/// The screen, in units.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// Its width and height.
    pub size: Vec2,
    /// How many pixels a unit is.
    pub pixels_per_unit: f32,
    /// What no cut-out or system bar covers.
    pub safe: Rect,
    /// Small text is set this many times as large.
    pub text_scale: f32,
    /// Whether the player wants nothing to slide or bounce.
    pub calm: bool,
}

impl Page {
    /// The page of a screen, with text of the usual size.
    pub fn new(extent: Extent, monitor: Monitor) -> Self {
        let pixels = extent.as_vec2().max(Vec2::ONE);
        let short_side =
            (pixels.min_element() / monitor.px_per_dp.max(0.1)).clamp(SHORT_SIDE.0, SHORT_SIDE.1);
        let pixels_per_unit = pixels.min_element() / short_side;
        let size = pixels / pixels_per_unit;
        let [from, to] = monitor.insets.safe_area(extent);
        let [before, after] = [from, pixels - to].map(|px| (px / pixels_per_unit).min(size / 4.0));
        let safe = Rect::from_corner(before, size - before - after);
        Self { size, pixels_per_unit, safe, text_scale: 1.0, calm: false }
    }

    /// Whether it is clearly taller than it is wide.
    pub fn is_upright(self) -> bool {
        self.size.y > 1.15 * self.size.x
    }

    /// All of it, cut-outs included.
    pub fn whole(self) -> Rect {
        Rect::from_corner(Vec2::ZERO, self.size)
    }
}

/// A rectangle, with Y down. Layouts are made by cutting strips off one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// Its middle.
    pub centre: Vec2,
    /// Its width and height.
    pub size: Vec2,
}

impl Rect {
    /// One of `size`, to the right of `top_left` and below it.
    pub fn from_corner(top_left: Vec2, size: Vec2) -> Self {
        Self { centre: top_left + size / 2.0, size }
    }

    /// Its least corner.
    pub fn top_left(self) -> Vec2 {
        self.centre - self.size / 2.0
    }

    /// Its greatest corner.
    pub fn bottom_right(self) -> Vec2 {
        self.centre + self.size / 2.0
    }

    /// The point that is these shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.top_left() + self.size * vec2(across, down)
    }

    /// A rectangle of `size`, or as much of that as fits, set these shares of the way across and down.
    pub fn place(self, size: Vec2, across: f32, down: f32) -> Self {
        let size = size.min(self.size);
        Self::from_corner(self.top_left() + (self.size - size) * vec2(across, down), size)
    }

    /// With each edge moved out, or in for less than 0.
    pub fn grown(self, by: f32) -> Self {
        Self { size: self.size + 2.0 * by, ..self }
    }

    /// The same for its left and right edges alone.
    pub fn widened(self, by: f32) -> Self {
        Self { size: self.size + Vec2::X * 2.0 * by, ..self }
    }

    /// The same size, somewhere else.
    pub fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// In units that are `by` times as small.
    pub fn scaled(self, by: f32) -> Self {
        Self { centre: self.centre * by, size: self.size * by }
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).abs().cmplt((self.size + other.size) / 2.0).all()
    }

    /// Whether `point` is inside it or on its edge.
    pub fn holds(self, point: Vec2) -> bool {
        (point - self.centre).abs().cmple(self.size / 2.0).all()
    }

    /// Takes a strip off the top, and a gap after it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        self.cut(Vec2::NEG_Y, height)
    }

    /// The same off the bottom.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.cut(Vec2::Y, height)
    }

    /// The same off the left.
    pub fn cut_left(&mut self, width: f32) -> Self {
        self.cut(Vec2::NEG_X, width)
    }

    /// The same off the right.
    pub fn cut_right(&mut self, width: f32) -> Self {
        self.cut(Vec2::X, width)
    }

    /// Column `which` of `count` equal ones.
    pub fn column(self, which: usize, count: usize) -> Self {
        let pitch = (self.size.x + GAP) / count as f32;
        let corner = self.top_left() + Vec2::X * pitch * which as f32;
        Self::from_corner(corner, self.size.with_x(pitch - GAP))
    }

    /// All of `COUNT` equal columns.
    pub fn columns<const COUNT: usize>(self) -> [Self; COUNT] {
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
