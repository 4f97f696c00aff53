//! What the governor gives up, and in which order.

use arrayvec::ArrayVec;
use sockeye_app::{FrameCap, Quality, RenderScale};

/// The scene's short sides. Each divides the common screens by a different whole number, since its
/// pixels are scaled up whole.
const SHORT_SIDES: [u32; 3] = [540, 360, 240];

pub(super) const MOST_RUNGS: usize = SHORT_SIDES.len() + Quality::ALL.len() + FrameCap::ALL.len();

/// The most first.
pub(super) type Ladder = ArrayVec<FrameLimits, MOST_RUNGS>;

/// How much is drawn, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrameLimits {
    /// The resolution and the detail.
    pub render_scale: RenderScale,
    /// The most frames a second.
    pub frame_cap: FrameCap,
}

/// Resolution goes first, then detail, then the frame cap.
pub(super) fn down_from(quality: Quality, frame_cap: FrameCap, screen_hz: f32) -> Ladder {
    let mut rung = FrameLimits { render_scale: RenderScale::full(quality), frame_cap };
    let mut ladder = Ladder::from_iter([rung]);
    let whole = quality.scene_short_side();
    for side in SHORT_SIDES.into_iter().filter(|&side| side < whole) {
        rung.render_scale.resolution_share = side as f32 / whole as f32;
        ladder.push(rung);
    }
    for detail in Quality::ALL.into_iter().rev().filter(|&detail| detail < quality) {
        rung.render_scale.quality = detail;
        ladder.push(rung);
    }
    for cap in FrameCap::ALL.into_iter().rev() {
        if cap.refreshes(screen_hz) > rung.frame_cap.refreshes(screen_hz) {
            rung.frame_cap = cap;
            ladder.push(rung);
        }
    }
    ladder
}
