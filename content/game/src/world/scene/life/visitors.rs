//! The turtle, the whale and the tuna, which keep the salmon company at sea for a while.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Quat, Vec3, vec3};
use sockeye_art::{Creature, Lod};
use sockeye_draw::Instance;
use sockeye_stages::look::Habitat;
use sockeye_stages::{Course, smoothstep};

use super::{Cast, Surroundings};
use crate::Phase;
use crate::effects::spray::{Spray, Throw};
use crate::effects::{closed, gait};

const KINDS: [Creature; 3] = [Creature::Leatherback, Creature::Humpback, Creature::Bluefin];
/// The points that bring the first, second and third of a stage's lots.
const BROUGHT_BY: [u32; 3] = [0, 30_000, 65_000];
/// Each time the score gains this much, one more turtle or tuna comes at once.
const MORE_EVERY: u32 = 45_000;
const VISIT_S: f32 = 11.0;
/// From the start of a stage, or the end of a visit, to the next.
const REST_S: (f32, f32) = (2.0, 7.0);
/// No visit starts with less than this left before a fork or the gate.
const ROOM_M: f64 = 330.0;
/// When the whale blows, and when it comes down from a breach.
const BLOW_S: (f32, f32) = (2.4, 3.3);
const CRASH_S: f32 = 8.2;
/// How much slower than the salmon it swims.
const FALLS_BACK_M_S: f32 = 7.0;

/// The order in which the visitors come on `course`.
pub(super) fn lots(course: &Course) -> [Creature; 3] {
    let (mut dice, mut kinds) = (course.dice().fork(-7), KINDS);
    kinds.swap(0, dice.below(3) as usize);
    kinds.swap(1, 1 + dice.below(2) as usize);
    kinds
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// Negative while it is awaited.
    age_s: f32,
    count: u32,
    /// -1 for the salmon's left, and 1 for its right.
    side: f32,
    /// Whether a whale breaches.
    is_showy: bool,
    /// The salmon's place across and its depth, followed at leisure.
    across_m: f32,
    depth_m: f32,
}

impl Visit {
    /// Where one of its animals is at `age_s`: right of the salmon, above it, and ahead of it.
    fn path(&self, kind: Creature, animal: u32, age_s: f32) -> Vec3 {
        let (rank, ease) = (animal as f32, |from: f32, to: f32| {
            smoothstep(from.into(), to.into(), age_s.into()) as f32
        });
        let away = 1.0 - ease(0.0, 2.2) + ease(VISIT_S - 2.0, VISIT_S);
        match kind {
            Creature::Leatherback => {
                let bob_m = 0.25 * (1.7 * age_s + rank).sin();
                vec3(
                    self.side * (6.0 + 3.5 * rank),
                    bob_m + 0.05 - 5.0 * away,
                    44.0 - 4.6 * age_s + 5.0 * rank,
                )
            }
            Creature::Humpback => {
                let arc = (1.0 - ((age_s - 7.1) / 1.55).powi(2)).max(0.0);
                let show_m =
                    if self.is_showy { 12.5 * arc - 5.0 * ease(3.8, 5.4) } else { 0.8 * arc };
                vec3(
                    self.side * (10.0 + 1.1 * age_s),
                    show_m - 0.2 - 10.0 * away,
                    88.0 - FALLS_BACK_M_S * age_s,
                )
            }
            _ => {
                let (sin, cos) = (1.6 * age_s + TAU * rank / self.count as f32).sin_cos();
                let ahead_m = 7.0 + 5.0 * cos - 26.0 * (1.0 - ease(0.0, 2.5))
                    + 70.0 * ease(VISIT_S - 3.0, VISIT_S + 1.0);
                vec3(
                    self.side * 6.5 * sin,
                    1.1 * (3.2 * age_s + 2.0 * rank).sin() - 0.7 - 3.0 * away,
                    ahead_m,
                )
            }
        }
    }

    fn pose(&self, kind: Creature, animal: u32, around: &Surroundings) -> Instance {
        const GLANCE_S: f32 = 0.05;
        let [place, next] = [0.0, GLANCE_S].map(|by_s| self.path(kind, animal, self.age_s + by_s));
        let spot = around.spot(place.z, self.across_m + place.x, self.depth_m + place.y);
        let ceiling_m = around.course().ceiling_m(spot.along_m);
        let at = around
            .riding(around.view.local(around.run.point(spot)), spot.height_m.min(2.0) + ceiling_m);
        // At the pace that it would swim at, and not the race's, so that its turns and dives show.
        let pace = (next - place) / GLANCE_S;
        let (heading, full_size) = match kind {
            Creature::Bluefin => (pace.with_z(-14.0 - pace.z.max(-4.0)), 0.9),
            // Turned outward, to show a flank.
            _ => (vec3(7.0 * self.side, pace.y, -7.0), 1.4),
        };
        let size = (2.0 * self.age_s.min(VISIT_S - self.age_s)).clamp(0.01, 1.0);
        let seconds = around.seconds + 0.4 * f64::from(animal);
        let mut instance = gait::swimming(kind, seconds, at, heading, size * full_size);
        if kind == Creature::Humpback && self.is_showy {
            let roll = smoothstep(6.0, 8.6, self.age_s.into()) as f32;
            instance.rotation *= Quat::from_rotation_z(self.side * 0.8 * PI * roll);
        }
        instance
    }

