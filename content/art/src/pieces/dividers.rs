//! What stands between a fork's lanes. Each fills the rules' wedge from the bed up.

use glam::{Quat, Vec3, vec3};
use sockeye_stages::{Divider, Stage};

use super::brush::{CREAM, GOLD, INK, RED};
use super::wedge::{half_width_m, strake};
use super::{footing_m, ship};
use crate::model::Model;
use crate::solids::bearing;

/// The share of the half width and the height of a seam, and the colour of the strip below it.
type Seam = (f32, f32, u32);

pub(super) fn divider(model: &mut Model, stage: &Stage) {
    let Some(divider) = stage.fork.map(|fork| fork.divider) else { return };
    let footing_m = footing_m(stage);
    let mut bank =
        |seams: &[Seam], rough, glow| bank(model, divider, footing_m, seams, rough, glow);
    match divider {
        Divider::CruiseShip => return ship::ship(model, &stage.course),
        Divider::SeaStacks => {
            bank(&[(1.0, 0.4, 0x2c3038), (0.7, 1.8, 0x3e434c), (0.0, 2.6, 0x555b62)], 0.4, 0.2);
            along(model, divider, 5, stack);
        }
        Divider::Currents => {
            let seams = [(1.0, -6.0, 0x1a2450), (1.0, 2.0, 0x2a3878), (0.0, 6.0, 0x3fd0c8)];
            bank(&seams, 0.4, 0.7);
            along(model, divider, 9, crystal);
        }
        Divider::GravelBar => {
            bank(&[(1.0, 0.1, 0x6f6a60), (0.7, 1.0, 0xa8a08c), (0.0, 1.6, 0xd2c8ac)], 0.2, 0.3);
            along(model, divider, 9, drift);
        }
        Divider::Pier => {
            let seams = [(1.0, 1.4, 0x6a7078), (1.0, 2.0, GOLD), (0.0, 2.0, 0xb8b4a8)];
            bank(&seams, 0.0, 0.4);
            along(model, divider, 6, lamp);
        }
        Divider::Reef => {
            bank(&[(1.0, 0.2, 0x9a4a7a), (0.7, 1.0, 0xf08a8a), (0.0, 1.4, 0xffe0b8)], 0.35, 0.4);
            along(model, divider, 8, sea_fan);
        }
        Divider::Iceberg => {
            let seams = [(1.0, 1.0, 0x35a6e0), (0.9, 7.0, 0xa8e4fa), (0.45, 12.0, 0xe0f6ff)];
            bank(&[&seams[..], &[(0.0, 17.0, 0xffffff)]].concat(), 0.35, 0.55);
        }
        Divider::Island => {
            bank(&[(1.0, 0.3, 0x6a5238), (0.85, 1.2, 0xb89a62), (0.0, 2.0, 0x6fa83a)], 0.2, 0.25);
            along(model, divider, 5, tree);
        }
        Divider::Logjam => {
            bank(&[(1.0, 0.3, 0x3f2c1e), (0.0, 1.6, 0x5a3e28)], 0.3, 0.25);
            along(model, divider, 12, logs);
        }
    }
    nose_marker(model);
}

fn bank(model: &mut Model, kind: Divider, footing_m: f32, seams: &[Seam], rough: f32, glow: f32) {
    let stations = (0..=10).map(|station| station as f32 * kind.length_m() as f32 / 10.0);
    let foot = |z: f32| vec3(half_width_m(kind, z), footing_m, -z);
    let mut low: Vec<_> = stations.clone().map(foot).collect();
    for &(share, height_m, colour) in seams {
        let point = |z: f32| {
            let half_m = half_width_m(kind, z);
            // What is rough also slopes down to its nose.
            let rise = if rough > 0.0 { 0.3 + 1.4 * half_m / kind.width_m() } else { 1.0 };
            vec3(
                half_m * share,
                height_m * rise * (1.0 + rough * model.dice.between(-1.0, 1.0)),
                -z,
            )
        };
        let high: Vec<_> = stations.clone().map(point).collect();
        strake(model.lit(colour, glow).mottle(0.1), &low, &high);
        low = high;
    }
}

/// Stands `count` things down the middle, each turned at random and told how much room it has.
fn along(model: &mut Model, divider: Divider, count: usize, draw: fn(&mut Model, f32)) {
    for index in 0..count {
        let z = 8.0 + (divider.length_m() as f32 - 12.0) * index as f32 / (count - 1) as f32;
        let turn = Quat::from_rotation_y(model.dice.between(-0.6, 0.6));
        model.placed(Vec3::NEG_Z * z, turn, 1.0, |model| draw(model, half_width_m(divider, z)));
    }
}

