//! The stunts of water, ice, rock and wood.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3, vec3};
use sockeye_draw::Rgba;
use sockeye_stages::Body;

use crate::joints::VENT_M;
use crate::model::Model;
use crate::pieces::brush::{CREAM, INK, RED};
use crate::solids::{bearing, circle};

pub(super) const STRAW: u32 = 0xf5d27a;
const FOAM: u32 = 0xf6fdff;

/// A fountain 10 m high and 7 m wide.
pub(super) fn spout(model: &mut Model) {
    model.lit(0xa8e8ff, 0.85).mottle(0.1).lathe(&[(0.6, 0.0), (0.9, 4.0), (2.2, 8.0)], 6);
    for puff in 0..6 {
        let out = bearing(puff as f32 / 6.0);
        let at = out * 2.1 + Vec3::Y * model.dice.between(7.6, 9.0);
        model.lit(FOAM, 0.85).lump(at, vec3(1.5, 1.2, 1.5), 5, 2);
        model.rod(out * 0.6, out * 3.5 + Vec3::Y * 3.0, [0.0, 0.3], 3);
        model.pip(out * 3.5 + Vec3::Y * 3.1, 0.45);
        model.pip(out * 3.4 + Vec3::Y * (at.y - 2.6), 0.35);
    }
}

/// A torn bit of something burst.
pub(super) fn scrap(model: &mut Model, colour: u32) {
    model.lit(colour, 0.9).tape(vec3(-0.4, -0.1, 0.0), vec3(0.4, 0.1, 0.0), 0.05);
    model.tape(vec3(0.1, -0.3, 0.1), vec3(-0.1, 0.3, -0.1), 0.05);
}

/// The vent's cone, between two smokers that mark it from the top layer.
pub(super) fn chimneys(model: &mut Model) {
    let mut chimney = |at: Vec3, radius: f32| {
        let outline =
            [(3.0, -60.0), (1.7, -14.0), (1.1, -5.0), (1.2, -2.2), (0.9, -0.8), (1.0, 0.0)];
        let outline = outline.map(|(out, y)| (out * radius, y));
        model.shifted(at, |model| {
            model.lit(0x4a3550, 0.7).mottle(0.3).lathe(&outline[..4], 6);
            model.lit(0xc8381a, 0.9).mottle(0.25).lathe(&outline[3..5], 6);
            model.lit(0xffb02a, 1.0).lathe(&[outline[4], outline[5], (0.0, 0.2)], 6);
        });
    };
    chimney(Vec3::Y * VENT_M, 3.2);
    chimney(vec3(-6.4, 1.0, -1.0), 0.8);
    chimney(vec3(6.4, -0.5, 1.0), 0.9);
}

/// Sparks and tongues of hot water, from the vent's mouth up. It is open, to be seen through.
pub(super) fn plume(model: &mut Model, body: Body) {
    const TONGUES: usize = 26;
    let height = body.high_m - VENT_M;
    for tongue in 0..TONGUES {
        let share = (tongue as f32 + 1.0) / TONGUES as f32;
        let out = bearing(0.382 * tongue as f32) * body.half_width_m * model.dice.between(0.4, 0.9);
        model.shifted(out + Vec3::Y * height * share.sqrt(), |model| {
            model.lit([0xff5a14, 0xffa52a, 0xffe873][tongue % 3], 1.0);
            model.lathe(&[(0.0, -5.5), (0.7, -0.6), (0.0, 0.6)], 4);
        });
    }
}

/// A curl whose hollow faces the salmon.
pub(super) fn breaker(model: &mut Model, body: Body) {
    // Z, height and the colour from there on, from the trough up the face, over the lip and down.
    const PROFILE: [(f32, f32, u32); 7] = [
        (3.0, -0.5, 0x1aa8b8),
        (0.0, 0.7, 0x2fd8d0),
        (-0.5, 1.8, 0x9af5e0),
        (0.3, 2.5, FOAM),
        (1.3, 2.3, FOAM),
        (-0.2, 3.2, 0x1aa8b8),
        (-4.0, -0.5, 0),
    ];
    let point = |column: i32, row: usize| {
        let (across, (z, y, _)) = (column as f32 / 4.0, PROFILE[row]);
        let swell = 1.0 - 0.85 * across.abs().powi(3);
        vec3(1.15 * body.half_width_m * across, (y + 0.5) * swell - 0.5, z - across * across)
    };
    for column in -4..4 {
        for (row, &(_, _, colour)) in PROFILE[..6].iter().enumerate() {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
            model.lit(colour, 0.75).mottle(0.08);
            model.face(&corners.map(|(right, up)| point(column + right, row + up)));
        }
        let crest = point(column, 5).midpoint(point(column + 1, 4));
        model.lit(FOAM, 0.9).lump(crest, vec3(0.95, 0.55, 0.8), 5, 1);
        let spray = crest + Vec3::Y * model.dice.between(0.9, 1.6);
        model.pip(spray, 0.2);
    }
}

