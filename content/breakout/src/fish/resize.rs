//! Growing and shrinking, and finding the room for it.

use rapier3d::prelude::*;
use sockeye_stages::fish_farm::{Level, Size};

use super::Fish;
use super::build::Build;
use crate::world::{Part, Touch, World};
use crate::{Event, TICK_S, approach};

const SIZES_PER_S: f32 = 5.0;
/// Resting contact overlaps by a little, which is not counted.
const SLACK_M: f32 = 0.006;
/// How many things it may be eased away from, one after another: a corner has three.
const NUDGES: usize = 4;

/// Whether it is too firm for a fish of this build to shove aside.
fn is_firm(part: Part, build: &Build) -> bool {
    part.loose_kg.is_none_or(|mass_kg| mass_kg > build.mass_kg / 2.0)
}

/// What a fish of this build would be furthest inside.
pub(super) fn deepest(world: &World, pose: Pose, build: &Build) -> Option<Touch> {
    let capsule = build.capsule();
    let inside = |touch: &Touch| touch.gap_m < -SLACK_M && is_firm(touch.part, build);
    world.touches(pose, &capsule, 0.0).filter(inside).min_by(|a, b| a.gap_m.total_cmp(&b.gap_m))
}

impl Fish {
    pub(super) fn resize(
        &mut self,
        level: &Level,
        world: &mut World,
        tell: &mut impl FnMut(Event),
    ) {
        if let Some(size) = self.intent.size.take().filter(|_| self.death.is_none()) {
            let whole = Build::at(&level.sizes, size as u8 as f32);
            if size > self.size && self.room_for(&whole, world).is_none() {
                tell(Event::Refused(size));
            } else if size != self.size {
                tell(if size > self.size { Event::Grew } else { Event::Shrank });
                self.size = size;
            }
        }
        if self.is_settled() {
            return;
        }
        let growth = approach(self.growth, self.size as u8 as f32, SIZES_PER_S * TICK_S);
        if growth > self.growth {
            // It has moved since it was measured, so each step is measured again.
            let Some(at) = self.room_for(&Build::at(&level.sizes, growth), world) else {
                tell(Event::Refused(self.size));
                self.size = Size::ALL[self.growth as usize];
                return;
            };
            world.physics.bodies[self.body].set_translation(at, true);
        }
        self.take_shape(level, world, growth);
    }

    pub(super) fn take_shape(&mut self, level: &Level, world: &mut World, growth: f32) {
        (self.growth, self.build) = (growth, Build::at(&level.sizes, growth));
        let collider = &mut world.physics.colliders[self.collider];
        collider.set_shape(SharedShape::new(self.build.capsule()));
        collider.set_mass(self.build.mass_kg);
    }

    /// Where its middle would be at this larger build, if there is room. It is raised off the
    /// ground and eased off walls by no more than it grows.
    fn room_for(&self, build: &Build, world: &World) -> Option<Vector> {
        let now = self.pose(world);
        let (longer_m, wider_m) =
            ((build.length_m - self.build.length_m) / 2.0, build.radius_m - self.build.radius_m);
        let mut pose = now;
        pose.translation.y += if self.ground.is_some() { wider_m } else { 0.0 };
        for _ in 0..NUDGES {
            let Some(touch) = deepest(world, pose, build) else { break };
            pose.translation -= touch.normal * touch.gap_m;
        }
        let is_near =
            pose.translation.distance(now.translation) <= longer_m + 2.0 * (wider_m + SLACK_M);
        // A capsule can be clear on the far side of something thin, so each end must get there too.
        let end_is_clear = |end: f32| {
            let tip = |pose: &Pose, build: &Build| {
                *pose * (Vector::Z * end * (build.length_m - build.radius_m) / 2.0)
            };
            world
                .first_hit(tip(&now, &self.build), tip(&pose, build), |part| is_firm(part, build))
                .is_none()
        };
        let is_clear =
            deepest(world, pose, build).is_none() && end_is_clear(-1.0) && end_is_clear(1.0);
        (is_near && is_clear).then_some(pose.translation)
    }
}
