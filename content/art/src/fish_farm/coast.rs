//! What is seen round a room with no roof: a bay that opens to the sea.

use glam::{Quat, Vec3, vec3};
use sockeye_draw::Rgba;
use sockeye_stages::fish_farm::{Kind, Level, RoomId};
use sockeye_stages::look::PropKind;

use super::Shape;
use crate::model::Model;
use crate::props::{self, Design, Extent};

const ROCK: Rgba = Rgba::hex(0x8a8680);
const TURF: Rgba = Rgba::hex(0x6f9a45);

pub(super) fn rock(model: &mut Model, Shape { x, y, z, colour, .. }: Shape) {
    model.paint(colour).mottle(0.08).lump(
        Vec3::Y * 0.35 * y,
        vec3(1.25 * x, 0.75 * y, 1.25 * z),
        8,
        4,
    );
}

pub(super) fn around(level: &Level, room: RoomId) -> Model {
    let sea = level
        .things(room)
        .find(|(_, thing)| thing.kind == Kind::Sea)
        .and_then(|(_, sea)| sea.pool());
    let (side, sea_m) =
        (level.room(room).size_m.get()[0] / 2.0, sea.map_or(0.0, |sea| sea.surface[1]));
    let mut model = Model::new();
    model.placed(Vec3::Y * sea_m, Quat::IDENTITY, 1.0, |model| {
        for way in [-1.0, 1.0] {
            shore(model, way, side);
        }
        stand(model, PropKind::Lighthouse, vec3(-15.0, 2.2, -66.0), 11.0);
        hill(model, vec3(-15.0, 0.0, -66.0), vec3(6.0, 2.8, 6.0), 0);
        stand(model, PropKind::SeaStack, vec3(17.0, -0.5, -74.0), 11.0);
        stand(model, PropKind::SeaStack, vec3(25.0, -0.5, -68.0), 6.0);
        stand(model, PropKind::Buoy, vec3(-5.5, 0.0, -36.0), 1.6);
        stand(model, PropKind::Buoy, vec3(6.0, 0.0, -43.0), 1.6);
        stand(model, PropKind::Gulls, vec3(-3.0, 7.0, -34.0), 5.0);
    });
    model
}

/// Boulders along the quay, and wooded hills that draw back from it as they go.
fn shore(model: &mut Model, way: f32, side_m: f32) {
    for stone in 0..26 {
        let (along_m, size_m) = (0.95 * stone as f32, model.dice.between(0.6, 1.3));
        let at = vec3(way * (side_m + size_m + 0.5 * (stone % 2) as f32), 0.0, -along_m);
        model.paint(ROCK).glow(0.1).mottle(0.12).lump(at, size_m * vec3(1.0, 1.1, 1.0), 6, 3);
    }
    for step in 0..7 {
        let (along_m, width_m) = (7.5 * step as f32, model.dice.between(5.0, 7.0));
        let out_m = side_m + 1.0 + width_m + 0.16 * (along_m - 14.0).max(0.0).powf(1.3);
        let height_m = model.dice.between(4.0, 6.0) - 0.3 * step as f32;
        hill(model, vec3(way * out_m, 0.0, -along_m), vec3(width_m, height_m, 6.5), 9);
    }
}

fn hill(model: &mut Model, foot: Vec3, radii: Vec3, trees: usize) {
    model.paint(ROCK).mottle(0.1).repainted(
        |model| model.lump(foot, radii, 11, 7),
        |_, normal| (normal.y > 0.62).then_some(TURF),
    );
    for tree in 0..trees {
        let out = 0.8 * ((tree as f32 + 0.5) / trees as f32).sqrt();
        let on = crate::solids::bearing(0.382 * tree as f32) * out
            + Vec3::Y * 0.85 * (1.0 - out * out).sqrt();
        let size_m = model.dice.between(3.0, 5.0);
        stand(model, PropKind::Conifer, foot + on * radii, size_m);
    }
}

/// One of the stages' props, with its longest side `size_m`.
fn stand(model: &mut Model, kind: PropKind, foot: Vec3, size_m: f32) {
    model.placed(foot, Quat::IDENTITY, size_m / Extent::of(kind).size_m, |model| {
        let is_a_tree = kind == PropKind::Conifer;
        Design::of(kind)
            .draw_on(model, if is_a_tree { props::Level::Far } else { props::Level::Near });
    });
}