/// A slab with orange chevrons, like a ramp's, and a seal to weigh down its near side.
pub(super) fn floe(model: &mut Model, body: Body) {
    let rough = |point: Vec3| point * vec3(1.0, 1.0, 0.9) * model.dice.between(0.95, 1.1);
    let top: Vec<_> = circle(body.half_width_m, 0.0, 9).into_iter().map(rough).collect();
    let level = |y: f32, size: f32| top.iter().map(|at| (*at * size).with_y(y)).collect::<Vec<_>>();
    model.lit(0x35b6f0, 0.7).mottle(0.15).closed_loft(&[level(-1.4, 0.8), level(0.1, 1.0)]);
    model.lit(0xf2fcff, 0.75).mottle(0.05).closed_loft(&[level(0.1, 1.0), level(0.4, 0.94)]);
    model.mirrored(|model| {
        for z in [2.2, -0.4] {
            let corners = [(0.0, -1.3), (2.2, 0.0), (2.2, -1.1), (0.0, -2.4)];
            model.lit(0xf2731d, 0.9).face(&corners.map(|(x, ahead)| vec3(x, 0.52, z + ahead)));
        }
    });
    model.placed(vec3(3.2, 0.4, 0.2), Quat::from_rotation_y(-0.5), 1.0, |model| {
        model.lit(0x6a7484, 0.5).lump(vec3(0.0, 0.45, -0.4), vec3(0.65, 0.55, 1.3), 5, 2);
        model.lump(vec3(0.0, 1.25, 0.5), vec3(0.42, 0.55, 0.45), 5, 2);
        for (x, y, z) in [(-0.18, 1.42, 0.86), (0.18, 1.42, 0.86), (0.0, 1.22, 0.97)] {
            model.lit(INK, 0.5).pip(vec3(x, y, z), 0.09);
        }
    });
}

/// From its middle.
pub(super) fn tumbleweed(model: &mut Model) {
    model.lit(0x4a2a14, 0.5).mottle(0.25).lump(Vec3::ZERO, Vec3::splat(1.2), 5, 2);
    for hoop in 0..9 {
        let tilt = Quat::from_rotation_z(PI * hoop as f32 / 9.0)
            * Quat::from_rotation_x(model.dice.between(0.3, 2.8));
        let twig = |at: Vec3| tilt * at * model.dice.between(0.75, 1.1);
        let knots: Vec<_> = circle(2.25, 0.0, 6).into_iter().map(twig).collect();
        model.lit(if hoop % 3 == 0 { 0xb8823a } else { STRAW }, 0.65);
        for (index, &knot) in knots.iter().enumerate() {
            model.rod(knot, knots[(index + 1) % knots.len()] * 1.12, [0.22, 0.04], 3);
        }
    }
}

/// From the middle of the course. Its saplings keep to the banks, since it is to be leapt.
pub(super) fn nurse_log(model: &mut Model, body: Body, half_course_m: f32) {
    const LENGTHS: usize = 12;
    let (radius, reach) = ((body.high_m - body.low_m) / 2.0, half_course_m + 9.0);
    let axis = Vec3::Y * (body.low_m + radius);
    let girth = |at: usize| {
        let x = reach * (2.0 * at as f32 / LENGTHS as f32 - 1.0);
        (radius * model.dice.between(0.97, 1.08), x)
    };
    let mut outline: Vec<_> = (0..=LENGTHS).map(girth).collect();
    outline.insert(0, (0.0, -reach));
    outline.push((0.0, reach));
    model.lit(0xb8622e, 0.6).mottle(0.16).repainted(
        |model| model.crosswise(axis, |model| model.lathe(&outline, 8)),
        |_, normal| (normal.y > 0.6).then_some(Rgba::hex(0x8fd83a)),
    );
    for shelf in 0..10 {
        let x = half_course_m * (shelf as f32 - 4.5) / 5.0;
        let at = axis + vec3(x, model.dice.between(-0.1, 0.6), 0.95 * radius);
        model.shifted(at, |model| {
            model.lit(if shelf % 3 == 0 { RED } else { CREAM }, 1.0);
            model.lathe(&[(0.0, -0.15), (0.55, 0.0), (0.0, 0.25)], 5);
        });
    }
    model.mirrored(|model| {
        for (out, height) in [(1.5, 4.0), (4.0, 6.5)] {
            model.shifted(vec3(half_course_m + out, body.high_m - 0.2, 0.0), |model| {
                let tiers =
                    [(0.2, 0.0), (0.2, 0.2), (1.5, 0.2), (0.5, 0.55), (1.1, 0.55), (0.0, 1.0)];
                model
                    .lit(0x4fb84a, 0.5)
                    .mottle(0.15)
                    .lathe(&tiers.map(|(r, y)| (r, y * height)), 5);
            });
        }
    });
    for root in 0..7 {
        let out = Quat::from_rotation_x(TAU * root as f32 / 7.0) * Vec3::Y * 4.5;
        let stump = axis + Vec3::X * (half_course_m + 6.0);
        model.lit(0x7a4622, 0.5).rod(stump, stump + out + Vec3::X * 2.0, [0.9, 0.1], 4);
    }
}
