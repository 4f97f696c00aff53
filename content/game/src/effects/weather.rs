//! Sky, light and water, kept moving.

use glam::{DVec3, Vec2, Vec3Swizzles};
use sockeye_art::Ambience;
use sockeye_draw::PATTERN_PERIOD_M;

use super::immersion::immerse;

/// How fast a horizon that was drawn in moves out again.
const REOPENING_M_S: f32 = 120.0;
/// The horizon is never nearer than this.
const LEAST_VIEW_M: f32 = 30.0;
const CLOUD_M_S: f32 = 0.35;
const SWAY_HZ: f32 = 0.45;

/// Phases are summed step by step, so that a blend changes their pace and never their place.
#[derive(Debug, Default)]
pub(crate) struct Weather {
    origin: DVec3,
    wave_turns: [f32; 3],
    pattern_m: Vec2,
    drift_m: f32,
    sway_turns: f32,
    /// `None` before the first frame.
    view_m: Option<f32>,
}

impl Weather {
    /// Sets a still `ambience` moving.
    pub(crate) fn animate(
        &mut self,
        mut ambience: Ambience,
        origin: DVec3,
        eye_height_m: f32,
        reach_m: f32,
        step_s: f32,
    ) -> Ambience {
        let moved = (origin - std::mem::replace(&mut self.origin, origin)).as_vec3().xz();
        let waves = ambience.water.waves.iter_mut().zip(ambience.wave_hz);
        for ((wave, hz), turns) in waves.zip(&mut self.wave_turns) {
            *turns = (*turns + wave.turns_per_m.dot(moved) - hz * step_s).rem_euclid(1.0);
            wave.phase_turns = *turns;
        }
        self.pattern_m = (self.pattern_m + moved - Vec2::Y * ambience.current_m_s * step_s)
            .rem_euclid(Vec2::splat(PATTERN_PERIOD_M));
        self.drift_m = (self.drift_m + CLOUD_M_S * step_s) % PATTERN_PERIOD_M;

        let reopened_m =
            self.view_m.map_or(f32::INFINITY, |view_m| view_m + REOPENING_M_S * step_s);
        let view_m = ambience.atmosphere.view_m.min(reach_m.max(LEAST_VIEW_M)).min(reopened_m);
        self.view_m = Some(view_m);
        ambience.water.pattern_offset_m = self.pattern_m;
        (ambience.atmosphere.drift_m, ambience.atmosphere.view_m) = (self.drift_m, view_m);
        self.sway_turns = (self.sway_turns + SWAY_HZ * step_s).fract();
        immerse(&mut ambience, eye_height_m, self.sway_turns);
        ambience
    }
}
