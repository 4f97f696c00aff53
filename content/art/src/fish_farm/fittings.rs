//! Bars, grates, signs and paint.

use glam::vec3;

use super::Shape;
use super::brush::{Cladding, PROUD_M, WHITE};
use crate::colour::shade;
use crate::model::Model;
use crate::props::{Joinery, spaced};

/// Closer low down than high up, so that they look fish-proof and still let the camera see.
pub(super) fn bars(model: &mut Model, shape: Shape) {
    const CLOSE_M: f32 = 1.0;
    let Shape { x, y, colour, .. } = shape;
    for (bar, across) in spaced(shape.count(2.0 * x, 0.15), x).enumerate() {
        let top = if bar % 4 == 2 { y } else { y.min(CLOSE_M) };
        model.paint(colour).glow(0.15).wire([across, 0.0, 0.0], [across, top, 0.0], 0.013);
    }
    for up in [0.0, y.min(CLOSE_M) - 0.04, y - 0.04] {
        model.paint(shade(colour, 0.9)).glow(0.15).hang([0.0, up, 0.0], [2.0 * x, 0.04, 0.04]);
    }
    model.mirrored(|model| {
        model.stand([x - 0.02, 0.0, 0.0], [0.04, y, 0.05]);
    });
}

/// Its bars run the short way, and are sparse, since the fish must be seen under them.
pub(super) fn grate(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let turn = if x > z { std::f32::consts::FRAC_PI_2 } else { 0.0 };
    let (short, long) = (x.min(z), x.max(z));
    model.turned(turn, |model| {
        for along in spaced(shape.count(2.0 * long, 0.2), long) {
            model.paint(colour).stand([0.0, 0.6 * y, along], [2.0 * short, 0.4 * y, 0.016]);
        }
    });
}

pub(super) fn sign(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(WHITE).glow(0.3).slab(shape.layer(0.0, y, 0.0));
    model.paint(colour).glow(0.5).pane([0.0, y / 2.0, z + PROUD_M], 2.0 * x - 0.12 * y, 0.88 * y);
}

pub(super) fn arrow(model: &mut Model, shape: Shape) {
    let at = |across: f32, along: f32| vec3(across * shape.x, 2.0 * PROUD_M, along * shape.z);
    model.paint(shape.colour).glow(0.4).face(&[at(-1.0, 0.0), at(1.0, 0.0), at(0.0, -1.0)]);
    model.face(&[at(-0.4, 1.0), at(0.4, 1.0), at(0.4, 0.0), at(-0.4, 0.0)]);
}
