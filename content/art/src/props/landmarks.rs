//! The one building of a stage that is remembered. The course is toward +X.

use glam::{Quat, Vec3, vec3};
use sockeye_draw::Rgba;

use super::arches::salmon_emblem;
use super::cliffs::pillar;
use super::joinery::{IRON, Joinery, LAMPLIGHT, WHITE, both_faces, spaced};
use super::{Level, Palette, japan, port};
use crate::colour::shade;
use crate::model::Model;
use crate::solids::{bearing, circle};

const GOLD: Rgba = Rgba::hex(0xf5c542);
const ISLET: [(f32, f32); 5] = [(1.3, -0.8), (1.1, 0.1), (0.95, 0.6), (0.8, 1.0), (0.0, 1.0)];

pub(super) fn lighthouse(model: &mut Model, [white, red, stone, light]: Palette, level: Level) {
    pillar(model.paint(stone).mottle(0.15), Vec3::ZERO, [12.0, 10.0], &ISLET, 9);
    for band in 0..5 {
        let ring = |at: i32| (4.6 - 0.36 * at as f32, 9.0 + 5.6 * at as f32);
        model
            .paint(if band % 2 == 0 { white } else { red })
            .glow(0.5)
            .lathe(&[ring(band), ring(band + 1)], 12);
    }
    model.paint(IRON).lathe(&[(2.8, 36.0), (4.4, 37.2), (4.4, 38.2), (0.0, 38.2)], 12);
    model.paint(light).glow(1.0).lathe(&[(2.4, 38.2), (2.4, 42.0)], 8);
    both_faces(model, |model| {
        model.rod(vec3(2.0, 40.2, 0.0), vec3(15.0, 40.6, 0.0), [1.3, 0.0], 4)
    });
    model.paint(red).glow(0.4).lathe(&[(0.0, 42.0), (3.3, 42.0), (1.6, 44.2), (0.0, 46.5)], 8);
    model
        .at([-2.0, 10.0, 6.0], 0.7, |model| japan::cabin(model, [white, red, white, white], level));
}

/// An observation tower with a saucer on top.
pub(super) fn needle(model: &mut Model, [white, halo, ..]: Palette, _: Level) {
    model.paint(shade(white, 0.7)).glow(0.5).lathe(&[(1.2, -3.0), (1.2, 42.0)], 6);
    for leg in 0..6 {
        let way = bearing((leg / 2) as f32 / 3.0 + 0.05 * (leg % 2) as f32);
        let knees = [(8.0, -3.0), (4.0, 14.0), (2.0, 29.0), (5.5, 42.0)]
            .map(|(out, y)| (way * out + Vec3::Y * y).into());
        knees
            .windows(2)
            .for_each(|pair| _ = model.paint(white).glow(0.8).bar(pair[0], pair[1], 0.55));
    }
    model.lathe(&[(0.0, 13.0), (5.6, 14.0), (0.0, 15.0)], 12);
    model.lathe(&[(0.0, 40.5), (8.0, 42.2)], 16);
    model.paint(LAMPLIGHT).glow(1.0).lathe(&[(8.0, 42.2), (8.6, 43.6)], 16);
    model.lathe(&[(8.6, 44.4), (8.0, 45.8)], 16);
    model.paint(halo).glow(0.9).lathe(&[(8.6, 43.6), (11.0, 44.0), (8.6, 44.4)], 16);
    model.lathe(&[(8.0, 45.8), (2.2, 48.0), (2.4, 49.2), (0.4, 49.8), (0.0, 56.0)], 16);
}

/// One floor of a temple, with posts, paper screens and a swept roof.
fn storey(
    model: &mut Model,
    foot: f32,
    [x, height, z]: [f32; 3],
    [wall, roof, screen, _]: Palette,
) {
    model.paint(wall).glow(0.5).stand([0.0, foot, 0.0], [x, height, z]);
    model.hang([0.0, foot + 0.9, 0.0], [x + 2.2, 0.4, z + 2.2]);
    model.paint(screen).glow(0.7).each_wall([x / 2.0, z / 2.0], |model, half, out| {
        for x in spaced((half / 1.4) as usize, half - 0.3) {
            model.pane([x, foot + 0.58 * height, out], 1.7, 0.42 * height);
        }
    });
    model.swept_roof([0.0, foot + height - 0.4, 0.0], [x + 7.5, 3.8, z + 7.5], roof);
}

pub(super) fn pagoda(model: &mut Model, colours: Palette, _: Level) {
    model.paint(colours[3]).mottle(0.06).stand([0.0, -6.0, 0.0], [16.0, 8.0, 16.0]);
    for floor in 0..5 {
        let width = 11.0 - 1.2 * floor as f32;
        storey(model, 2.0 + 6.6 * floor as f32, [width, 5.4, width], colours);
    }
    model.paint(GOLD).glow(0.7).spike(Vec3::Y * 36.0, Vec3::Y * 47.0, 0.5);
    for ring in 0..5 {
        model.spun(
            [0.0, 38.5 + 1.2 * ring as f32, 0.0],
            &[(0.0, -0.3), (1.2 - 0.13 * ring as f32, 0.0), (0.0, 0.3)],
            6,
        );
    }
}

