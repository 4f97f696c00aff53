//! The stunts that swing from a gantry over the course.

use glam::{Vec3, vec3};
use sockeye_stages::Body;

use crate::joints::GANTRY_M;
use crate::model::Model;
use crate::pieces::brush::{CREAM, GOLD, INK, RED};
use crate::solids::bearing;

/// What something hangs by: upright lines 1 m long, to be stretched.
pub(super) fn lines(model: &mut Model, across_m: &[f32], radius: f32, colour: u32) {
    for &x in across_m {
        model.lit(colour, 0.6).rod(vec3(x, 0.0, 0.0), vec3(x, 1.0, 0.0), [radius; 2], 5);
    }
}

/// A lattice girder on two pairs of legs.
fn truss(model: &mut Model, half_span_m: f32, footing_m: f32, colour: u32) {
    const BAYS: usize = 6;
    model.lit(colour, 0.55).mirrored(|model| {
        let top = vec3(half_span_m, GANTRY_M + 2.0, 0.0);
        for z in [-3.0, 3.0] {
            model.spar(vec3(half_span_m, 0.0, z), top, 0.5);
            model.spar(vec3(half_span_m, footing_m, z), vec3(half_span_m, 0.0, z), 0.5);
        }
        for y in [GANTRY_M, top.y] {
            model.spar(vec3(0.0, y, 0.0), vec3(half_span_m + 2.0, y, 0.0), 0.36);
        }
        let joint = |bay: usize| {
            vec3(half_span_m * bay as f32 / BAYS as f32, GANTRY_M + 2.0 * (bay % 2) as f32, 0.0)
        };
        (0..BAYS).for_each(|bay| model.tape(joint(bay), joint(bay + 1), 0.18));
    });
}

pub(super) fn crane(model: &mut Model, half_span_m: f32, footing_m: f32) {
    truss(model, half_span_m, footing_m, 0xffb81c);
    let cab = vec3(half_span_m - 3.0, GANTRY_M - 1.5, 0.0);
    model.lit(CREAM, 0.6).brick(cab, vec3(1.6, 1.2, 1.3));
    model.lit(0x24558f, 0.8).brick(cab + vec3(-0.3, 0.2, 0.1), vec3(1.4, 0.55, 1.4));
    let peak = vec3(0.0, GANTRY_M + 7.0, 0.0);
    model.lit(0xffb81c, 0.55).spar(peak.with_y(GANTRY_M), peak, 0.4);
    model.mirrored(|model| model.tape(peak, vec3(half_span_m, GANTRY_M + 2.0, 0.0), 0.12));
    model.lit(RED, 1.0).pip(peak, 0.7);
}

pub(super) fn container(model: &mut Model, body: Body) {
    let half = vec3(body.half_width_m, (body.high_m - body.low_m) / 2.0 - 0.25, 1.2);
    model.lit(0xe03a1e, 0.6).brick(Vec3::Y * (body.low_m + half.y), half);
    for rib in 0..8 {
        let x = half.x * (rib as f32 - 3.5) / 4.0;
        model.lit(0x98240f, 0.6).rod(vec3(x, body.low_m, 1.2), vec3(x, 2.1, 1.2), [0.14; 2], 3);
        model.lit(if rib % 2 == 0 { GOLD } else { INK }, 0.8);
        model.brick(vec3(x, body.high_m - 0.25, 0.0), vec3(half.x / 8.0, 0.25, 1.3));
    }
    model.lit(CREAM, 0.8).brick(vec3(0.0, 1.1, 1.3), vec3(1.3, 0.35, 0.15));
}

pub(super) fn feed_gantry(model: &mut Model, half_span_m: f32, footing_m: f32) {
    truss(model, half_span_m, footing_m, 0x1f5fb8);
    let silo = [(0.5, 0.0), (2.4, 2.4), (2.4, 3.6), (2.4, 4.6), (2.4, 5.8), (0.0, 7.0)];
    model.shifted(Vec3::Y * GANTRY_M, |model| model.banded(&silo, 8, &[0x2f9fe8, CREAM]));
}

/// One handful, in a level disc as wide as the box.
pub(super) fn pellets(model: &mut Model, body: Body) {
    for pellet in 0..12 {
        let out = body.half_width_m * ((pellet as f32 + 0.5) / 12.0).sqrt();
        let at = bearing(0.382 * pellet as f32) * vec3(out, 0.0, 0.5 * out);
        let at = at + model.scatter(Vec3::Y * 0.6);
        model.lit(if pellet % 2 == 0 { 0xd8481a } else { 0xffc84a }, 0.9).pip(at, 0.45);
    }
}

/// Vermilion posts and beams under a tiled roof with turned-up ends.
pub(super) fn belfry(model: &mut Model, half_span_m: f32, footing_m: f32) {
    model.mirrored(|model| {
        let top = vec3(half_span_m - 0.8, GANTRY_M + 2.0, 0.0);
        model.lit(0xe8401c, 0.6).rod(vec3(half_span_m, footing_m, 0.0), top, [0.9, 0.65], 6);
        let half_beam = vec3(0.5 * (half_span_m + 1.5), 0.45, 0.4);
        model.brick(vec3(half_beam.x, GANTRY_M, 0.0), half_beam);
        model.lit(GOLD, 0.8).pip(vec3(half_span_m + 1.6, GANTRY_M, 0.0), 0.6);
        let section = |share: f32| {
            let (x, y) = (share * (half_span_m + 3.5), top.y + 1.8 * share.powi(4));
            vec![vec3(x, y, 2.4), vec3(x, y, -2.4), vec3(x, y + 2.0 - 1.2 * share, 0.0)]
        };
        model.lit(0x2f4a52, 0.4).mottle(0.08).closed_loft(&[0.0, 0.5, 0.8, 1.0].map(section));
    });
    model.lit(GOLD, 0.8).brick(Vec3::Y * (GANTRY_M + 1.1), vec3(0.9, 0.9, 0.5));
}

/// From its crown.
pub(super) fn bell(model: &mut Model) {
    const BRONZE: u32 = 0x1f5a52;
    const PATINA: u32 = 0x3fb89a;
    let outline = [
        (0.0, -3.2),
        (2.3, -4.2),
        (2.0, -3.6),
        (1.9, -3.1),
        (1.8, -1.9),
        (1.75, -1.5),
        (1.4, -0.5),
        (0.0, 0.0),
    ];
    model.banded(&outline, 10, &[INK, GOLD, PATINA, BRONZE, PATINA, BRONZE, PATINA]);
    model.lit(CREAM, 0.9).pip(vec3(0.0, -2.5, 1.75), 0.45);
}
