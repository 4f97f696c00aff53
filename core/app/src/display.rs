//! What the host says of its screen.

use glam::Vec2;
use sockeye_draw::Extent;

use crate::Quality;

/// How much of each edge is under a cut-out or a system bar, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own name")]
pub struct Insets {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Insets {
    /// The top left and bottom right corners of what they leave of `extent`.
    pub fn safe_area(self, extent: Extent) -> [Vec2; 2] {
        let size = Vec2::new(extent.width as f32, extent.height as f32);
        let least = Vec2::new(self.left as f32, self.top as f32).min(size);
        [least, (size - Vec2::new(self.right as f32, self.bottom as f32)).max(least)]
    }
}

/// What a screen is like, besides its size in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    /// The edges that no control may be under.
    pub insets: Insets,
    /// Pixels in the unit of layout: a phone's dp, or a desktop's logical pixel.
    pub px_per_dp: f32,
    /// Pixels in a millimetre, so that a gesture is the same on any screen.
    pub px_per_mm: f32,
}

impl Monitor {
    /// A desktop's, whose logical pixel is nominally a 96th of an inch.
    pub fn desktop(scale_factor: f32) -> Self {
        let px_per_mm = scale_factor * 96.0 / 25.4;
        Self { insets: Insets::default(), px_per_dp: scale_factor, px_per_mm }
    }

    /// A phone's, whose dp is nominally a 160th of an inch.
    pub fn phone(px_per_dp: f32, insets: Insets) -> Self {
        Self { insets, px_per_dp, px_per_mm: px_per_dp * 160.0 / 25.4 }
    }
}

impl Default for Monitor {
    fn default() -> Self {
        Self::desktop(1.0)
    }
}

/// How much the host's governor lets the game draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenderScale {
    /// The most detail.
    pub quality: Quality,
    /// The scene's short side, as a share of the one that the player's own quality has.
    pub resolution_share: f32,
}

impl RenderScale {
    /// All that `quality` draws.
    pub fn full(quality: Quality) -> Self {
        Self { quality, resolution_share: 1.0 }
    }

    /// About how many pixels the scene has on its short side, when the player chose `asked`.
    pub fn scene_short_side(self, asked: Quality) -> u32 {
        (self.resolution_share * asked.scene_short_side() as f32).round() as u32
    }
}
