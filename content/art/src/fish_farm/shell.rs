//! A room's floor, walls and ceiling, and what is fixed to them.

use glam::{Vec2, Vec3, vec2, vec3};
use sockeye_draw::Rgba;
use sockeye_stages::fish_farm::{Door, Floor, Level, Room, RoomId};

use super::brush::{Cladding, DARK, PROUD_M, Panel, RED, STEEL, WHITE, YELLOW, varied};
use super::lighting::{BAY_M, lamps};
use crate::colour::{mix, rgba, shade};
use crate::model::Model;
use crate::props::{Joinery, spaced};

/// The lower walls are tiled up to here, and then a stripe runs round.
const DADO_M: f32 = 1.4;
const RIB_M: f32 = 0.07;

pub(super) fn draw(model: &mut Model, level: &Level, id: RoomId, tile_m: f32) {
    let room = level.room(id);
    let [width, height, length] = room.size_m.get();
    let inside = [vec3(-width / 2.0, 0.0, -length), vec3(width / 2.0, height, 0.0)];
    end_wall(model, room, level.entrance(id), 0.0, tile_m);
    if room.outdoors {
        return;
    }
    end_wall(model, room, room.exit, -length, tile_m);
    floor(model, room, Panel::top([inside[0], inside[1].with_y(0.0)]), tile_m);
    let [_, right, _, left] = Panel::sides(inside);
    for side in [right, left] {
        wall(model, room, side.reversed(), tile_m);
    }
    let ceiling = shade(rgba(room.colours[2]), 0.82);
    model.tiles(Panel::top(inside).reversed(), vec2(2.0, 3.0) * tile_m, |_, [board, _]| {
        varied(ceiling, [board, 0], 0.04)
    });
    ribs(model, room);
    pipes(model, room, id);
    for lamp in lamps(room) {
        fitting(model, lamp, height, rgba(room.colours[3]));
    }
    if let Some(exit) = room.exit {
        door_frame(model, exit, -length);
        // The number of the room beyond, as large as the wall beside or over the door allows.
        let [left, bottom, _, top] = exit.edges();
        let (number, ink) = (format!("{:02}", id.0 + 2), rgba(room.colours[1]));
        let (at, room_m) = if height - top > 0.8 {
            (vec3(exit.across_m.get(), (top + 0.15).midpoint(height), -length), [1.5, 0.5])
        } else {
            let beside_m = left + width / 2.0;
            (
                vec3(left - beside_m / 2.0, top.max(bottom + 0.5) - 0.4, -length),
                [0.6 * beside_m, 0.5],
            )
        };
        model.legend(&number, at, room_m, ink);
    }
}

fn floor(model: &mut Model, room: &Room, panel: Panel, tile_m: f32) {
    let (colour, other) = (rgba(room.colours[0]), rgba(room.colours[1]));
    model.tiles(panel, Vec2::splat(tile_m), |at, [column, row]| match room.floor {
        Floor::Concrete => varied(colour, [column / 5, row / 5], 0.06),
        Floor::Chequered if (column / 2 + row / 2) % 2 == 0 => colour,
        Floor::Chequered => mix(other, DARK, 0.35),
        Floor::Ice => {
            let frost = libm::sinf(2.3 * at.x + 1.7 * libm::sinf(1.1 * at.z))
                * libm::sinf(0.8 * at.z - at.x);
            mix(colour, WHITE, frost.max(0.0))
        }
    });
    if room.floor != Floor::Concrete {
        return;
    }
    // The lines of a walkway, and a drain in each bay.
    let [width, _, length] = room.size_m.get();
    for side in [-1.0, 1.0] {
        let x = side * (width / 2.0 - 1.0).max(0.6);
        let line = [vec3(x - 0.04, 0.0, -length), vec3(x + 0.04, PROUD_M, 0.0)];
        model.tiles(Panel::top(line), Vec2::splat(tile_m), |_, _| mix(YELLOW, colour, 0.2));
        for z in spaced(bays(room), length / 2.0) {
            let at = vec3(x - side * 0.45, PROUD_M, z - length / 2.0);
            for slot in spaced(4, 0.14) {
                let half = vec3(0.02, 0.0, 0.14);
                let slot = Panel::top([-half, half].map(|corner| at + corner + Vec3::X * slot));
                model.tiles(slot, Vec2::ONE, |_, _| shade(colour, 0.45));
            }
        }
    }
}

