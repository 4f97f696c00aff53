//! Splashes, the drops that they throw, and the sparks of a ring.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{DVec3, Quat, Vec3, vec3};
use sockeye_art::Effect;
use sockeye_draw::{Frame, Instance, Layer, Rgba};
use sockeye_stages::Dice;

use super::view::View;
use crate::assets::CommonMeshes;

const MOST_DROPS: usize = 220;
const MOST_SPLASHES: usize = 32;
const TRAIL_DROPS_PER_S: f32 = 60.0;
const GRAVITY_M_S2: f32 = 24.0;
/// The life of a splash of 1 m. A larger one lasts longer.
const SPLASH_S: f32 = 0.55;
/// Nearer the eye than this, a drop shrinks, or it would be a slab across the picture.
const SHRINKS_M: f32 = 6.5;
const SPARK: Rgba = Rgba::hex(0xffd84a);

#[derive(Clone, Copy, Debug)]
struct Drop {
    from: DVec3,
    /// That of the swimmer, so far as the drop keeps it.
    carried: Vec3,
    thrown: Vec3,
    age_s: f32,
    life_s: f32,
    radius_m: f32,
    spark: bool,
}

/// It stays where the swimmer went in.
#[derive(Clone, Copy, Debug)]
struct Splash {
    /// On the water's mean surface.
    at: DVec3,
    radius_m: f32,
    turn: Quat,
    /// From 0 to 1.
    spent: f32,
}

/// How a handful of drops is thrown.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    count: usize,
    /// The share of the swimmer's own speed that they keep. With none they would be past the camera
    /// before they were seen.
    carried: f32,
    out_m_s: f32,
    up_m_s: f32,
    radius_m: f32,
    spark: bool,
}

impl Throw {
    const TRAIL: Self =
        Self { count: 1, carried: 0.8, out_m_s: 3.2, up_m_s: 4.2, radius_m: 0.05, spark: false };
    pub(crate) const SPARKS: Self =
        Self { count: 12, carried: 1.0, out_m_s: 5.0, up_m_s: 8.0, radius_m: 0.08, spark: true };
    /// What a wet fish sheds.
    pub(crate) const SHED: Self =
        Self { count: 7, carried: 0.4, out_m_s: 4.0, up_m_s: 6.0, radius_m: 0.07, spark: false };
    /// One puff of a whale's breath.
    pub(crate) const BLOW: Self =
        Self { count: 2, carried: 1.0, out_m_s: 2.4, up_m_s: 19.0, radius_m: 0.55, spark: false };
}

#[derive(Debug)]
pub(crate) struct Spray {
    drops: ArrayVec<Drop, MOST_DROPS>,
    splashes: ArrayVec<Splash, MOST_SPLASHES>,
    dice: Dice,
    /// The part of a trail drop that is owed.
    owed: f32,
}

impl Default for Spray {
    fn default() -> Self {
        let (drops, splashes, owed) = Default::default();
        Self { drops, splashes, dice: Dice::new("spray"), owed }
    }
}

impl Spray {
    /// Something that moved at `velocity` has gone in `at` a point of the mean surface.
    pub(crate) fn splash(&mut self, at: DVec3, velocity: Vec3, radius_m: f32) {
        let turn = Quat::from_rotation_y(TAU * self.dice.unit());
        // One more is not missed among so many.
        let _ = self.splashes.try_push(Splash { at, radius_m, turn, spent: 0.0 });
        let throw = Throw {
            count: (12.0 * radius_m * radius_m.min(1.5)).min(48.0) as usize,
            carried: 0.86,
            out_m_s: 2.5 + 1.5 * radius_m,
            up_m_s: 3.5 + 3.0 * radius_m.min(4.0),
            radius_m: 0.04 + 0.03 * radius_m,
            spark: false,
        };
        self.throw(throw, at, velocity);
    }