/// A gilded hall on an islet, with a phoenix on its roof.
pub(super) fn pavilion(model: &mut Model, colours: Palette, _: Level) {
    pillar(model.paint(colours[3]).mottle(0.1), Vec3::ZERO, [14.0, 2.0], &ISLET, 10);
    storey(model, 1.5, [15.0, 6.0, 18.0], [Rgba::hex(0x5a3828), colours[1], WHITE, WHITE]);
    storey(model, 8.2, [13.5, 6.4, 16.5], colours);
    storey(model, 15.8, [8.5, 6.0, 8.5], colours);
    model.paint(GOLD).glow(0.9).spike(Vec3::Y * 24.5, vec3(0.0, 28.5, 0.6), 0.6);
    model.mirrored(|model| model.sheet(&[Vec3::Y * 26.0, vec3(2.4, 28.4, 0.0), Vec3::Y * 27.0]));
}

/// A red Ryukyuan hall on terraces of coral stone.
pub(super) fn castle(model: &mut Model, colours: Palette, _: Level) {
    for (radius, foot) in [(19.0, 0.0), (15.0, 6.0)] {
        let wall =
            [(radius + 3.0, -6.0), (radius + 1.0, 1.0), (radius, 4.0), (radius, 7.0), (0.0, 6.5)];
        model.paint(colours[3]).glow(0.25).mottle(0.08).spun([0.0, foot, 0.0], &wall, 14);
    }
    storey(model, 12.5, [17.0, 6.5, 20.0], colours);
    storey(model, 20.0, [12.0, 6.0, 15.0], colours);
    for z in [-2.5, 2.5] {
        model.paint(GOLD).glow(0.8).spike(vec3(0.0, 28.5, z), vec3(0.0, 32.0, 1.5 * z), 0.9);
    }
    for foot in circle(17.5, 7.0, 10) {
        model.paint(IRON).wire(foot.into(), foot.with_y(14.0).into(), 0.15);
        model.paint(colours[0]).glow(0.7).sheet(&[
            foot.with_y(14.0),
            foot.with_y(11.0),
            foot + vec3(2.6, 5.5, 0.0),
        ]);
    }
}

/// A timber hotel on a stone terrace.
pub(super) fn lodge(model: &mut Model, colours: Palette, level: Level) {
    let stone = colours[3];
    pillar(model.paint(stone).glow(0.15).mottle(0.1), Vec3::ZERO, [24.0, 3.0], &ISLET, 11);
    model.at([0.0, 6.0, 0.0], 2.2, |model| japan::cabin(model, colours, level));
    model.paint(stone).glow(0.2).mottle(0.06).stand([-5.0, 2.0, 0.0], [3.4, 27.0, 3.4]);
    for x in [-11.0, 11.0] {
        let across = Quat::from_rotation_y(std::f32::consts::FRAC_PI_2);
        model.placed(vec3(x, 5.0, 0.0), across, 1.45, |model| japan::cabin(model, colours, level));
    }
    both_faces(model, |model| {
        for y in [6.5, 13.0] {
            model.paint(colours[2]).glow(0.3).hang([0.0, y, 13.0], [16.0, 0.9, 2.0]);
        }
        for x in spaced(3, 16.0).filter(|x| x.abs() > 1.0) {
            model.at([1.3 * x, 10.0, 4.0], 0.5, |model| japan::cabin(model, colours, Level::Far));
        }
    });
    model.paint(WHITE).wire([19.0, 2.0, 9.0], [19.0, 22.0, 9.0], 0.2);
    model.paint(Rgba::hex(0xe03a28)).glow(0.6).hang([21.2, 19.0, 9.0], [4.4, 2.8, 0.15]);
}

