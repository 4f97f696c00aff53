//! Everything that is drawn over the scene, apart from the controls.

mod beat;
mod bubble;
pub(crate) mod calls;
pub(crate) mod captions;
pub(crate) mod figures;
mod geometry;
pub(crate) mod globe;
pub(crate) mod graph;
pub(crate) mod hud;
pub(crate) mod notices;
mod painter;
pub(crate) mod palette;
mod pins;
mod text;

use glam::Vec2;
use sockeye_draw::{Extent, Overlay, Quad};

pub(crate) use self::geometry::{GAP, Page, Rect};
pub(crate) use self::painter::Painter;
pub(crate) use self::pins::Pins;
pub(crate) use self::text::Style;

/// Covers the screen while there is nothing to show. It needs no glyphs.
pub(crate) fn paint_blank(extent: Extent, overlay: &mut Overlay) {
    let half_size = extent.as_vec2() / 2.0;
    let (texels, colour) = (Quad::SOLID, palette::NAVY);
    overlay.push(Quad { centre: half_size, half_size, axis: Vec2::X, texels, colour });
}
