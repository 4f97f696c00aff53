//! Small things in the water: drifting specks, and the bubbles of a dived salmon.

use arrayvec::ArrayVec;
use glam::{DVec3, Quat, Vec3};
use sockeye_art::Effect;
use sockeye_draw::{Frame, Instance, Layer, Rgba, Sphere};
use sockeye_stages::Dice;

use super::motion::Motion;
use crate::assets::CommonMeshes;
use crate::effects::View;

/// A salmon whose middle is this far down is wholly under.
const DIVED_M: f32 = 0.4;
/// From above, the water clears this far round a dived salmon.
const CLEARED_M: f32 = 2.4;

const SPECKS: usize = 72;
/// Specks stand still in a box that repeats through all the water; the copy ahead is drawn.
const SPECK_BOX_M: Vec3 = Vec3::new(26.0, 14.0, 26.0);
const SPECK_RADIUS_M: f32 = 0.035;
/// A speck is as long as the way it seems to go in this time, so that it streaks and does not hop.
const STREAK_S: f32 = 0.008;
const SPECK: Rgba = Rgba([220, 244, 255, 130]);

const MOST_BUBBLES: usize = 40;
const BUBBLES_PER_S: f32 = 44.0;
const BUBBLE_LIFE_S: f32 = 0.8;
/// From the salmon's middle back to where they leave it.
const TAIL_M: f32 = 0.9;
/// The share of the salmon's speed that they keep, or they would pass the camera unseen.
const CARRIED: f32 = 0.8;
const BUBBLE: Rgba = Rgba([232, 250, 255, 120]);

#[derive(Clone, Copy, Debug)]
struct Bubble {
    position: DVec3,
    velocity: Vec3,
    radius_m: f32,
    age_s: f32,
}

#[derive(Debug)]
pub(super) struct Motes {
    /// In their box, from 0 to 1 on each axis.
    specks: [Vec3; SPECKS],
    bubbles: ArrayVec<Bubble, MOST_BUBBLES>,
    dice: Dice,
    /// The part of a bubble that is owed.
    owed: f32,
}

impl Default for Motes {
    fn default() -> Self {
        let mut dice = Dice::new("motes");
        let specks = std::array::from_fn(|_| Vec3::new(dice.unit(), dice.unit(), dice.unit()));
        Self { specks, bubbles: ArrayVec::new(), dice, owed: 0.0 }
    }
}

impl Motes {
    pub(super) fn animate(&mut self, salmon: &Motion, step_s: f32) {
        self.bubbles.retain(|bubble| {
            bubble.position += (bubble.velocity * step_s).as_dvec3();
            bubble.age_s += step_s;
            bubble.age_s < BUBBLE_LIFE_S
        });
        if is_dived(salmon) {
            self.blow(salmon, step_s);
        }
    }

    /// Also tells the water where a dived salmon is, so that it shows from above.
    pub(super) fn draw(
        &self,
        salmon: &Motion,
        view: &View,
        common: CommonMeshes,
        frame: &mut Frame,
    ) {
        frame.water.immersion.diver = is_dived(salmon)
            .then(|| Sphere { centre: view.local(salmon.position), radius: CLEARED_M });
        let camera = frame.camera;
        let box_centre = camera.eye + camera.rotation * Vec3::NEG_Z * 0.5 * SPECK_BOX_M.z;
        let shown = if frame.water.immersion.is_under() { SPECKS } else { 0 };
        let specks = self.specks[..shown].iter().map(|&at| speck(at, box_centre, salmon, view));
        let bubbles = self.bubbles.iter().map(|bubble| {
            let spent = bubble.age_s / BUBBLE_LIFE_S;
            Instance {
                scale: Vec3::splat(bubble.radius_m * (1.0 - 0.5 * spent)),
                tint: BUBBLE.faded(1.0 - spent * spent),
                ..Instance::at(view.local(bubble.position))
            }
        });
        common.effect(Effect::Droplet).draw(frame, Layer::Submerged, specks);
        common.effect(Effect::Puff).draw(frame, Layer::Submerged, bubbles);
    }

    fn blow(&mut self, salmon: &Motion, step_s: f32) {
        self.owed += BUBBLES_PER_S * step_s;
        let tail = salmon.position - (TAIL_M * salmon.velocity.normalize_or_zero()).as_dvec3();
        for _ in 0..(self.owed as usize).min(self.bubbles.remaining_capacity()) {
            let mut between = |low, high| self.dice.between(low, high);
            let stray = Vec3::new(between(-1.2, 1.2), between(-0.2, 1.4), between(-1.2, 1.2));
            self.bubbles.push(Bubble {
                position: tail,
                velocity: CARRIED * salmon.velocity + stray,
                radius_m: between(0.025, 0.07),
                age_s: 0.0,
            });
        }
        self.owed = self.owed.fract();
    }
}

fn is_dived(salmon: &Motion) -> bool {
    salmon.spot.height_m < -DIVED_M
}

/// The copy of a speck that is in the box round `centre`. It fades toward the sides, where it wraps.
fn speck(place: Vec3, centre: Vec3, salmon: &Motion, view: &View) -> Instance {
    let boxes = place.as_dvec3() - (view.origin + centre.as_dvec3()) / SPECK_BOX_M.as_dvec3();
    let offset = (boxes - boxes.round()).as_vec3();
    let half_length_m = SPECK_RADIUS_M + STREAK_S * salmon.speed_m_s();
    Instance {
        rotation: Quat::from_rotation_arc(Vec3::NEG_Z, salmon.velocity.normalize_or(Vec3::NEG_Z)),
        scale: Vec3::new(SPECK_RADIUS_M, SPECK_RADIUS_M, half_length_m),
        tint: SPECK.faded(6.0 * (0.5 - offset.abs().max_element())),
        ..Instance::at(centre + offset * SPECK_BOX_M)
    }
}
