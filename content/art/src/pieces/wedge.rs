//! The wedge that every divider fills, the cruise ship among them.

use glam::Vec3;
use sockeye_stages::Divider;

use crate::model::Model;

/// From the middle to the side, `from_nose_m` along.
pub(super) fn half_width_m(divider: Divider, from_nose_m: f32) -> f32 {
    divider.width_m() / 2.0 * (from_nose_m / divider.nose_m() as f32).min(1.0)
}

/// Both sides and the far end of one strip of a long solid, from its lower and upper right edges.
pub(super) fn strake(model: &mut Model, low: &[Vec3], high: &[Vec3]) {
    model.mirrored(|model| {
        for (low, high) in low.windows(2).zip(high.windows(2)) {
            model.face(&[low[0], low[1], high[1], high[0]]);
        }
        let (low, high) = (low[low.len() - 1], high[high.len() - 1]);
        model.face(&[low, low.with_x(0.0), high.with_x(0.0), high]);
    });
}
