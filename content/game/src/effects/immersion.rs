//! The colours and light under a stage's water, which fail with depth.

use glam::{FloatExt, Vec3};
use sockeye_art::Ambience;
use sockeye_draw::Immersion;
use sockeye_stages::{SUBMERGED_M, smoothstep};

/// The surface starts to fade from sight at this depth, and is gone by the top of the deep.
const SUNLIT_M: f32 = 8.0;
/// The share of the light that reaches the deep. Any less, and the salmon would be hard to see.
const LEAST_LIGHT: f32 = 0.7;

/// Fills in the view from an eye at `eye_height_m`, and tints the light if that is under water.
pub(crate) fn immerse(ambience: &mut Ambience, eye_height_m: f32, sway_turns: f32) {
    let Ambience { atmosphere: air, water, .. } = ambience;
    // The camera rides a little above the salmon, and must be in the dark as soon as it is.
    let dark_m = 0.9 * SUBMERGED_M;
    let dark = smoothstep(SUNLIT_M.into(), dark_m.into(), (-eye_height_m).into()) as f32;
    let sunk = (-eye_height_m / dark_m).clamp(0.0, 1.0).sqrt();
    // Under a night sky the shallows are as dim as the deep.
    let day = (0.3 + 2.0 * air.zenith.midpoint(air.horizon).element_sum() / 3.0).min(1.0);
    let dimmed = day.lerp(0.45, dark);
    let glow = water.shallow.lerp(water.foam, 0.06);
    water.immersion = Immersion {
        eye_height_m,
        glow: dimmed * glow.lerp(water.deep, 0.9 * dark),
        murk: dimmed * water.shallow.lerp(water.deep, 0.45.lerp(1.0, sunk)),
        gloom: dimmed * dimmed * water.deep,
        half_murk_m: 12.0 + 2.0 * water.clarity_m,
        daylight: 1.0 - dark,
        sway_turns,
        ..Immersion::default()
    };
    if water.immersion.is_under() {
        let hue = water.shallow / water.shallow.max_element().max(f32::EPSILON);
        let filter = Vec3::ONE.lerp(hue, 0.45) * 1.0.lerp(LEAST_LIGHT, dark);
        for light in [&mut air.sunlight, &mut air.skylight, &mut air.groundlight] {
            *light *= filter;
        }
    }
}

#[cfg(test)]
mod tests {
    use sockeye_stages::{Direction, Map};

    use super::*;

    #[test]
    fn every_water_darkens_with_depth_and_the_air_keeps_its_light() {
        for file in Map::built_in().stages() {
            let dry = Ambience::of(file.season(Direction::Up));
            let [above, shallow, deep] = [0.5, -0.5, 2.0 - SUBMERGED_M].map(|eye_height_m| {
                let mut ambience = dry;
                immerse(&mut ambience, eye_height_m, 0.0);
                ambience
            });
            assert_eq!(above.atmosphere, dry.atmosphere);
            let [shallow, deep] = [shallow, deep].map(|ambience| ambience.water.immersion);
            assert_eq!((shallow.daylight, deep.daylight), (1.0, 0.0));
            assert!(deep.murk.element_sum() < shallow.murk.element_sum());
        }
    }
}