    pub(crate) fn throw(&mut self, throw: Throw, from: DVec3, velocity: Vec3) {
        for _ in 0..throw.count.min(self.drops.remaining_capacity()) {
            let (sin, cos) = (TAU * self.dice.unit()).sin_cos();
            let out = Vec3::new(cos, 0.0, sin);
            let up_m_s = throw.up_m_s * self.dice.between(0.5, 1.0);
            self.drops.push(Drop {
                from: from + (0.4 * out).as_dvec3(),
                carried: throw.carried * velocity.with_y(0.0),
                thrown: out * throw.out_m_s * self.dice.between(0.4, 1.0) + Vec3::Y * up_m_s,
                age_s: 0.0,
                life_s: 2.0 * up_m_s / GRAVITY_M_S2,
                radius_m: throw.radius_m * self.dice.between(0.6, 1.2),
                spark: throw.spark,
            });
        }
    }

    pub(crate) fn age(&mut self, step_s: f32) {
        self.drops.retain(|drop| {
            drop.age_s += step_s;
            drop.age_s < drop.life_s
        });
        self.splashes.retain(|splash| {
            splash.spent += step_s / (SPLASH_S * splash.radius_m.sqrt());
            splash.spent < 1.0
        });
    }

    /// Throws up the drops of something that is cutting the surface.
    pub(crate) fn trail(&mut self, at: DVec3, velocity: Vec3, step_s: f32) {
        self.owed += TRAIL_DROPS_PER_S * step_s;
        self.throw(Throw { count: self.owed as usize, ..Throw::TRAIL }, at, velocity);
        self.owed = self.owed.fract();
    }

    pub(crate) fn draw(
        &self,
        view: &View,
        (common, colour): (CommonMeshes, Rgba),
        frame: &mut Frame,
    ) {
        let (water, eye) = (frame.water, frame.camera.eye);
        let afloat = |splash: &Splash, shape: Vec3, opacity: f32| {
            let level = view.local(splash.at);
            // Right under the camera it would fill an upright picture.
            let opacity = opacity * ((level.distance(eye) - 3.5) / 3.0).min(1.0);
            Instance {
                rotation: splash.turn,
                scale: splash.radius_m * shape,
                tint: colour.faded(opacity),
                ..Instance::at(level + Vec3::Y * water.swell_m(level))
            }
        };
        let ripples = self.splashes.iter().map(|splash| {
            afloat(splash, Vec3::splat(0.8 + 1.3 * splash.spent.sqrt()), 2.0 * (1.0 - splash.spent))
        });
        common.effect(Effect::Ripple).draw(frame, Layer::Airborne, ripples);
        // It is up at once, since the camera is soon past it.
        let crowns = self.splashes.iter().map(|splash| {
            let (wide, high) =
                (0.7 + 0.8 * splash.spent.sqrt(), splash.spent.cbrt() * (1.0 - splash.spent));
            afloat(
                splash,
                vec3(wide, 0.05 + 2.0 * high, wide),
                0.9 * (1.0 - splash.spent * splash.spent),
            )
        });
        common.effect(Effect::Crown).draw(frame, Layer::Airborne, crowns);

        let drops = self.drops.iter().map(|drop| {
            let (fall, spent) = (Vec3::Y * GRAVITY_M_S2 * drop.age_s, drop.age_s / drop.life_s);
            let at = view.local(drop.from) + (drop.carried + drop.thrown - 0.5 * fall) * drop.age_s;
            let size = (1.05 - spent * spent) * (at.distance(eye) / SHRINKS_M).clamp(0.1, 1.0);
            Instance {
                rotation: Quat::from_rotation_arc(
                    Vec3::Y,
                    (drop.thrown - fall).normalize_or(Vec3::Y),
                ),
                scale: drop.radius_m * size * vec3(1.0, 1.9, 1.0),
                tint: if drop.spark { SPARK } else { colour },
                ..Instance::at(at)
            }
        });
        common.effect(Effect::Droplet).draw(frame, Layer::Airborne, drops);
    }
}
