//! What stands about, and is stood on.

use glam::{Vec2, vec2, vec3};
use sockeye_draw::Rgba;

use super::Shape;
use super::brush::{Cladding, DARK, PROUD_M, Panel, RED, STEEL, WHITE, YELLOW, varied};
use crate::colour::{mix, shade};
use crate::model::Model;
use crate::props::{Joinery, spaced};

/// A ledge higher than this has its near edge marked.
const LEDGE_M: f32 = 0.45;

pub(super) fn block(model: &mut Model, shape: Shape) {
    let (whole, tile) = (shape.layer(0.0, shape.y, 0.0), Vec2::splat(shape.tile_m));
    model.tiles(Panel::top(whole), tile, |_, [column, row]| {
        varied(shape.colour, [column / 5, row / 5], 0.05)
    });
    for side in Panel::sides(whole) {
        model.tiles(side, tile * 1.4, |_, [column, row]| {
            varied(shade(shape.colour, 0.92), [(column + 2 * row) / 4, row], 0.05)
        });
    }
    if shape.y > LEDGE_M {
        model.stripes(Panel::sides(whole)[0].band(shape.y - 0.12, shape.y).proud(), YELLOW);
    }
}

pub(super) fn ice(model: &mut Model, shape: Shape) {
    let (whole, tile) = (shape.layer(0.0, shape.y, 0.0), Vec2::splat(shape.tile_m));
    model.tiles(Panel::top(whole), tile, |_, place| {
        varied(mix(shape.colour, WHITE, 0.6), place, 0.03)
    });
    for side in Panel::sides(whole) {
        model.tiles(side, tile * 1.3, |at, [column, row]| {
            let block = varied(shape.colour, [(column + row / 2) / 2, row / 2], 0.09);
            mix(shade(block, 0.95), WHITE, 0.35 * at.y / shape.y)
        });
        let (count, side) = (shape.count(side.size().x, 0.22), side.proud());
        for share in spaced(count, 0.5) {
            let top = side.corner + side.up + side.along * (0.5 + share);
            let (half, drop) =
                (side.along / (2.0 * count as f32), model.dice.between(0.08, 0.3).min(shape.y));
            model.paint(WHITE).glow(0.3).face(&[
                top - half,
                top - vec3(0.0, drop, 0.0),
                top + half,
            ]);
        }
    }
}

/// Doors side by side on its front, between two heights, each with a handle.
pub(super) fn doors(model: &mut Model, shape: Shape, [bottom, top]: [f32; 2], usual_m: f32) {
    let count = shape.count(2.0 * shape.x, usual_m);
    let (width, z) = (2.0 * shape.x / count as f32, shape.z + PROUD_M);
    for x in spaced(count, shape.x) {
        let middle = [x, bottom.midpoint(top), z];
        model.paint(shade(shape.colour, 1.1)).mottle(0.05).pane(middle, 0.88 * width, top - bottom);
        let handle = [x + 0.3 * width, bottom + 0.6 * (top - bottom), z];
        model.paint(STEEL).glow(0.2).stand(handle, [0.025, 0.18 * (top - bottom).min(0.8), 0.05]);
    }
}

pub(super) fn counter(model: &mut Model, shape: Shape) {
    let top = 0.94 * shape.y;
    model.paint(shade(shape.colour, 0.8)).clad(shape.layer(0.0, top, 0.0), 3.0 * shape.tile_m);
    doors(model, shape, [0.12 * top, 0.94 * top], 0.5);
    model
        .paint(Rgba::hex(0xe6cfa0))
        .mottle(0.03)
        .clad(shape.layer(top, shape.y, 0.0), shape.tile_m);
}

pub(super) fn fridge(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(shade(colour, 0.88)).clad(shape.layer(0.0, y, 0.0), 3.0 * shape.tile_m);
    doors(model, shape, [0.04 * y, 0.64 * y], 2.0 * x);
    doors(model, shape, [0.66 * y, 0.98 * y], 2.0 * x);
    for (across, up, note) in
        [(-0.4, 0.5, YELLOW), (0.1, 0.42, RED), (-0.2, 0.82, Rgba::hex(0x58b0f0))]
    {
        model.paint(note).pane([across * x, up * y, z + 2.0 * PROUD_M], 0.3 * x, 0.08 * y);
    }
}

pub(super) fn lockers(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(shade(colour, 0.7)).clad(shape.layer(0.0, y, 0.0), 3.0 * shape.tile_m);
    doors(model, shape, [0.05 * y, 0.97 * y], 0.4);
    let count = shape.count(2.0 * x, 0.4);
    for across in spaced(count, x) {
        for slot in [0.82, 0.86, 0.9] {
            model.paint(DARK).pane(
                [across, slot * y, z + 2.0 * PROUD_M],
                1.1 * x / count as f32,
                0.012 * y,
            );
        }
    }
}

/// The thing's colour is that of its boxes.
pub(super) fn rack(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let (shelves, bays) = (shape.count(y, 0.65), shape.count(2.0 * x, 1.5));
    for post in 0..=bays {
        let across = (x - 0.03) * (2.0 * post as f32 / bays as f32 - 1.0);
        for along in [0.03 - z, z - 0.03] {
            model.paint(Rgba::hex(0x2f62c0)).stand([across, 0.0, along], [0.06, y, 0.06]);
        }
    }
    let (pitch, boxes) = (y / shelves as f32, shape.count(2.0 * x, 0.48));
    for level in (0..shelves).map(|shelf| (shelf as f32 + 0.15) * pitch) {
        model.paint(Rgba::hex(0xf07a2a)).slab(shape.layer(level - 0.1 * pitch, level, 0.01));
        for across in spaced(boxes, x - 0.06) {
            let (fill, high) = (model.dice.unit(), pitch * model.dice.between(0.45, 0.8));
            let (wide, deep) = (x / boxes as f32 * (1.3 + 0.5 * fill), 1.7 * z);
            if fill > 0.14 {
                let own = shade(colour, model.dice.between(0.82, 1.08));
                model.paint(own).stand([across, level, 0.0], [wide, high, deep]);
                let label = if fill > 0.6 { RED } else { Rgba::hex(0x2f62c0) };
                model.paint(label).pane(
                    [across, level + 0.55 * high, deep / 2.0 + PROUD_M],
                    0.55 * wide,
                    0.3 * high,
                );
            }
        }
    }
}

/// A leg at each corner, up to `top_m`.
pub(super) fn legs(model: &mut Model, shape: Shape, top_m: f32) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let at = corner * (vec2(shape.x, shape.z) - 0.06);
        model.paint(STEEL).stand([at.x, 0.0, at.y], [0.05, top_m, 0.05]);
    }
}

/// With a checked cloth.
pub(super) fn table(model: &mut Model, shape: Shape) {
    legs(model, shape, shape.y - 0.06);
    let top = shape.layer(shape.y - 0.1, shape.y, 0.0);
    for panel in Panel::sides(top).into_iter().chain([Panel::top(top)]) {
        model.tiles(panel, Vec2::splat(0.6 * shape.tile_m), |_, [column, row]| {
            mix(WHITE, shape.colour, (column % 2 + row % 2) as f32 * 0.42)
        });
    }
}

pub(super) fn chair(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    legs(model, shape, 0.5 * y);
    model.paint(colour).slab(shape.layer(0.47 * y, 0.53 * y, 0.0));
    model.slab([vec3(-x, 0.74 * y, z - 0.04), vec3(x, y, z)]);
    model.mirrored(|model| {
        model.paint(STEEL).stand([0.75 * x, 0.53 * y, z - 0.02], [0.035, 0.25 * y, 0.03]);
    });
}
