//! What hums, heats and moves.

use glam::{Vec2, Vec3, vec3};
use sockeye_draw::Rgba;

use super::Shape;
use super::brush::{Cladding, DARK, PROUD_M, Panel, RED, STEEL, WHITE, YELLOW};
use super::furniture::{doors, legs};
use crate::colour::{mix, shade};
use crate::model::Model;
use crate::props::{Joinery, spaced};
use crate::solids::{bearing, circle};

const PILOT_LIGHTS: [u32; 3] = [0x5cff7a, 0xffd23c, 0xff4a3c];
const EMBER: Rgba = Rgba::hex(0xff5a1e);

/// Its dials are on its front, and its vents on its sides, so that it looks well however it is turned.
pub(super) fn machine(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let whole = shape.layer(0.0, y, 0.0);
    model.paint(colour).mottle(0.015).clad(whole, 2.0 * shape.tile_m);
    for side in Panel::sides(whole) {
        model.stripes(side.band(0.0, 0.1_f32.min(0.1 * y)).proud(), YELLOW);
    }
    let (face, unit) = (z + PROUD_M, x.min(0.4 * y));
    model.paint(DARK).pane([0.0, 0.76 * y, face], 1.76 * x, 0.34 * y);
    for across in spaced(shape.count(2.0 * x, 0.5), 0.85 * x) {
        dial(model, vec3(across, 0.81 * y, face + PROUD_M), 0.2 * unit);
    }
    for (light, across) in spaced(shape.count(2.0 * x, 0.17), 0.8 * x).enumerate() {
        let lit = Rgba::hex(PILOT_LIGHTS[light * light % 7 % 3]);
        model.paint(lit).glow(1.0).pane([across, 0.64 * y, face + PROUD_M], 0.1 * unit, 0.1 * unit);
    }
    doors(model, shape, [0.14 * y, 0.54 * y], 0.6);
    model.mirrored(|model| {
        model.turned(std::f32::consts::FRAC_PI_2, |model| {
            for up in spaced(5, 0.14 * y) {
                model.paint(shade(colour, 0.5)).pane(
                    [0.0, 0.42 * y + up, x + PROUD_M],
                    1.3 * z,
                    0.026 * y,
                );
            }
            dial(model, vec3(0.0, 0.78 * y, x + PROUD_M), 0.4 * z.min(0.3 * y));
        });
    });
    model.paint(Rgba::hex(0xffa02a)).glow(0.9).spun(
        [0.6 * x, y, 0.0],
        &[(0.06, 0.0), (0.05, 0.1), (0.0, 0.13)],
        6,
    );
}

fn dial(model: &mut Model, middle: Vec3, radius_m: f32) {
    model.paint(WHITE).glow(0.6).disc(middle, radius_m);
    let way = Vec2::from_angle(model.dice.between(0.4, 2.7));
    let needle = [-0.16 * way.perp(), 0.9 * way, 0.16 * way.perp()];
    model
        .paint(RED)
        .glow(0.5)
        .face(&needle.map(|point| middle + (point * radius_m).extend(PROUD_M)));
}

/// A silo with hoops, a gauge and a wheel.
pub(super) fn vat(model: &mut Model, shape: Shape) {
    const SIDES: usize = 12;
    let Shape { x, y, colour, .. } = shape;
    let (shoulder, hoops) = ((y - 0.35 * x).max(0.6 * y), shape.count(y, 0.7));
    model.paint(DARK).lathe(&[(0.9 * x, 0.0), (0.9 * x, 0.08 * shoulder)], SIDES);
    for hoop in 0..hoops {
        let [from, to] =
            [hoop, hoop + 1].map(|at| shoulder * (0.08 + 0.92 * at as f32 / hoops as f32));
        let band = 0.08 * (to - from);
        model.paint(colour).lathe(&[(0.97 * x, from), (0.97 * x, to - band)], SIDES);
        model
            .paint(STEEL)
            .lathe(&[(0.97 * x, to - band), (x, to - band), (x, to), (0.97 * x, to)], SIDES);
    }
    let dome =
        [(0.97 * x, shoulder), (0.65 * x, shoulder + 0.7 * (y - shoulder)), (0.2 * x, y), (0.0, y)];
    model.paint(shade(colour, 1.08)).lathe(&dome, SIDES);
    model.paint(STEEL).hang([0.0, 0.5 * y - 0.17 * x, 0.95 * x], [0.4 * x, 0.34 * x, 0.14 * x]);
    dial(model, vec3(0.0, 0.5 * y, 1.02 * x + PROUD_M), 0.14 * x);
    let hub = vec3(0.0, 0.24 * y, 1.1 * x);
    model.paint(STEEL).rod(hub.with_z(0.9 * x), hub, [0.05 * x; 2], 5);
    let rim = |spoke: usize| {
        let round = bearing(spoke as f32 / 6.0) * 0.2 * x;
        hub + vec3(round.x, round.z, 0.0)
    };
    for spoke in 0..6 {
        model.paint(RED).wire(rim(spoke).into(), rim(spoke + 1).into(), 0.03 * x);
        model.wire(hub.into(), rim(spoke).into(), 0.015 * x);
    }
}