/// The fish farm's bunker, on its caisson.
pub(super) fn fish_farm(model: &mut Model, [concrete, brand, steel, steam]: Palette, level: Level) {
    model.paint(shade(concrete, 0.65)).stand([0.0, -4.0, 0.0], [38.0, 6.5, 36.0]);
    model
        .paint(concrete)
        .glow(0.25)
        .stand([2.0, 2.5, 0.0], [28.0, 14.0, 26.0])
        .hang([3.0, 16.5, 0.0], [30.0, 4.0, 29.0]);
    model.paint(LAMPLIGHT).glow(0.9).each_wall([14.0, 13.0], |model, half, out| {
        spaced(7, half - 2.0)
            .for_each(|x| _ = model.pane([x, 12.5, out + 2.0 * f32::from(half < 13.5)], 2.4, 1.0));
    });
    model.paint(WHITE).glow(0.6).hang([5.0, 22.0, 0.0], [24.0, 12.0, 1.0]);
    model.at([5.0, 27.5, 0.0], 1.0, |model| {
        both_faces(model, |model| {
            model.at([0.0, 0.0, 1.0], 8.0, |model| salmon_emblem(model.paint(brand).glow(0.9)));
            model.paint(IRON).bar([8.0, -7.0, 0.0], [8.0, -5.0, 0.0], 0.6);
        });
    });
    for z in [-12.0, 12.0] {
        model.at([-14.0, 2.5, z], 1.0, |model| {
            for band in 0..6 {
                let outline = [(1.9, 6.0 * band as f32), (1.9, 6.0 * band as f32 + 6.0)];
                model.paint(if band % 2 == 0 { steel } else { brand }).glow(0.3).lathe(&outline, 8);
            }
            for puff in [0.0, 1.0, 2.0] {
                model.paint(steam).glow(0.7).lump(
                    vec3(2.2 * puff, 38.0 + 3.0 * puff, 0.0),
                    Vec3::splat(2.0 + 0.7 * puff),
                    6,
                    2,
                );
            }
        });
        model.at([12.0, 3.0, 1.25 * z], 0.6, |model| {
            port::tank(model, [steel, brand, steel, steel], level)
        });
    }
}

/// A mast of carp streamers.
pub(super) fn carp_streamers(model: &mut Model, colours: Palette, _: Level) {
    model.paint(Rgba::hex(0xc9b070)).glow(0.3).rod(
        vec3(-11.0, -5.0, 0.0),
        vec3(-11.0, 44.0, 0.0),
        [0.8, 0.35],
        6,
    );
    model.paint(GOLD).glow(0.8).lump(vec3(-11.0, 45.0, 0.0), Vec3::splat(1.5), 6, 3);
    let downwind = Quat::from_rotation_z(-0.1) * Quat::from_rotation_y(std::f32::consts::FRAC_PI_2);
    for (carp, colour) in colours.into_iter().enumerate() {
        model.placed(
            vec3(-10.4, 40.0 - 8.0 * carp as f32, 0.0),
            downwind,
            1.0 - 0.13 * carp as f32,
            |model| {
                let girth = |z: f32| 1.5 + 0.42 * z - 0.0262 * z * z;
                let station = |z: f32| [z, 0.6 * libm::sinf(0.4 * z), 0.7 * girth(z), girth(z)];
                for hoop in 0..12 {
                    let paint = if hoop % 3 == 0 { WHITE } else { colour };
                    model
                        .paint(paint)
                        .glow(0.6)
                        .mottle(0.1)
                        .body(&[hoop, hoop + 1].map(|at| station(1.45 * at as f32)), 8);
                }
                model.paint(colour).glow(0.6);
                for y in [-3.4, 3.4] {
                    model.sheet(&[vec3(0.0, 0.4, 16.0), vec3(0.0, y, 22.0), vec3(0.0, 0.4, 20.0)]);
                }
                model.mirrored(|model| {
                    model.paint(WHITE).glow(0.9).lump(
                        vec3(1.5, 1.0, 2.8),
                        vec3(0.5, 1.1, 1.1),
                        6,
                        2,
                    );
                    model.paint(IRON).lump(vec3(1.9, 1.0, 2.8), vec3(0.4, 0.55, 0.55), 5, 1);
                });
            },
        );
    }
}

/// A hot-air balloon, from the floor of its basket.
pub(super) fn balloon(model: &mut Model, [first, second, third, wicker]: Palette, _: Level) {
    const ENVELOPE: [(f32, f32); 8] = [
        (1.6, 5.0),
        (5.0, 9.0),
        (8.4, 13.5),
        (9.8, 17.5),
        (9.4, 21.0),
        (7.2, 24.4),
        (3.8, 26.4),
        (0.0, 27.0),
    ];
    let gore = |middle: Vec3, _| {
        let turns = libm::atan2f(middle.z, middle.x) / std::f32::consts::TAU + 1.0;
        Some(if (13.5..17.5).contains(&middle.y) {
            third
        } else {
            [first, second][(turns * 16.0) as usize % 2]
        })
    };
    model.paint(first).glow(0.5).repainted(|model| model.lathe(&ENVELOPE, 16), gore);
    model.paint(LAMPLIGHT).glow(1.0).lathe(&[(0.0, 3.0), (1.6, 5.0)], 8);
    model.paint(wicker).glow(0.3).hang([0.0; 3], [2.4, 1.7, 2.4]);
    for top in circle(1.6, 5.0, 4) {
        model.wire((0.7 * top).with_y(1.6).into(), top.into(), 0.08);
    }
}
