/// The filter over the scene, but not over the interface. Each part is off at 0 and strongest at 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Retro {
    /// The least size of a pixel. At 1, [`Self::FEWEST_PIXELS`] span the screen's short side.
    pub pixel_size: f32,
    /// Fewer colours, with an ordered dither between them.
    pub dither: f32,
    /// Vertices snap to a grid on the screen, so that solids shiver as they move.
    pub wobble: f32,
    /// The picture darkens toward its corners.
    pub dark_corners: f32,
}

impl Retro {
    /// How many of the largest pixels span the screen's short side.
    pub const FEWEST_PIXELS: f32 = 120.0;
}
