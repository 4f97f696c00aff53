//! Finds what the fish lies on or in.

use rapier3d::prelude::*;
use sockeye_stages::fish_farm::{Level, Pool, ThingId};

use super::{Fish, Footing, GRACE_TICKS};
use crate::world::World;
use crate::{Death, Event, TICK_RATE};

/// Anything this near is touched.
const SKIN_M: f32 = 0.012;
/// Ground faces up by at least this much: a slope of about 50 degrees.
const LEVEL_ENOUGH: f32 = 0.62;
/// Pressed in by this share of its radius between a machine and anything firm, it is squashed.
const CRUSH: f32 = 0.3;
/// A machine that comes at it this fast has hit it.
const BLOW_M_S: f32 = 1.5;
/// Small water catches a fish whose middle misses it by no more than this.
const CATCH_M: f32 = 0.09;

impl Fish {
    pub(super) fn sense(&mut self, level: &Level, world: &mut World, tell: &mut impl FnMut(Event)) {
        if self.death == Some(Death::Squashed) {
            return;
        }
        let (pose, capsule) = (self.pose(world), self.build.capsule());
        let velocity = world.physics.bodies[self.body].linvel();
        let (mut in_machine, mut deepest_m, mut is_struck) = (false, 0.0_f32, false);
        self.ground = None;
        for touch in world.touches(pose, &capsule, SKIN_M) {
            if touch.normal.y > self.ground.map_or(LEVEL_ENOUGH, |ground| ground.normal.y) {
                self.ground = Some(touch);
            }
            in_machine |= touch.part.is_machine;
            is_struck |= touch.part.is_machine && touch.velocity.dot(touch.normal) > BLOW_M_S;
            if touch.part.loose_kg.is_none() {
                deepest_m = deepest_m.max(-touch.gap_m);
            }
        }
        if in_machine && deepest_m > CRUSH * self.build.radius_m {
            return self.die(Death::Squashed, world, tell);
        }
        if is_struck && std::mem::take(&mut self.since.blow) > TICK_RATE / 2 {
            tell(Event::Struck);
        }

        let is_leaping = self.since.jump <= GRACE_TICKS
            || (self.footing == Footing::Air && velocity.y > self.carried.y + 0.8);
        self.ground.take_if(|_| self.since.jump <= GRACE_TICKS);
        let water = self.water_at(level, pose.translation).filter(|_| !is_leaping);
        let footing = match (water, self.ground) {
            (Some(water), _) => Footing::of(water),
            (None, Some(ground)) => Footing::Land(ground.part.kind),
            (None, None) => Footing::Air,
        };
        let fall_m_s = self.fall_m_s.max(0.0);
        match (std::mem::replace(&mut self.footing, footing), footing.water()) {
            (before, Some(water)) if before.water() != Some(water) => {
                let nose = (pose.rotation * Vector::NEG_Z).with_y(0.0).normalize_or(Vector::NEG_Z);
                let level_velocity = velocity.with_y(0.0);
                self.heading =
                    if level_velocity.length() > 0.3 { level_velocity.normalize() } else { nose };
                tell(Event::Splashed { fall_m_s });
            }
            (Footing::Air, None) if footing != Footing::Air && fall_m_s > 0.8 => {
                tell(Event::Landed { fall_m_s });
            }
            _ => {}
        }
        if footing != Footing::Air {
            self.since.footing = 0;
        }
        if self.death.is_none() {
            self.last_water = footing.water().unwrap_or(self.last_water);
        }
    }

    fn water_at(&self, level: &Level, point: Vector) -> Option<(ThingId, Pool)> {
        let holds = |(_, pool): &(ThingId, Pool)| {
            let (height_m, radius_m) = (point.y - pool.surface[1], self.build.radius_m);
            if pool.is_large {
                // A shallow tank does not float a large fish, which is in it all the same.
                let top_m = (0.7 * radius_m).max(radius_m - pool.depth_m + SKIN_M);
                pool.spans(point.into(), 0.0) && (-pool.depth_m..top_m).contains(&height_m)
            } else {
                let top_m = Pool::FREEBOARD_M + radius_m + 0.06;
                pool.spans(point.into(), CATCH_M) && (Pool::FREEBOARD_M..top_m).contains(&height_m)
            }
        };
        let things = level.things(level.room_at(point.into()));
        things.filter_map(|(id, _)| Some((id, level.pool(id)?))).find(holds)
    }
}
