//! Stores and small things, most of which can be knocked over.

use glam::{Vec3, vec3};
use sockeye_draw::Rgba;

use super::Shape;
use super::brush::{Cladding, DARK, PROUD_M, Panel, RED, STEEL, WHITE, YELLOW};
use crate::colour::{mix, shade};
use crate::model::Model;
use crate::props::{Joinery, spaced};

/// Bands of a solid of revolution, each of its colour and up to a radius and height given as shares.
fn turned(model: &mut Model, shape: Shape, sides: usize, bands: &[(Rgba, f32, f32)]) {
    let mut from = (0.0, 0.0);
    for &(colour, radius, height) in bands {
        let to = (radius * shape.x, height * shape.y);
        model.paint(colour).lathe(&[from, to], sides);
        from = to;
    }
}

/// Only the sacks on its outside are drawn.
pub(super) fn sacks(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let counts = [shape.count(2.0 * x, 0.72), shape.count(y, 0.22), shape.count(2.0 * z, 0.5)];
    let half = vec3(x, y / 2.0, z) / Vec3::from(counts.map(|count| count as f32));
    model
        .paint(shade(colour, 0.45))
        .clad(shape.layer(0.0, y - half.y, 0.4 * half.min_element()), 4.0 * shape.tile_m);
    for (column, across) in spaced(counts[0], x).enumerate() {
        for (layer, up) in spaced(counts[1], y / 2.0).enumerate() {
            for (row, along) in spaced(counts[2], z).enumerate() {
                let [is_right, is_top, is_front] =
                    [(column, 0), (layer, 1), (row, 2)].map(|(at, axis)| at + 1 == counts[axis]);
                if is_right || is_top || is_front || column == 0 || row == 0 {
                    let middle = vec3(across, up + y / 2.0, along)
                        + model.scatter(half * vec3(0.06, 0.0, 0.06));
                    let own = shade(colour, model.dice.between(0.88, 1.06));
                    model.at(middle.into(), 1.0, |model| sack(model, half, own, is_top));
                }
            }
        }
    }
}

fn sack(model: &mut Model, half: Vec3, colour: Rgba, is_top: bool) {
    let ring = |inset: f32, up: f32| {
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        let [x, z] = [half.x, half.z].map(|half_m| half_m - inset * half.min_element());
        corners.map(|(right, near)| vec3(right * x, up * half.y, near * z)).to_vec()
    };
    model.paint(colour).loft(&[ring(0.6, -1.0), ring(0.0, 0.0), ring(0.6, 1.0)]);
    if is_top {
        model.face(&ring(0.6, 1.0));
        // The maker's mark: a fish.
        let at = |x: f32, z: f32| vec3(x * half.x, half.y + PROUD_M, z * half.z);
        model.paint(mix(colour, Rgba::hex(0x2f62a0), 0.7));
        model.face(&[at(-0.5, 0.0), at(-0.15, 0.32), at(0.3, 0.0), at(-0.15, -0.32)]);
        model.face(&[at(0.25, 0.0), at(0.5, 0.28), at(0.5, -0.28)]);
    }
}

pub(super) fn pallet(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let boards = shape.count(2.0 * z, 0.2);
    for along in spaced(boards, z) {
        model
            .paint(colour)
            .mottle(0.07)
            .hang([0.0, 0.75 * y, along], [2.0 * x, 0.25 * y, 1.7 * z / boards as f32]);
    }
    for across in [-0.9, 0.0, 0.9] {
        model
            .paint(shade(colour, 0.72))
            .hang([across * x, 0.0, 0.0], [0.18 * x, 0.75 * y, 1.96 * z]);
    }
}

pub(super) fn carton(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(colour).mottle(0.04).slab(shape.layer(0.0, y, 0.0));
    let tape = [vec3(-0.16 * x, 0.7 * y, -z - 0.004), vec3(0.16 * x, y + 0.004, z + 0.004)];
    model.paint(shade(colour, 0.72)).slab(tape);
    model.paint(RED).pane([-0.45 * x, 0.3 * y, z + 0.004], 0.6 * x, 0.24 * y);
}

/// Full of ice.
pub(super) fn fish_box(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(shade(colour, 0.88)).slab(shape.layer(0.0, 0.75 * y, 0.06 * z));
    model.paint(colour).slab(shape.layer(0.75 * y, y, 0.0));
    let ice = Panel::top(shape.layer(0.0, y + 0.004, 0.2 * x.min(z)));
    model.tiles(ice, ice.size() / 3.0, |_, [column, row]| {
        mix(WHITE, Rgba::hex(0xa8dcf4), ((column + 2 * row) % 3) as f32 / 2.0)
    });
    model.paint(DARK).pane([0.0, 0.5 * y, 0.94 * z + 0.004], 0.7 * x, 0.16 * y);
}

