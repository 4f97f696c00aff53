//! What the scenes of all modes are made with: culling, weather, spray and the way that creatures move.

pub(crate) mod gait;
pub(crate) mod immersion;
pub(crate) mod spray;
mod view;
pub(crate) mod weather;

use glam::{Vec2, vec3};
use sockeye_draw::{Atmosphere, Camera, Extent, Frame, Water};

pub(crate) use self::view::{View, on_screen};

/// The tangent of half the view of a backdrop, along the screen's longer side: a long lens, which flatters.
pub(crate) const BACKDROP_LENS: f32 = 0.3;

/// The plain navy behind the menus, and the light that a creature is shown in.
pub(crate) fn backdrop(extent: Extent, frame: &mut Frame) {
    let screen = extent.as_vec2().max(Vec2::ONE);
    frame.camera =
        Camera { tan_half_fov: BACKDROP_LENS * screen / screen.max_element(), ..Camera::default() };
    let backdrop = vec3(0.03, 0.1, 0.24);
    frame.atmosphere = Atmosphere {
        zenith: backdrop,
        horizon: backdrop,
        // Over the viewer's left shoulder, and so out of the picture.
        to_sun: vec3(-0.45, 0.7, 0.55).normalize(),
        sunlight: vec3(0.85, 0.8, 0.7),
        skylight: vec3(0.5, 0.56, 0.66),
        groundlight: vec3(0.16, 0.2, 0.3),
        view_m: 200.0,
        ..Atmosphere::default()
    };
    frame.water = Water::default();
}

/// The share of a gap that is closed in `step_s` at `rate` a second, whatever the frame rate.
pub(crate) fn closed(rate: f32, step_s: f32) -> f32 {
    1.0 - (-rate * step_s).exp()
}
