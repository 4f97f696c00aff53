//! The stunts that are alive.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3, vec3};

use crate::creatures::{Lod, giants};
use crate::joints::CLAM_HINGE;
use crate::model::Model;
use crate::pieces::brush::{CREAM, GOLD, INK, RED};
use crate::solids::bearing;

/// A humpback, side on, with its blowhole at the origin and its flukes in the air to the right.
pub(super) fn whale(model: &mut Model) {
    let turn = Quat::from_rotation_y(FRAC_PI_2) * Quat::from_rotation_x(-0.2);
    model.placed(vec3(4.6, 0.45, 0.0), turn, 1.3, |model| giants::humpback(model, Lod::Near));
}

/// A fluted valve that fans out along +Z from its hinge, and bulges `bulge` upward.
fn valve(model: &mut Model, bulge: f32) {
    const FLUTES: usize = 10;
    let point = |flute: usize, out: f32, rise: f32| {
        let (sine, cosine) = libm::sincosf(PI * (0.08 + 0.84 * flute as f32 / FLUTES as f32));
        let ridge = if flute.is_multiple_of(2) { 0.22 } else { -0.22 };
        vec3(2.8 * cosine * out, bulge * rise + ridge * out, 3.6 * sine * out)
    };
    for flute in 0..FLUTES {
        let seam = |out, rise| [point(flute, out, rise), point(flute + 1, out, rise)];
        let ([a, b], [c, d], [e, f]) = (seam(0.6, 1.0), seam(0.85, 0.45), seam(1.0, 0.0));
        model.lit(if flute.is_multiple_of(2) { CREAM } else { 0xf0b8d8 }, 0.8);
        model.sheet(&[Vec3::ZERO, a, b]);
        model.sheet(&[a, c, d, b]);
        model.lit(0x8a2af0, 0.9).sheet(&[c, e, f, d]);
    }
}

pub(super) fn clam_bed(model: &mut Model, footing_m: f32) {
    model.shifted(CLAM_HINGE, |model| valve(model, -1.1));
    let outline = [(3.0, footing_m.min(-5.0)), (2.2, -3.6), (0.0, -3.5)];
    model.lit(0x8a5a7a, 0.3).mottle(0.2).lathe(&outline, 7);
}

pub(super) fn clam_lid(model: &mut Model) {
    valve(model, 1.1);
}

pub(super) fn pearl(model: &mut Model) {
    model.lit(0xffffff, 0.9).lump(Vec3::ZERO, Vec3::splat(0.85), 7, 3);
    for ray in 0..8 {
        model.placed(Vec3::ZERO, Quat::from_rotation_z(PI * ray as f32 / 4.0), 1.0, |model| {
            model.lit(GOLD, 1.0).face(&[vec3(-0.2, 1.0, 0.), vec3(0.2, 1.0, 0.), Vec3::Y * 2.0]);
        });
    }
}

/// A bald eagle that comes talons first, with its wings spread to the width of its box.
pub(super) fn eagle(model: &mut Model) {
    const PLUMAGE: u32 = 0x8a5226;
    model.flex = |point| point.x.abs() / 3.5;
    model.lit(PLUMAGE, 0.5).lump(Vec3::ZERO, vec3(0.65, 1.0, 0.7), 6, 2);
    model.lit(0xffffff, 0.85).lump(vec3(0.0, 1.1, 0.4), vec3(0.48, 0.52, 0.52), 6, 2);
    model.sheet(&[vec3(0.0, -0.4, -0.4), vec3(-1.0, -1.6, -1.0), vec3(1.0, -1.6, -1.0)]);
    model.lit(GOLD, 0.9).rod(vec3(0.0, 1.1, 0.8), vec3(0.0, 0.7, 1.4), [0.24, 0.0], 4);
    model.mirrored(|model| {
        model.lit(INK, 0.5).pip(vec3(0.24, 1.25, 0.82), 0.09);
        let (shoulder, wrist) = (vec3(0.4, 0.7, 0.0), vec3(2.0, 1.4, 0.2));
        model.lit(PLUMAGE, 0.5).sheet(&[
            shoulder,
            wrist,
            vec3(2.1, 0.0, -0.3),
            vec3(0.4, -0.5, -0.3),
        ]);
        model.lit(0xc8924a, 0.7).tape(shoulder + Vec3::Z * 0.2, wrist + Vec3::Z * 0.2, 0.16);
        for feather in 0..5 {
            let down = feather as f32;
            let root = wrist + vec3(0.0, -0.25 * down, -0.1 * down);
            let tip = vec3(3.6 - 0.04 * down * down, 1.8 - 0.5 * down, 0.0);
            model.lit(0x5e3418, 0.5).sheet(&[root, tip, root - Vec3::Y * 0.55]);
        }
        let foot = vec3(0.5, -1.4, 0.8);
        model.lit(GOLD, 0.9).spar(vec3(0.3, -0.6, 0.3), foot, 0.15);
        for x in [-0.35, 0.0, 0.35] {
            model.rod(foot, foot + vec3(x, -0.5, 0.3), [0.12, 0.0], 3);
        }
    });
}

/// The streaks that an eagle's stoop leaves, up to the top of its box.
pub(super) fn stoop(model: &mut Model) {
    for (streak, x) in [-3.3, -2.0, -0.8, 0.8, 2.0, 3.3].into_iter().enumerate() {
        model.lit(if streak % 5 == 0 { RED } else { CREAM }, 1.0);
        let foot_m = if streak % 5 == 0 { 0.0 } else { 3.5 };
        model.face(&[
            vec3(x - 0.16, foot_m, -0.6),
            vec3(x + 0.16, foot_m, -0.6),
            vec3(x, 9.0, -0.6),
        ]);
    }
}

/// A few of the swarm, round its middle.
pub(super) fn mayflies(model: &mut Model) {
    model.flex = |point| 1.8 * point.x.abs();
    for fly in 0..9 {
        let at = bearing(0.382 * fly as f32) * (0.9 + 0.2 * fly as f32)
            + Vec3::Y * model.dice.between(-1.7, 1.7);
        let heading = Quat::from_rotation_y(model.dice.between(-PI, PI));
        model.placed(at, heading, 1.45, |model| {
            model.lit(0x4a2a5a, 0.8).rod(Vec3::Z * 0.25, vec3(0.0, -0.45, -0.5), [0.14, 0.0], 3);
            model.mirrored(|model| {
                let wing = [Vec3::ZERO, vec3(0.6, 0.25, 0.15), vec3(0.3, 0.65, -0.2)];
                model.lit([0xc8ff4a, 0x5af0c8, 0xffffff][fly % 3], 1.0).sheet(&wing);
            });
        });
    }
}
