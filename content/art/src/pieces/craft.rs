//! What is made to float: the ferry, crab-pot floats and buoys.

use glam::{Vec3, vec3};
use sockeye_stages::Shape;

use super::brush::{CREAM, GOLD, INK, NAVY, RED};
use crate::joints::FLOATS_M;
use crate::model::Model;

/// Double-ended, so that it can go to and fro without swinging out of its box.
pub(super) fn ferry(model: &mut Model) {
    let plan = [(1.0, 0.0), (0.7, -0.85), (0.0, -1.0), (-0.7, -0.85)];
    let seam = |length: f32, beam: f32, y: f32, sheer: f32| -> Vec<Vec3> {
        let points = plan.iter().copied().chain(plan.iter().map(|&(x, z)| (-x, -z)));
        points.map(|(x, z): (f32, f32)| vec3(x * length, y + sheer * x * x, z * beam)).collect()
    };
    let seams = [
        seam(4.6, 1.3, -0.8, 0.0),
        seam(5.4, 1.85, 0.2, 0.0),
        seam(5.9, 2.0, 1.0, 0.6),
        seam(6.0, 2.0, 1.3, 0.6),
    ];
    for (pair, colour) in seams.windows(2).zip([INK, RED, CREAM]) {
        model.lit(colour, 0.55).loft(pair);
    }
    model.lit(INK, 0.3).face(&seams[0].iter().rev().copied().collect::<Vec<_>>());
    model.lit(0xb98a52, 0.4).face(&seam(5.8, 1.95, 1.1, 0.0));
    model.lit(CREAM, 0.6).block(vec3(-3.2, 1.1, -1.3), vec3(3.2, 2.7, 1.3));
    model.lit(GOLD, 0.6).brick(Vec3::Y * 2.85, vec3(3.7, 0.17, 1.6));
    model.banded(&[(0.6, 3.0), (0.55, 3.6), (0.55, 3.9), (0.0, 3.9)], 6, &[RED, INK, INK]);
    model.mirrored(|model| {
        for x in [0.75, 2.25] {
            model.lit(NAVY, 0.6).block(vec3(x - 0.5, 1.8, -1.4), vec3(x + 0.5, 2.5, 1.4));
            model.lit(INK, 0.3).pip(vec3(1.5 * x, 0.7, 1.95), 0.4);
        }
        let top = vec3(5.2, 3.2, 0.0);
        model.lit(CREAM, 0.6).rod(top.with_y(1.2), top, [0.09; 2], 3);
        model.lit(GOLD, 1.0).pip(top, 0.3);
    });
}

pub(super) fn floats(model: &mut Model) {
    model.lit(GOLD, 0.7).rod(Vec3::Y * 0.3, vec3(0.0, 0.3, -FLOATS_M), [0.11; 2], 3);
    for (share, colour) in [(0.17, 0xff2a6a), (0.5, CREAM), (0.83, 0xff2a6a)] {
        model.lit(colour, 0.7).lump(
            vec3(0.0, 0.15, -share * FLOATS_M),
            vec3(0.52, 0.72, 0.56),
            5,
            2,
        );
    }
    let top = vec3(0.0, 2.2, -0.5 * FLOATS_M);
    model.lit(INK, 0.3).rod(top.with_y(0.7), top, [0.06; 2], 3);
    model.lit(GOLD, 1.0).sheet(&[top, top - Vec3::Y * 1.0, top + vec3(0.0, -0.5, 1.5)]);
}

pub(super) fn buoy(model: &mut Model, shape: &Shape) {
    let outline = [(0.0, -0.8), (1.05, 0.3), (0.6, 1.2), (0.4, 1.8), (0.0, 3.0)];
    for (band, colour) in outline.windows(2).zip([RED, RED, CREAM, RED]) {
        model.lit(colour, 0.8).lathe(band, 5);
    }
    let (layers, gap_m) = (shape.layers.get(), shape.layer_gap_m.get());
    let foot = Vec3::NEG_Y * (layers as f32 * gap_m + 2.0);
    model.lit(CREAM, 0.8).rod(foot, Vec3::ZERO, [0.0, 0.14], 3);
    for layer in 1..=layers {
        model.shifted(Vec3::NEG_Y * layer as f32 * gap_m, |model| {
            let half_m = 0.3 * gap_m;
            model.lit(RED, 1.0).lathe(&[(0.0, -half_m), (0.9, 0.0), (0.0, half_m)], 3);
        });
    }
}
