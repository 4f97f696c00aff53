//! Bakes a room's lamps, their shadows and its dark corners into the colour of each facet.

use glam::{Quat, Vec3, Vec3A, vec3};
use sockeye_draw::Rgba;
use sockeye_stages::fish_farm::{Form, Kind, Level, Room, RoomId};

use crate::colour::rgba;
use crate::model::Model;
use crate::props::spaced;

/// About how far apart the lamps are.
pub(super) const BAY_M: f32 = 3.6;
/// A corner is darkened by what is within each of these distances.
const NOOKS_M: [f32; 2] = [0.14, 0.45];
/// What light there is in shadow is a little blue, so that lamps seem warm.
const SHADOW: Vec3 = vec3(0.56, 0.59, 0.66);
const DAYLIGHT: Vec3 = vec3(0.66, 0.69, 0.78);
/// The sun is baked higher than it is drawn, or all that faces the camera would be dark.
const TO_SUN: Vec3 = vec3(0.55, 0.75, -0.36);

/// Where a room's lamps hang.
pub(super) fn lamps(room: &Room) -> impl Iterator<Item = Vec3> + use<> {
    let [_, height, length] = room.size_m.get();
    let count = (length / BAY_M).round().max(1.0) as usize;
    spaced(count, length / 2.0).map(move |z| vec3(0.0, height - 0.35, z - length / 2.0))
}

/// A box that casts a shadow.
struct Blocker {
    centre: Vec3A,
    unturn: Quat,
    half: Vec3A,
    /// Whether it is drawn as full as it is, so that what is inside need not be.
    is_full: bool,
}

impl Blocker {
    fn local(&self, point: Vec3A) -> Vec3A {
        self.unturn * (point - self.centre)
    }

    /// Negative inside.
    fn distance_m(&self, point: Vec3A) -> f32 {
        let out = self.local(point).abs() - self.half;
        out.max(Vec3A::ZERO).length() + out.max_element().min(0.0)
    }

    /// Whether it lies between two points, and does not hold the first.
    fn hides(&self, from: Vec3A, to: Vec3A) -> bool {
        let (from, to) = (self.local(from), self.local(to));
        let [low, high] = [-self.half, self.half].map(|face| (face - from) / (to - from));
        let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
        enters > 0.0 && enters < leaves.min(1.0)
    }
}

fn blockers(level: &Level, room: RoomId) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    let is_cast = |kind: Kind| !kind.is_see_through();
    for (_, thing) in
        level.things(room).filter(|(_, thing)| !thing.is_body() && is_cast(thing.kind))
    {
        let turn = Quat::from_array(thing.rotation());
        blockers.extend(thing.solids().iter().map(|solid| {
            let slimming = if solid.form == Form::Cylinder { 0.8 } else { 1.0 };
            Blocker {
                centre: Vec3A::from(thing.at_m.get()) + turn * Vec3A::from(solid.centre),
                unturn: turn.conjugate(),
                half: Vec3A::from(solid.half) * Vec3A::new(slimming, 1.0, slimming),
                is_full: matches!(thing.kind, Kind::Block | Kind::Ice | Kind::Hob | Kind::Tank),
            }
        }));
    }
    blockers
}

/// Also drops the facets that are buried. Those that glow keep that share of their own colour.
pub(super) fn bake(model: &mut Model, level: &Level, id: RoomId) {
    let (room, blockers) = (level.room(id), blockers(level, id));
    let lamps: Vec<_> = lamps(room).map(Vec3A::from).collect();
    let [red, green, blue, _] = rgba(room.colours[3]).0.map(f32::from);
    let (lamplight, mut near) = (vec3(red, green, blue) / 255.0, Vec::new());
    model.facets.retain_mut(|facet| {
        let corners @ [a, b, c] = facet.corners.map(Vec3A::from);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        // The middle of its longest edge, which the other half of its tile has too.
        let edges = [(a, b), (b, c), (c, a)];
        let longest = edges
            .into_iter()
            .max_by(|x, y| x.0.distance_squared(x.1).total_cmp(&y.0.distance_squared(y.1)));
        let point = longest.map_or(a, |(from, to)| from.midpoint(to)) + 0.015 * normal;
        near.clear();
        near.extend(blockers.iter().filter(|blocker| blocker.distance_m(point) < 2.0 * NOOKS_M[1]));
        let holds = |blocker: &&Blocker| {
            corners.iter().all(|&corner| blocker.distance_m(corner + 0.015 * normal) < 1e-3)
        };
        if near.iter().filter(|blocker| blocker.is_full).any(holds) {
            return false;
        }

        let lit_by = |lamp: Vec3A| {
            let facing = (0.25 + 0.75 * normal.dot((lamp - point).normalize_or_zero())).max(0.0);
            if blockers.iter().any(|blocker| blocker.hides(point, lamp)) { 0.0 } else { facing }
        };
        let (ambient, direct) = if room.outdoors {
            (DAYLIGHT, 0.5 * lit_by(point + 30.0 * Vec3A::from(TO_SUN)))
        } else {
            // A lamp's shade keeps most of its light under it.
            let pool = |&lamp: &Vec3A| {
                let (to, height_m) = (lamp - point, room.size_m.get()[1]);
                let aside = (to.x * to.x * 0.45 + to.z * to.z) / (0.36 * BAY_M * BAY_M);
                let strength = (1.0 - to.y / height_m * 0.3) / ((1.0 + aside) * (1.0 + aside));
                if strength < 0.04 { 0.0 } else { strength * lit_by(lamp) }
            };
            (SHADOW, 0.62 * lamps.iter().map(pool).sum::<f32>())
        };
        let open = openness(point, normal, &near, room) * (1.0 + 0.1 * normal.y + 0.07 * normal.z);
        let light = (ambient * open + lamplight * direct * open.sqrt()).lerp(Vec3::ONE, facet.glow);
        let [red, green, blue, alpha] = facet.colour.0;
        let [red, green, blue] = (vec3(red.into(), green.into(), blue.into()) * light).to_array();
        (facet.colour, facet.glow) = (Rgba([red as u8, green as u8, blue as u8, alpha]), 1.0);
        true
    });
}

/// 1 in the open, and less in a corner.
fn openness(point: Vec3A, normal: Vec3A, near: &[&Blocker], room: &Room) -> f32 {
    let [width, height, _] = room.size_m.get();
    let shut = NOOKS_M.map(|reach_m| {
        let probe = point + normal * reach_m;
        let walls_m = (width / 2.0 - probe.x.abs()).min(height - probe.y);
        let shell_m = if room.outdoors { reach_m } else { walls_m.min(probe.y) };
        let clear_m = near.iter().map(|blocker| blocker.distance_m(probe)).fold(shell_m, f32::min);
        1.0 - (clear_m / reach_m).clamp(0.0, 1.0)
    });
    1.0 - 0.14 * shut[0] - 0.2 * shut[1]
}
