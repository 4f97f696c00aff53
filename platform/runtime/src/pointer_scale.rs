use glam::Vec2;
use sockeye_app::{Input, Insets, Monitor};
use sockeye_draw::Extent;

/// From a window's pixels to those of a picture that the display stretches over it.
///
/// Pre-rotation needs nothing here: the system gives touches as the player holds the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PointerScale(Vec2);

impl PointerScale {
    pub(crate) fn new(window: Extent, picture: Extent) -> Self {
        Self(if window.is_empty() { Vec2::ONE } else { picture.as_vec2() / window.as_vec2() })
    }

    pub(crate) fn move_pointer(self, input: &mut Input) {
        if let Input::Pointer { at_px, .. } = input {
            *at_px *= self.0;
        }
    }

    /// By the narrowed side, so that a page is as many units across as without the stretch.
    pub(crate) fn monitor(self, Monitor { insets, px_per_dp, px_per_mm }: Monitor) -> Monitor {
        let across = |inset: u32| (inset as f32 * self.0.x).ceil() as u32;
        let down = |inset: u32| (inset as f32 * self.0.y).ceil() as u32;
        let Insets { left, top, right, bottom } = insets;
        let insets = Insets {
            left: across(left),
            top: down(top),
            right: across(right),
            bottom: down(bottom),
        };
        let share = self.0.min_element();
        Monitor { insets, px_per_dp: px_per_dp * share, px_per_mm: px_per_mm * share }
    }
}