/// Glazed tiles below, and boarded concrete above.
fn wall(model: &mut Model, room: &Room, panel: Panel, tile_m: f32) {
    let (lower, upper) = (rgba(room.colours[1]), rgba(room.colours[2]));
    let (foot_m, height_m) = (panel.corner.y, panel.size().y);
    let band = |from_m: f32, to_m: f32| {
        let [from_m, to_m] = [from_m, to_m].map(|at_m| (at_m - foot_m).clamp(0.0, height_m));
        (to_m - from_m > 1e-3).then(|| panel.band(from_m, to_m))
    };
    let tile = Vec2::splat(tile_m);
    if let Some(panel) = band(0.0, DADO_M) {
        model.tiles(panel, tile, |_, place| varied(lower, place, 0.05));
    }
    if let Some(panel) = band(DADO_M, DADO_M + 0.08) {
        model.tiles(panel, tile, |_, _| mix(WHITE, upper, 0.3));
    }
    if let Some(panel) = band(DADO_M + 0.08, f32::MAX) {
        model.tiles(panel, tile * 1.4, |_, [column, row]| {
            // Damp runs down from the ceiling.
            varied(varied(upper, [(column + 2 * row) / 4, row], 0.04), [column, 999], 0.025)
        });
    }
}

/// The near wall at a `z` of 0, or else the far one, with the lining of its half of the doorway.
fn end_wall(model: &mut Model, room: &Room, door: Option<Door>, z: f32, tile_m: f32) {
    let is_near = z == 0.0;
    for [left, bottom, right, top] in room.end_wall(door) {
        let [front, ..] = Panel::sides([vec3(left, bottom, z), vec3(right, top, z)]);
        // The camera has its back to a near wall.
        let (panel, tile_m) =
            if is_near { (front.reversed(), 4.0 * tile_m) } else { (front, tile_m) };
        wall(model, room, panel, tile_m);
    }
    let Some([left, bottom, right, top]) = door.map(Door::edges) else { return };
    let back = if is_near { z } else { z - Room::WALL_M };
    let doorway = [vec3(left, bottom, back), vec3(right, top, back + Room::WALL_M)];
    let [_, east, _, west] = Panel::sides(doorway);
    for panel in [east, west, Panel::top(doorway)] {
        model.tiles(panel.reversed(), Vec2::splat(3.0 * tile_m), |_, _| shade(STEEL, 0.7));
    }
    model.stripes(Panel::top([doorway[0], doorway[1].with_y(bottom)]), YELLOW);
}

fn door_frame(model: &mut Model, door: Door, z: f32) {
    const FRAME_M: f32 = 0.15;
    let ([left, bottom, right, top], z) = (door.edges(), z + 2.0 * PROUD_M);
    let rise = Vec3::Y * (top - bottom);
    for x in [left, right + FRAME_M] {
        model.stripes(
            Panel { corner: vec3(x, bottom, z), along: rise, up: Vec3::NEG_X * FRAME_M },
            YELLOW,
        );
    }
    let along = Vec3::X * (right - left + 2.0 * FRAME_M);
    model.stripes(
        Panel { corner: vec3(left - FRAME_M, top, z), along, up: Vec3::Y * FRAME_M },
        YELLOW,
    );
}

fn bays(room: &Room) -> usize {
    (room.size_m.get()[2] / BAY_M).round().max(1.0) as usize
}

