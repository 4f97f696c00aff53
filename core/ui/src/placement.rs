use arrayvec::ArrayVec;
use glam::Vec2;

use crate::Rect;

/// Where a screen lay over the scene, as it was last painted.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    /// The room that it [left clear](crate::Ui::leave_clear), in pixels.
    pub viewport_px: Option<Rect>,
    covered_px: ArrayVec<Rect, 8>,
}

impl Placement {
    /// Whether a point is in one of the first eight rectangles that it [covered](crate::Ui::cover).
    pub fn covers(&self, at_px: Vec2) -> bool {
        self.covered_px.iter().any(|rect| rect.holds(at_px))
    }

    pub(crate) fn cover(&mut self, rect_px: Rect) {
        let _ = self.covered_px.try_push(rect_px);
    }
}
