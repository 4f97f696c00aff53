//! What lies flat on the floor: the fish's shadow, and the wet that it leaves.

use arrayvec::ArrayVec;
use glam::{Quat, Vec3, vec3};
use sockeye_art::Effect;
use sockeye_breakout::{Escape, FishState, Footing, Ground};
use sockeye_draw::{Instance, Layer, Rgba};

use super::{SCALE, Set, scaled};

const MOST_MARKS: usize = 40;
const DRYING_S: f32 = 7.0;
/// A rolling fish leaves a print each time that it has gone this many of its radii.
const STRIDE: f32 = 2.0;
/// Clear of the floor and of its paint, for the depth buffer's sake.
const LIFT_M: f32 = 0.018;
const WET: Rgba = Rgba([40, 140, 210, 95]);
const SHADOW: Rgba = Rgba([4, 10, 28, 150]);

#[derive(Clone, Copy, Debug)]
struct Mark {
    print: Instance,
    /// From 1 down to 0.
    wetness: f32,
}

#[derive(Debug, Default)]
pub(super) struct Marks {
    /// Oldest first.
    marks: ArrayVec<Mark, MOST_MARKS>,
    last_at: Vec3,
    lot: f32,
}

impl Marks {
    /// Leaves a print, if the fish is on something that will keep one.
    pub(super) fn slap(&mut self, escape: &Escape, fish: &FishState) {
        self.last_at = fish.placement.at.into();
        let Some(ground) = escape.ground_under(fish.placement.at).filter(|ground| {
            ground.is_still && self.last_at.y - ground.at[1] < 2.0 * fish.radius_m
        }) else {
            return;
        };
        if self.marks.is_full() {
            self.marks.remove(0);
        }
        // No two are alike, and none is taken for the shadow.
        self.lot = (self.lot + 0.618).fract();
        let print = outline(fish, ground, 0.55 + 0.35 * self.lot);
        let print = Instance {
            rotation: print.rotation * Quat::from_rotation_y((3.0 * self.lot).fract() - 0.5),
            ..print
        };
        self.marks.push(Mark { print, wetness: 0.3 + 0.7 * fish.health });
    }

    pub(super) fn animate(&mut self, escape: &Escape, fish: &FishState, step_s: f32) {
        let at = Vec3::from(fish.placement.at);
        if matches!(fish.footing, Footing::Land(_))
            && at.distance(self.last_at) > STRIDE * fish.radius_m
        {
            self.slap(escape, fish);
        }
        self.marks.retain(|mark| {
            mark.wetness -= step_s / DRYING_S;
            mark.wetness > 0.0
        });
    }

    pub(super) fn draw(&self, set: &mut Set) {
        let (fish, at) = (set.fish, Vec3::from(set.fish.placement.at));
        let disc = set.common.effect(Effect::Shadow);
        let prints = self.marks.iter().map(|mark| Instance {
            scale: mark.print.scale * (0.55 + 0.45 * mark.wetness),
            tint: WET.faded(1.5 * mark.wetness),
            ..mark.print
        });
        disc.draw(set.frame, Layer::Airborne, prints);

        let Some(ground) = landing(set).filter(|_| fish.footing.water().is_none()) else { return };
        disc.draw(
            set.frame,
            Layer::Airborne,
            [Instance { tint: SHADOW, ..outline(&fish, ground, 1.05) }],
        );
        // From a height a ring shows the very spot.
        let height_m = at.y - ground.at[1] - fish.radius_m;
        let ring = Instance {
            scale: Vec3::splat(SCALE * (0.3 * fish.length_m + 0.12 * height_m)),
            tint: Rgba::WHITE.faded(4.0 * (height_m - 0.1)),
            ..outline(&fish, ground, 1.0)
        };
        let ring = (height_m > 0.1).then_some(ring);
        set.common.effect(Effect::Ripple).draw(set.frame, Layer::Airborne, ring);
    }
}

/// What the fish would come down on, which may be water.
fn landing(set: &Set) -> Option<Ground> {
    let at = set.fish.placement.at;
    let ground = set.escape.ground_under(at)?;
    let pools = set.level.things(set.escape.room()).filter_map(|(id, _)| set.level.pool(id));
    let surfaces = pools.filter(|pool| pool.spans(at, 0.0)).map(|pool| pool.surface[1]);
    let height_m = surfaces.filter(|&height_m| height_m < at[1]).fold(ground.at[1], f32::max);
    Some(Ground { at: [at[0], height_m, at[2]], ..ground })
}

/// The fish's shape on `ground`, at a share of its size.
fn outline(fish: &FishState, ground: Ground, share: f32) -> Instance {
    let (normal, spine) =
        (Vec3::from(ground.normal), Quat::from_array(fish.placement.rotation) * Vec3::Z);
    let normal = normal.normalize_or(Vec3::Y);
    Instance {
        rotation: Quat::from_rotation_arc(Vec3::Y, normal)
            * Quat::from_rotation_y(spine.x.atan2(spine.z)),
        scale: SCALE * share * vec3(1.15 * fish.radius_m, 1.0, 0.5 * fish.length_m),
        ..Instance::at(scaled(Vec3::from(ground.at) + LIFT_M * normal))
    }
}