/// Between the bays: a pier up each wall, and a beam across.
fn ribs(model: &mut Model, room: &Room) {
    let ([width, height, length], concrete) =
        (room.size_m.get(), shade(rgba(room.colours[2]), 0.9));
    let (side, pitch_m) = (width / 2.0, length / bays(room) as f32);
    for z in (1..bays(room)).map(|bay| -pitch_m * bay as f32) {
        let beam = [vec3(-side, height - 0.22, z - 0.15), vec3(side, height, z + 0.15)];
        model.paint(concrete).mottle(0.03).clad(beam, 0.5);
        let soffit = Panel::top([beam[0], beam[1].with_y(beam[0].y)]).reversed();
        model.tiles(soffit, Vec2::splat(0.5), |_, _| concrete);
        model.mirrored(|model| {
            let pier = [vec3(side - RIB_M, 0.0, z - 0.15), vec3(side, height, z + 0.15)];
            model.paint(concrete).mottle(0.03).clad(pier, 0.4);
            model.stripes(Panel::sides(pier)[3].band(0.5, 0.65).proud(), YELLOW);
            // A haunch, as in a bunker.
            let haunch = |z| {
                [(-0.6, -0.22), (0.0, -0.9), (0.0, -0.22)]
                    .map(|(x, y)| vec3(side + x, height + y, z))
            };
            model
                .paint(concrete)
                .closed_loft(&[haunch(z - 0.14).to_vec(), haunch(z + 0.14).to_vec()]);
        });
    }
    // In each bay, a louvre high on one wall and a switch box on the other.
    for (bay, z) in spaced(bays(room), length / 2.0).enumerate() {
        let z = z - length / 2.0;
        for way in [-1.0, 1.0_f32] {
            let turn = glam::Quat::from_rotation_y(-way * std::f32::consts::FRAC_PI_2);
            model.placed(vec3(way * side, 0.0, z), turn, 1.0, |model| {
                if (bay % 2 == 0) == (way > 0.0) {
                    let y = 0.62 * height;
                    model.paint(shade(STEEL, 0.85)).hang([0.0, y - 0.3, 0.0], [1.0, 0.6, 0.08]);
                    for up in spaced(5, 0.25) {
                        model.paint(DARK).pane([0.0, y + up, 0.04 + PROUD_M], 0.88, 0.055);
                    }
                } else {
                    model.paint(RED).hang([0.4, 1.6, 0.0], [0.3, 0.4, 0.16]);
                    model.paint(WHITE).glow(0.3).pane([0.4, 1.85, 0.08 + PROUD_M], 0.18, 0.12);
                    model.paint(DARK).bar([0.4, 2.0, 0.03], [0.4, height, 0.03], 0.02);
                }
            });
        }
    }
}

fn pipes(model: &mut Model, room: &Room, id: RoomId) {
    const PAINTS: [u32; 4] = [0x2f7fc8, 0xd8402e, 0xe0b52e, 0x3f9a62];
    let [width, height, length] = room.size_m.get();
    let runs = [(-1.0, 1.1, 0.11), (-1.0, 1.4, 0.06), (1.0, 1.05, 0.08), (1.0, 1.28, 0.05)];
    for (run, (side, down_m, radius)) in runs.into_iter().enumerate() {
        let colour = Rgba::hex(PAINTS[(run + usize::from(id.0)) % PAINTS.len()]);
        let at = |z| vec3(side * (width / 2.0 - RIB_M - radius), height - down_m, z);
        let lengths = 2 * bays(room);
        for joint in 0..lengths {
            let [near, far] = [joint, joint + 1].map(|at| -length * at as f32 / lengths as f32);
            model.paint(colour).rod(at(near), at(far), [radius; 2], 6);
            model.paint(STEEL).rod(at(far + 0.06), at(far), [radius, 1.35 * radius], 6);
        }
    }
}

/// A pair of tubes under a shade.
fn fitting(model: &mut Model, at: Vec3, ceiling_m: f32, light: Rgba) {
    model.at(at.into(), 1.0, |model| {
        model.paint(shade(STEEL, 0.6)).hang([0.0, 0.05, 0.0], [1.4, 0.05, 0.3]);
        for x in [-0.5, 0.5] {
            model.paint(DARK).wire([x, 0.1, 0.0], [x, ceiling_m - at.y, 0.0], 0.012);
        }
        model.paint(light).glow(1.0).hang([0.0, -0.02, 0.0], [1.3, 0.07, 0.22]);
    });
}
