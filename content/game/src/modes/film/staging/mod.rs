//! Stages the films. Each picture follows from its moment alone, so a film can be entered anywhere.

mod ocean;
mod redd;

use glam::{Vec2, Vec3};
use sockeye_art::{Ambience, Creature, Effect, Lod};
use sockeye_draw::{Camera, Extent, Frame, Instance, Layer, Rgba};
use sockeye_profile::zone;
use sockeye_stages::smoothstep;

use super::script::Take;
use super::set::SetMeshes;
use crate::Film;
use crate::assets::{CommonMeshes, Figures};
use crate::effects::gait;
use crate::effects::immersion::immerse;

/// The tangent of half the view across an upright screen, and across a wide one.
const LENS: (f32, f32) = (0.44, 0.72);
const VIEW_M: f32 = 120.0;

/// One frame of a film, as it is put together.
struct Studio<'a> {
    take: Take,
    common: CommonMeshes<'a>,
    figures: Figures<'a>,
    set: SetMeshes,
    ambience: Ambience,
    extent: Extent,
    frame: &'a mut Frame,
}

/// Describes `take`, in the water and the light of `ambience`.
pub(super) fn shoot(
    take: Take,
    ambience: Ambience,
    (common, figures, set): (CommonMeshes, Figures, SetMeshes),
    extent: Extent,
    frame: &mut Frame,
) {
    zone!("film");
    let studio = &mut Studio { take, common, figures, set, ambience, extent, frame };
    match take.film {
        Film::Intro => ocean::intro(studio),
        Film::Spawning | Film::Captivity => redd::spawning(studio),
        Film::Outro => ocean::outro(studio),
    }
    studio.specks();
    set.surface.draw(studio.frame, Layer::Water, [Instance::at(Vec3::ZERO)]);
}

impl Studio<'_> {
    /// From 0 to 1 between two times in the shot.
    fn ease(&self, from_s: f32, to_s: f32) -> f32 {
        smoothstep(from_s.into(), to_s.into(), self.take.seconds.into()) as f32
    }

    /// Sets the camera, under water, and the light, at a share of the day's.
    fn film_from(&mut self, eye: Vec3, target: Vec3, light: f32) {
        let size = self.extent.as_vec2().max(Vec2::ONE);
        let tan_x = (0.42 * size.x / size.y).clamp(LENS.0, LENS.1);
        let tan_half_fov = tan_x * size / size.x;
        self.frame.camera = Camera { eye, rotation: gait::facing(target - eye), tan_half_fov };

        let (mut ambience, seconds) = (self.ambience, self.take.seconds);
        let Ambience { atmosphere: air, water, wave_hz, .. } = &mut ambience;
        // The sun is brought round behind the camera, as a lamp would be.
        air.to_sun = ((eye - target).normalize() + 1.3 * Vec3::Y).normalize();
        (air.view_m, air.drift_m) = (VIEW_M, 0.35 * seconds);
        (air.sunlight, air.skylight) = (Vec3::splat(0.9 * light), Vec3::splat(0.55 * light));
        (water.shallow, water.deep) = (light * water.shallow, light * water.deep);
        water.pattern_offset_m = Vec2::new(0.5, 0.3) * seconds;
        water
            .waves
            .iter_mut()
            .zip(*wave_hz)
            .for_each(|(wave, hz)| wave.phase_turns = -hz * seconds);
        immerse(&mut ambience, eye.y, (0.45 * seconds).fract());
        (self.frame.atmosphere, self.frame.water) = (ambience.atmosphere, ambience.water);
    }

    /// `creature` at its ease. Those with different `lots` are out of step.
    fn swimmer(
        &self,
        creature: Creature,
        at: Vec3,
        heading: Vec3,
        size: f32,
        lot: f32,
    ) -> Instance {
        gait::swimming(
            creature,
            (self.take.seconds + 7.0 * lot).into(),
            at,
            heading,
            size.max(0.001),
        )
    }

    fn cast(
        &mut self,
        creature: Creature,
        lod: Lod,
        instances: impl IntoIterator<Item = Instance>,
    ) {
        self.figures.of(creature).at(lod).draw(self.frame, Layer::Opaque, instances);
    }

    /// Draws so many of `creature`, given where each is, its heading and its size.
    fn crowd(
        &mut self,
        creature: Creature,
        lod: Lod,
        count: usize,
        place: impl Fn(Vec3) -> (Vec3, Vec3, f32),
    ) {
        let seconds = self.take.seconds;
        let instances = lots(count).map(|lots| {
            let (at, heading, size) = place(lots);
            gait::swimming(creature, (seconds + 7.0 * lots.z).into(), at, heading, size.max(0.001))
        });
        self.cast(creature, lod, instances);
    }

    /// Draws so many soft puffs, given where each is, its radius and its opacity.
    fn cloud(&mut self, colour: u32, count: usize, place: impl Fn(Vec3) -> (Vec3, f32, f32)) {
        let puffs =
            lots(count).map(place).filter(|puff| puff.2 > 0.0).map(|(at, radius_m, opacity)| {
                Instance {
                    scale: Vec3::splat(radius_m),
                    tint: Rgba::hex(colour).faded(opacity),
                    ..Instance::at(at)
                }
            });
        self.common.effect(Effect::Puff).draw(self.frame, Layer::Submerged, puffs);
    }

    fn specks(&mut self) {
        let (camera, seconds) = (self.frame.camera, self.take.seconds);
        let middle = (camera.eye + camera.rotation * Vec3::NEG_Z * 4.0).round();
        let specks = lots(70).map(|lots| {
            let place = (lots - middle / 10.0 + Vec3::new(0.02, 0.008, 0.01) * seconds)
                .rem_euclid(Vec3::ONE)
                - 0.5;
            let tint = Rgba::WHITE.faded(4.0 * (0.4 - place.abs().max_element()));
            Instance { scale: Vec3::splat(0.016), tint, ..Instance::at(middle + 10.0 * place) }
        });
        self.common.effect(Effect::Droplet).draw(self.frame, Layer::Submerged, specks);
    }
}

/// For each of `count` things, three numbers from 0 to 1 that spread them evenly.
fn lots(count: usize) -> impl Iterator<Item = Vec3> {
    (1..=count)
        .map(|index| (index as f32 * Vec3::new(0.819_172_5, 0.671_043_6, 0.549_700_5)).fract())
}
