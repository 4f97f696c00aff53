use glam::Vec3;

use crate::Sphere;

/// Where the eye is against the water, and what it sees once it is under. Colours are linear RGB.
///
/// The whole picture is on one side of the surface or the other: near the eye, the surface is
/// bent clear of the near plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Immersion {
    /// Over the water's level at the eye, leaving out the swell. Negative is under water.
    pub eye_height_m: f32,
    /// From above, the water clears over whatever is inside this, so that it stays in sight.
    pub diver: Option<Sphere>,
    /// Open water, looking up.
    pub glow: Vec3,
    /// Open water, looking level.
    pub murk: Vec3,
    /// Open water, looking down.
    pub gloom: Vec3,
    /// How much murk gives half its full thickness. Even the whole leaves a fifth of a thing's own
    /// colour, until about half way through the view; and what glows takes none.
    pub half_murk_m: f32,
    /// How plainly the surface, its shafts and its dapples show, from 0 to 1.
    pub daylight: f32,
    /// How far the picture sways under water, as a share of the screen. By default, 0.003.
    pub sway: f32,
    /// The phase of that sway.
    pub sway_turns: f32,
}

impl Immersion {
    /// Whether the scene is seen from under the water.
    pub fn is_under(&self) -> bool {
        self.eye_height_m < 0.0
    }
}

impl Default for Immersion {
    /// Far above the water.
    fn default() -> Self {
        Self {
            eye_height_m: f32::MAX,
            diver: None,
            glow: Vec3::ZERO,
            murk: Vec3::ZERO,
            gloom: Vec3::ZERO,
            half_murk_m: 40.0,
            daylight: 0.0,
            sway: 0.003,
            sway_turns: 0.0,
        }
    }
}