pub(super) fn drum(model: &mut Model, shape: Shape) {
    let (own, rib) = (shape.colour, shade(shape.colour, 0.72));
    let bands = [
        (rib, 0.95, 0.0),
        (own, 0.95, 0.3),
        (rib, 1.0, 0.33),
        (rib, 0.95, 0.36),
        (WHITE, 0.95, 0.5),
        (own, 0.95, 0.64),
        (rib, 1.0, 0.67),
        (rib, 0.95, 0.7),
        (own, 0.97, 1.0),
        (STEEL, 0.86, 1.0),
        (rib, 0.86, 0.97),
        (own, 0.0, 0.97),
    ];
    turned(model, shape, 10, &bands);
}

pub(super) fn cone(model: &mut Model, shape: Shape) {
    let own = shape.colour;
    model.paint(DARK).slab(shape.layer(0.0, 0.06 * shape.y, 0.0));
    turned(
        model,
        shape,
        8,
        &[
            (own, 0.78, 0.05),
            (own, 0.54, 0.42),
            (WHITE, 0.38, 0.68),
            (own, 0.16, 1.0),
            (DARK, 0.0, 1.0),
        ],
    );
}

pub(super) fn boot(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(DARK).slab(shape.layer(0.0, 0.07 * y, 0.0));
    model.paint(colour).lump(
        vec3(0.0, 0.16 * y, 0.1 * z),
        vec3(1.05 * x, 0.16 * y, 0.95 * z),
        6,
        2,
    );
    model.at([0.0, 0.0, x - z], 1.0, |model| {
        turned(
            model,
            shape,
            7,
            &[(colour, 0.95, 0.07), (colour, 1.15, 0.9), (WHITE, 1.15, 1.0), (DARK, 0.0, 0.85)],
        );
    });
}

pub(super) fn tin(model: &mut Model, shape: Shape) {
    let own = shape.colour;
    let bands = [
        (STEEL, 1.0, 0.0),
        (STEEL, 1.0, 0.1),
        (own, 1.0, 0.4),
        (YELLOW, 1.0, 0.6),
        (own, 1.0, 0.9),
        (STEEL, 1.0, 1.0),
        (STEEL, 0.0, 0.97),
    ];
    turned(model, shape, 8, &bands);
}

pub(super) fn bottle(model: &mut Model, shape: Shape) {
    let own = shape.colour;
    let bands = [
        (own, 1.0, 0.0),
        (own, 1.0, 0.2),
        (WHITE, 1.0, 0.45),
        (own, 1.0, 0.58),
        (own, 0.38, 0.76),
        (own, 0.38, 0.92),
        (YELLOW, 0.45, 1.0),
        (YELLOW, 0.0, 1.0),
    ];
    turned(model, shape, 7, &bands);
}

pub(super) fn mug(model: &mut Model, shape: Shape) {
    let (Shape { x, y, colour, .. }, tea) = (shape, Rgba::hex(0x6b3f1f));
    turned(
        model,
        shape,
        8,
        &[
            (colour, 0.9, 0.0),
            (colour, 1.0, 1.0),
            (WHITE, 0.82, 1.0),
            (WHITE, 0.8, 0.85),
            (tea, 0.0, 0.85),
        ],
    );
    let handle =
        [(0.9, 0.8), (1.6, 0.7), (1.55, 0.35), (0.9, 0.2)].map(|(out, up)| [out * x, up * y, 0.0]);
    for pair in handle.windows(2) {
        model.paint(colour).wire(pair[0], pair[1], 0.18 * x);
    }
}

pub(super) fn plates(model: &mut Model, shape: Shape) {
    let (own, under) = (shape.colour, shade(WHITE, 0.8));
    let bands = [
        (under, 0.6, 0.0),
        (WHITE, 1.0, 0.35),
        (under, 0.7, 0.35),
        (WHITE, 1.0, 0.68),
        (under, 0.7, 0.68),
        (WHITE, 1.0, 1.0),
        (own, 0.78, 0.9),
        (WHITE, 0.0, 0.75),
    ];
    turned(model, shape, 10, &bands);
}

pub(super) fn toaster(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    model.paint(DARK).slab(shape.layer(0.0, 0.12 * y, 0.0));
    model.paint(colour).mottle(0.08).slab(shape.layer(0.12 * y, 0.85 * y, 0.05 * z));
    for along in [-0.38 * z, 0.38 * z] {
        model
            .paint(Rgba::hex(0xd9983f))
            .stand([0.0, 0.85 * y, along], [1.2 * x, 0.35 * y, 0.25 * z]);
    }
    model.paint(RED).hang([x, 0.5 * y, 0.0], [0.3 * x, 0.1 * y, 0.5 * z]);
}
