//! What holds water, and the water's surface.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use sockeye_draw::Rgba;
use sockeye_stages::fish_farm::{Kind, Pool, Thing};

use super::Shape;
use super::brush::{Cladding, DARK, Panel, STEEL, WHITE, varied};
use super::furniture::doors;
use crate::colour::{mix, shade};
use crate::model::Model;
use crate::props::{Joinery, spaced};
use crate::solids::circle;

const SIDES: usize = 14;
/// The sea reaches past any horizon.
const SEA_M: [f32; 9] = [160.0, 90.0, 55.0, 34.0, 22.0, 14.0, 8.0, 4.0, 0.0];
const LINING: Rgba = Rgba::hex(0xbfe6e6);

/// Adds the surface of the water that `thing` holds, if it holds any.
pub(super) fn surface(model: &mut Model, thing: &Thing) {
    let Some(Pool { surface, half, .. }) = thing.pool() else { return };
    let corner = vec3(half[0], 0.0, half[1]);
    if thing.kind == Kind::Sea {
        return sea(model, surface.into());
    }
    model.flex = |_| 0.0;
    model.at(surface, 1.0, |model| match thing.kind {
        Kind::Bucket | Kind::Pot => model.face(&circle(0.92 * half[0], 0.0, SIDES)),
        _ => model.tiles(Panel::top([-corner, corner]), Vec2::splat(4.0), |_, _| WHITE),
    });
}

/// Rings round its `middle`, cut off at the room's near wall so that it floods no room before.
fn sea(model: &mut Model, middle: Vec3) {
    let ring = |out_m| {
        let points = circle(out_m, 0.0, 24).into_iter();
        points.map(|point| point.with_z(point.z.min(-middle.z))).collect()
    };
    model.flex = |point| 1.0 - point.xz().length() / SEA_M[0];
    model.at(middle.into(), 1.0, |model| model.loft(&SEA_M.map(ring)));
}

/// A box of `shape` with a hollow of `half` its width and length, so deep.
fn hollowed(model: &mut Model, shape: Shape, half: Vec2, depth_m: f32, [rim, lining]: [Rgba; 2]) {
    let Shape { x, y, z, .. } = shape;
    let (floor_m, tile) = ((y - depth_m).max(0.02), Vec2::splat(shape.tile_m));
    let hollow = [vec3(-half.x, floor_m, -half.y), vec3(half.x, y, half.y)];
    let floor = Panel::top([hollow[0], hollow[1].with_y(floor_m)]);
    for panel in Panel::sides(hollow).map(Panel::reversed).into_iter().chain([floor]) {
        model.tiles(panel, tile, |_, [column, row]| {
            shade(lining, 1.0 - 0.08 * ((column + row) % 2) as f32)
        });
    }
    let rims = [
        [(-x, -z), (x, -half.y)],
        [(-x, half.y), (x, z)],
        [(-x, -half.y), (-half.x, half.y)],
        [(half.x, -half.y), (x, half.y)],
    ];
    for corners in rims {
        model.tiles(Panel::top(corners.map(|(x, z)| vec3(x, y, z))), tile, |_, _| rim);
    }
}

pub(super) fn tank(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let half = Vec2::new(x, z) - Pool::WALL_M;
    hollowed(
        model,
        shape,
        half,
        Pool::DEEPEST_M,
        [mix(colour, WHITE, 0.45), mix(LINING, colour, 0.15)],
    );
    for side in Panel::sides(shape.layer(0.0, y, 0.0)) {
        model.tiles(side, Vec2::splat(1.5 * shape.tile_m), |_, [column, _]| {
            varied(colour, [column / 2, 0], 0.04)
        });
        for share in spaced(shape.count(side.size().x, 0.6), 0.5) {
            let foot = side.corner + side.along * (0.5 + share);
            model.paint(shade(colour, 0.78)).stand(foot.into(), [0.05, y - 0.03, 0.05]);
        }
    }
}

/// Its wall, from the foot's share of the radius up and over the rim, and down inside.
fn round(model: &mut Model, Shape { x, y, colour, .. }: Shape, foot: f32) {
    model.paint(colour).lathe(&[(foot * x, 0.0), (0.97 * x, 0.86 * y)], SIDES);
    let rim = [(0.97 * x, 0.86 * y), (1.04 * x, 0.88 * y), (1.04 * x, y), (0.92 * x, y)];
    model.paint(mix(colour, WHITE, 0.35)).glow(0.3).lathe(&rim, SIDES);
    let inside = [(0.92 * x, y), (0.9 * x, 0.6 * y), (0.9 * foot * x, 0.06 * y), (0.0, 0.06 * y)];
    model.paint(mix(colour, LINING, 0.5)).glow(0.5).lathe(&inside, SIDES);
}

pub(super) fn bucket(model: &mut Model, shape: Shape) {
    round(model, shape, 0.78);
    let bail = |step: usize| {
        let (out, across) = libm::sincosf(std::f32::consts::PI * step as f32 / 6.0);
        vec3(1.06 * across * shape.x, (0.85 - 0.45 * out) * shape.y, 1.1 * out * shape.x).into()
    };
    for step in 0..6 {
        model.paint(STEEL).wire(bail(step), bail(step + 1), 0.012);
    }
}

pub(super) fn pot(model: &mut Model, shape: Shape) {
    round(model, shape, 0.95);
    model.mirrored(|model| {
        model
            .paint(DARK)
            .hang([1.15 * shape.x, 0.72 * shape.y, 0.0], [0.36 * shape.x, 0.03, 0.6 * shape.x]);
    });
}

/// With its tap at one side, out of the fish's way.
pub(super) fn sink(model: &mut Model, shape: Shape) {
    let Shape { x, y, z, colour, .. } = shape;
    let half = Vec2::from(Pool::basin_half([2.0 * x, 2.0 * z]));
    hollowed(model, shape, half, 0.36, [mix(colour, WHITE, 0.4), LINING]);
    for side in Panel::sides(shape.layer(0.0, y, 0.0)) {
        model.tiles(side, Vec2::splat(2.0 * shape.tile_m), |_, _| shade(colour, 0.85));
    }
    doors(model, shape, [0.08 * y, 0.85 * y], 0.6);
    let foot = vec3(-half.x.midpoint(x), y, 0.0);
    let tap = [
        Vec3::ZERO,
        vec3(0.0, 0.22, 0.0),
        vec3(0.08, 0.29, 0.0),
        vec3(0.18, 0.27, 0.0),
        vec3(0.21, 0.2, 0.0),
    ];
    for pair in tap.windows(2) {
        model.paint(WHITE).glow(0.2).rod(foot + pair[0], foot + pair[1], [0.02; 2], 5);
    }
}
