//! What the governor gives up, and in which order.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sockeye_app::{FrameCap, Quality, RenderScale};

/// The scene's short sides. Each divides the common screens by a different whole number, since its
/// pixels are scaled up whole. The last comes only once the detail has gone.
const SHORT_SIDES: [u32; 3] = [540, 360, 240];
/// An even rate up to this passes for 60.
const NEAR_SIXTY: f32 = 62.0;

pub(super) const MOST_PICTURES: usize = SHORT_SIDES.len() + Quality::ALL.len();
/// The fastest screen that is believed has 34 even rates from 30 up.
const MOST_RUNGS: usize = MOST_PICTURES + 34;

/// A rung, in terms that hold on any screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Step {
    pub short_side: u32,
    pub detail: Quality,
    pub fps: u32,
}

impl Step {
    /// Where a phone begins that has never been measured.
    pub fn first_start() -> Self {
        let detail = Quality::FIRST_START;
        Self { short_side: detail.scene_short_side(), detail, fps: 60 }
    }
}

/// How much is drawn, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrameLimits {
    /// The resolution and the detail.
    pub render_scale: RenderScale,
    /// How many of those are better.
    pub(super) picture: usize,
    /// How many refreshes each frame is shown for.
    pub refreshes: u32,
}

/// The rungs for one choice of the player's on one screen, the most first.
#[derive(Clone, Debug)]
pub(super) struct Ladder {
    pub quality: Quality,
    pub frame_cap: FrameCap,
    pub screen_hz: f32,
    pub rungs: ArrayVec<FrameLimits, MOST_RUNGS>,
}

impl Ladder {
    /// Any rate over 60 goes first, then the picture, then the even rates down to 30.
    pub fn new(quality: Quality, frame_cap: FrameCap, screen_hz: f32) -> Self {
        let (render_scale, refreshes) =
            (RenderScale::full(quality), frame_cap.refreshes(screen_hz));
        let mut rung = FrameLimits { render_scale, picture: 0, refreshes };
        let mut rungs = ArrayVec::from_iter([rung]);
        while screen_hz / rung.refreshes as f32 > NEAR_SIXTY {
            rung.refreshes += 1;
            rungs.push(rung);
        }
        let ([first_sides @ .., last_side], whole) = (SHORT_SIDES, quality.scene_short_side());
        let sides =
            first_sides.into_iter().filter(|&side| side < whole).map(|side| (side, quality));
        let details = Quality::ALL.into_iter().rev().filter(|&detail| detail < quality);
        let details = details.map(|detail| (first_sides[1], detail));
        for (side, quality) in sides.chain(details).chain([(last_side, Quality::Low)]) {
            rung.render_scale =
                RenderScale { quality, resolution_share: side as f32 / whole as f32 };
            rung.picture += 1;
            rungs.push(rung);
        }
        while rung.refreshes < FrameCap::Thirty.refreshes(screen_hz) {
            rung.refreshes += 1;
            rungs.push(rung);
        }
        Self { quality, frame_cap, screen_hz, rungs }
    }

    /// The time that a frame has on `rung`.
    pub fn interval_s(&self, rung: usize) -> f32 {
        self.rungs[rung].refreshes as f32 / self.screen_hz
    }

    pub fn step(&self, rung: usize) -> Step {
        let scale = self.rungs[rung].render_scale;
        let fps = self.interval_s(rung).recip().round() as u32;
        Step { short_side: scale.scene_short_side(self.quality), detail: scale.quality, fps }
    }

    /// The rung with the picture of `step` and the highest rate that `suits`, or else its lowest.
    pub fn find(&self, step: Step, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let mut alike =
            (0..self.rungs.len()).filter(|&rung| Step { fps: step.fps, ..self.step(rung) } == step);
        alike.clone().find(|&rung| suits(rung)).or(alike.next_back())
    }
}