/// A striped post, since the nose itself is too thin to see.
fn nose_marker(model: &mut Model) {
    let outline = [(0.6, -1.0), (0.55, 1.2), (0.5, 2.2), (0.45, 3.2), (0.4, 4.2), (0.0, 4.8)];
    model.shifted(Vec3::NEG_Z, |model| model.banded(&outline, 5, &[GOLD, INK]));
}

fn stack(model: &mut Model, room_m: f32) {
    let height_m = room_m * model.dice.between(2.4, 4.2);
    let outline = [(0.95, 0.0), (0.7, 0.35), (0.78, 0.6), (0.5, 0.92), (0.42, 1.0), (0.0, 1.04)]
        .map(|(radius, up)| (radius * room_m, up * height_m));
    model.lit(0x4c505a, 0.2).mottle(0.22).lathe(&outline[..4], 6);
    model.lit(0xe8e8dc, 0.3).mottle(0.1).lathe(&outline[3..5], 6);
    model.lit(0x5a8a48, 0.2).lathe(&outline[4..], 6);
}

fn crystal(model: &mut Model, room_m: f32) {
    let tip = vec3(0.0, model.dice.between(7.0, 11.0), 0.0);
    model.lit(0x7af0e0, 0.9).mottle(0.25).rod(Vec3::Y * 2.0, tip, [0.6 * room_m, 0.0], 4);
}

fn drift(model: &mut Model, room_m: f32) {
    let at = model.scatter(vec3(0.4 * room_m, 0.0, 1.0)) + Vec3::Y * 1.3;
    model.lit(0x7c7f86, 0.25).mottle(0.15).lump(at, vec3(0.4, 0.35, 0.45) * room_m, 5, 2);
    let tip = vec3(-at.x, model.dice.between(2.0, 4.0), -4.0);
    model.lit(0xe6dcc6, 0.35).rod(vec3(at.x, 0.9, 2.0), tip, [0.45, 0.2], 4);
}

fn lamp(model: &mut Model, room_m: f32) {
    model.lit(0x30363f, 0.3).spar(Vec3::Y * 2.0, Vec3::Y * 7.0, 0.16);
    model.lit(0xffd98a, 1.0).pip(Vec3::Y * 7.3, 0.65);
    model.mirrored(|model| {
        model.shifted(vec3(0.7 * room_m, 2.0, 0.0), |model| {
            model.banded(&[(0.3, 0.0), (0.3, 0.7), (0.45, 0.8), (0.0, 1.1)], 4, &[CREAM, RED, RED]);
        });
    });
}

fn sea_fan(model: &mut Model, room_m: f32) {
    let colour = [0xff4f8a, 0xffa52a, 0xa868f0, 0x3fe0c0][model.dice.below(4) as usize];
    model.lit(colour, 0.5).mottle(0.15).lump(Vec3::Y * 1.3, vec3(0.6, 0.4, 0.6) * room_m, 5, 2);
    for branch in 0..5 {
        let up = Vec3::Y * model.dice.between(3.5, 6.0);
        model.rod(Vec3::Y, bearing(branch as f32 / 5.0) * 0.75 * room_m + up, [0.55, 0.12], 3);
    }
}

fn tree(model: &mut Model, room_m: f32) {
    let top = Vec3::Y * room_m * model.dice.between(1.6, 2.2);
    model.lit(0x6a4a2e, 0.2).rod(Vec3::Y, top, [0.5, 0.3], 4);
    let colour = [0x7fb83a, 0xb8c23a, 0x5a9a3a][model.dice.below(3) as usize];
    model.lit(colour, 0.25).mottle(0.15).lump(top, vec3(0.9, 0.85, 0.9) * room_m, 6, 3);
}

fn logs(model: &mut Model, room_m: f32) {
    for tier in 0..3 {
        let middle = Vec3::Y * (0.9 + 0.8 * tier as f32);
        let reach = model.scatter(vec3(0.8 * room_m, 0.6 * (1 + tier) as f32, 0.0)).with_z(2.8);
        let colour = [0x8a5a34, 0xd8c4a0, 0xa87848][tier];
        model.lit(colour, 0.3).rod(middle - reach, middle + reach, [0.5; 2], 5);
        for end in [reach, -reach] {
            model.lit(0xf0d8a0, 0.4).rod(middle + end, middle + end * 1.05, [0.5, 0.0], 5);
        }
    }
}