/// Its top glows with rings, so that it is plainly no place to lie.
pub(super) fn hob(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let whole = shape.layer(0.0, y, 0.0);
    for side in Panel::sides(whole) {
        model.tiles(side, Vec2::splat(3.0 * shape.tile_m), |_, _| STEEL);
    }
    model
        .tiles(Panel::top(whole), Vec2::splat(2.0 * shape.tile_m), |_, _| mix(colour, EMBER, 0.06));
    doors(model, Shape { colour, ..shape }, [0.1 * y, 0.75 * y], 0.7);
    let counts = [x, z].map(|half| shape.count(2.0 * half, 0.55));
    let radius = 0.8 * (x / counts[0] as f32).min(z / counts[1] as f32);
    for (across, along) in spaced(counts[0], x)
        .flat_map(|across| spaced(counts[1], z).map(move |along| (across, along)))
    {
        let heat = model.dice.unit();
        model.at([across, y + PROUD_M, along], radius, |model| {
            for (outer, inner, hotter) in [(1.0, 0.78, 0.0), (0.58, 0.34, 0.45)] {
                let ember = mix(shade(EMBER, 0.75 + 0.25 * heat), YELLOW, hotter * heat);
                model.paint(ember).glow(1.0).loft(&[circle(outer, 0.0, 8), circle(inner, 0.0, 8)]);
            }
        });
    }
}

/// Its treads move, so they are drawn apart.
pub(super) fn belt(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let bed = shape.layer((y - 0.18).max(0.0), y, 0.0);
    legs(model, shape, bed[0].y);
    model.tiles(Panel::top(bed), Vec2::splat(shape.tile_m), |_, _| colour);
    for side in Panel::sides(bed) {
        model.tiles(side, Vec2::splat(3.0 * shape.tile_m), |_, _| STEEL);
    }
    model.mirrored(|model| {
        model.stripes(
            Panel {
                corner: vec3(x, y + PROUD_M, z),
                along: Vec3::NEG_Z * 2.0 * z,
                up: Vec3::NEG_X * 0.06,
            },
            YELLOW,
        );
        model.turned(std::f32::consts::FRAC_PI_2, |model| {
            for along in spaced(shape.count(2.0 * z, 0.4), z) {
                model.paint(DARK).disc(vec3(along, y - 0.09, x + PROUD_M), 0.055);
            }
        });
    });
}

pub(super) fn scale(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let plate = (y - 0.06).max(0.5 * y);
    model.paint(Rgba::hex(0x3a5f9e)).clad(shape.layer(0.0, plate, 0.02), 3.0 * shape.tile_m);
    model.paint(colour).mottle(0.02).clad(shape.layer(plate, y, 0.0), shape.tile_m);
    model.at([0.0, y + PROUD_M, 0.0], x.min(z), |model| {
        model.paint(RED).glow(0.4).loft(&[circle(0.85, 0.0, 16), circle(0.72, 0.0, 16)]);
        let flat = glam::Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2);
        model
            .placed(Vec3::ZERO, flat, 1.0, |model| model.legend("kg", Vec3::ZERO, [1.0, 0.6], RED));
    });
}

pub(super) fn ram(model: &mut Model, shape: Shape) {
    let whole = shape.layer(0.0, shape.y, 0.0);
    let mut top = Panel::top(whole);
    if shape.z > shape.x {
        top = Panel { corner: top.corner + top.along, along: top.up, up: -top.along };
    }
    for panel in Panel::sides(whole).into_iter().chain([top]) {
        model.stripes(panel, shape.colour);
    }
}