    fn spout(&self, whale: &Instance, around: &Surroundings, spray: &mut Spray) {
        let at = around.view.origin + whale.position.as_dvec3();
        let (level, velocity) = (
            at.with_y(around.run.here().offset.y),
            around.salmon.velocity + Vec3::Z * FALLS_BACK_M_S,
        );
        let passed = |time_s: f32| (0.0..around.step_s).contains(&(self.age_s - time_s));
        if (BLOW_S.0..BLOW_S.1).contains(&self.age_s) && around.step_s > 0.0 {
            spray.throw(
                Throw::BLOW,
                level + (whale.rotation * vec3(0.0, 1.0, -4.5)).as_dvec3(),
                velocity,
            );
        }
        if self.is_showy && (passed(6.0) || passed(CRASH_S)) {
            spray.splash(level, velocity, if passed(CRASH_S) { 7.0 } else { 4.5 });
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Visitors {
    /// In the order of [`KINDS`].
    visits: [Option<Visit>; 3],
    /// How many there have been.
    count: i64,
}

impl Visitors {
    pub(super) fn shift(&mut self, by_m: f32) {
        self.visits.iter_mut().flatten().for_each(|visit| visit.across_m -= by_m);
    }

    pub(super) fn animate(&mut self, around: &Surroundings, spray: &mut Spray, cast: &mut Cast) {
        let (course, salmon) = (around.course(), around.salmon.spot);
        let to_fork_m = course
            .fork()
            .map(|fork| fork.distance_m(course.from_sea_m(salmon.along_m + ROOM_M / 2.0)));
        let has_room = around.habitat() == Habitat::Sea
            && around.run.phase() == Phase::Racing
            && salmon.along_m + ROOM_M < course.length_m()
            && to_fork_m.is_none_or(|to_fork_m| to_fork_m > ROOM_M / 2.0);
        for (kind, slot) in KINDS.into_iter().zip(&mut self.visits) {
            let lot = lots(course).iter().position(|&lot| lot == kind).unwrap_or_default();
            slot.take_if(|visit| visit.age_s > VISIT_S || (visit.age_s < 0.0 && !has_room));
            if slot.is_none() && has_room && around.points() >= BROUGHT_BY[lot] {
                self.count += 1;
                let mut dice = course.dice().fork(-8).fork(self.count);
                let more = around.points() / MORE_EVERY;
                *slot = Some(Visit {
                    age_s: -dice.between(REST_S.0, REST_S.1),
                    count: match kind {
                        Creature::Humpback => 1,
                        Creature::Leatherback => 1 + more.min(2),
                        _ => 2 + more.min(3),
                    },
                    side: dice.sign(),
                    is_showy: dice.unit() < 0.6 && course.ceiling_m(salmon.along_m) == 0.0,
                    across_m: salmon.across_m,
                    depth_m: salmon.height_m.min(0.0),
                });
            }
            let Some(visit) = slot else { continue };
            visit.age_s += around.step_s;
            // It keeps to open water, on whichever side the salmon has steered.
            let reach_m = (course.half_width_m(salmon.along_m) - 18.0).max(0.0);
            visit.across_m = visit
                .across_m
                .lerp(salmon.across_m.clamp(-reach_m, reach_m), closed(1.5, around.step_s));
            let depth_m = if kind == Creature::Humpback {
                course.ceiling_m(salmon.along_m)
            } else {
                salmon.height_m.min(0.0)
            };
            visit.depth_m = visit.depth_m.lerp(depth_m, closed(2.0, around.step_s));
            if visit.age_s >= 0.0 {
                let animals = (0..visit.count).map(|animal| visit.pose(kind, animal, around));
                if kind == Creature::Humpback && visit.depth_m > -1.0 {
                    animals.clone().for_each(|whale| visit.spout(&whale, around, spray));
                }
                let lod = if kind == Creature::Humpback { Lod::Near } else { Lod::Middle };
                cast.add(kind, lod, animals.filter(|animal| around.sees(animal.position, 9.0)));
            }
        }
    }
}
