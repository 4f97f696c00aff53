//! What stands on a quay. The water is toward +X.

use glam::{Vec3, vec3};
use sockeye_draw::Rgba;

use super::joinery::{IRON, Joinery, LAMPLIGHT, WHITE, both_faces, spaced};
use super::{Level, Palette};
use crate::colour::{mix, shade};
use crate::model::Model;

pub(super) fn crane(model: &mut Model, [paint, house, lamp, _]: Palette, level: Level) {
    for z in [-5.0, 5.0] {
        model.paint(paint).glow(0.3);
        for x in [-5.0, 6.0] {
            model.bar([x, -1.0, z], [x, 25.0, z], 0.75);
        }
        model.bar([-5.0, 11.0, z], [6.0, 11.0, z], 0.6).bar([-5.0, 11.0, z], [6.0, 24.0, z], 0.4);
        model.bar([6.0, 25.0, z], [4.0, 37.0, 0.0], 0.5).wire(
            [-5.0, 25.0, z],
            [4.0, 37.0, 0.0],
            0.35,
        );
        model.hang([0.5, 24.0, z], [12.0, 1.4, 1.2]);
        model.paint(lamp).glow(1.0).hang([3.5, 23.0, z], [2.0, 0.9, 1.5]);
    }
    model.paint(paint).glow(0.3).hang([-3.5, 25.0, 0.0], [21.0, 1.8, 3.4]);
    for x in [-5.0, 6.0] {
        model.hang([x, 24.0, 0.0], [1.2, 1.4, 10.0]).stand([x, -1.0, 0.0], [1.6, 2.6, 13.0]);
    }
    let (hinge, tip) = (vec3(6.5, 26.0, 0.0), vec3(14.5, 46.0, 0.0));
    for stripe in 0..5 {
        let [from, to] = [stripe, stripe + 1].map(|end| hinge.lerp(tip, end as f32 / 5.0).into());
        model.paint(if stripe % 2 == 0 { paint } else { house }).glow(0.35).bar(from, to, 1.1);
    }
    model.paint(house).glow(0.3).hang([-8.0, 26.8, 0.0], [8.0, 3.8, 6.0]);
    model.paint(Rgba::hex(0xff3a2a)).glow(1.0).lump(tip, Vec3::splat(1.0), 4, 1);
    if level == Level::Near {
        model.paint(IRON).wire([4.0, 37.0, 0.0], tip.into(), 0.15);
        model.wire([4.0, 37.0, 0.0], [-13.5, 26.8, 0.0], 0.15);
        model.wire([0.5, 25.0, -1.0], [0.5, 17.0, -2.5], 0.12).wire(
            [0.5, 25.0, 1.0],
            [0.5, 17.0, 2.5],
            0.12,
        );
        model.paint(Rgba::hex(0x2f7fc2)).glow(0.3).hang([0.5, 14.4, 0.0], [2.6, 2.6, 8.0]);
    }
}

pub(super) fn containers(model: &mut Model, colours: Palette, level: Level) {
    for (stack, tiers) in [3, 4, 2].into_iter().enumerate() {
        for tier in 0..tiers {
            let colour = colours[(stack * 3 + tier * (stack + 1)) % 4];
            let foot = [
                2.7 * (stack as f32 - 1.0),
                2.65 * tier as f32 - 0.3,
                model.dice.between(-0.4, 0.4),
            ];
            model.at(foot, 1.0, |model| {
                model.paint(colour).glow(0.3).stand([0.0; 3], [2.5, 2.55, 11.2]);
                if level == Level::Near {
                    model.paint(shade(colour, 0.72)).glow(0.3);
                    model.each_wall([1.1, 5.45], |model, half, out| {
                        for x in spaced(if half > 2.0 { 5 } else { 2 }, half) {
                            model.pane([x, 1.3, out], 0.14 * half.min(3.5), 2.1);
                        }
                    });
                }
            });
        }
    }
}

pub(super) fn lamp(model: &mut Model, [light, post, ..]: Palette, level: Level) {
    model.paint(post).glow(0.2).rod(Vec3::NEG_Y, Vec3::Y * 10.0, [0.24, 0.13], 4);
    model.wire([0.0, 9.9, 0.0], [1.5, 10.6, 0.0], 0.12).hang([1.9, 10.5, 0.0], [1.7, 0.25, 0.9]);
    model.paint(light).glow(1.0).lump(
        vec3(1.9, 10.2, 0.0),
        vec3(1.15, 0.7, 0.9),
        level.pick(6, 4),
        2,
    );
    // The pool of light that it throws.
    model
        .paint(mix(light, post, 0.45))
        .glow(0.9)
        .lathe(&[(2.5, 0.1), (0.0, 0.3)], level.pick(10, 6));
}

pub(super) fn warehouse(model: &mut Model, [wall, roof, window, door]: Palette, level: Level) {
    model.paint(wall).glow(0.2).stand([0.0, -3.0, 0.0], [16.0, 12.0, 26.0]);
    for x in [-4.0, 4.0] {
        model.paint(roof).glow(0.15).gable([x, 9.0, 0.0], [8.8, 3.2, 27.0]);
    }
    model.each_wall([8.0, 13.0], |model, half, out| {
        for x in spaced((half / level.pick(1.6, 2.6)) as usize, half) {
            model.paint(window).glow(0.95).pane([x, 7.0, out], level.pick(1.9, 3.0), 1.5);
        }
        for x in spaced((half / 4.0) as usize, half) {
            model.paint(door).glow(0.3).pane([x, 1.8, out], 4.6, 5.2);
        }
    });
}

pub(super) fn tank(model: &mut Model, [paint, band, ..]: Palette, level: Level) {
    let sides = level.pick(12, 8);
    model.paint(paint).glow(0.2).lathe(&[(6.0, -3.0), (6.0, 7.0)], sides);
    model.lathe(&[(6.0, 8.5), (6.0, 10.0), (0.0, 11.6)], sides);
    model.paint(band).glow(0.3).lathe(&[(6.0, 7.0), (6.0, 8.5)], sides);
    model.paint(IRON).wire([6.3, 0.0, 2.5], [6.1, 10.5, -1.0], 0.25);
}

/// With the tyre that hangs from it.
pub(super) fn bollard(model: &mut Model, [paint, rubber, ..]: Palette, level: Level) {
    let outline = [(0.45, -0.5), (0.35, 0.8), (0.6, 1.0), (0.0, 1.25)];
    model.paint(paint).glow(0.35).lathe(&outline, level.pick(6, 4));
    let sides = level.pick(7, 5);
    let rim = |at: usize| {
        let (y, z) = libm::sincosf(std::f32::consts::TAU * at as f32 / sides as f32);
        [1.0, 0.7 * y - 0.6, 0.7 * z]
    };
    for at in 0..sides {
        model.paint(rubber).wire(rim(at), rim(at + 1), 0.26);
    }
}

/// A length of concrete channel wall, with its pier, rail and depth gauge.
pub(super) fn channel_wall(model: &mut Model, [concrete, rail, stain, _]: Palette, level: Level) {
    model.paint(concrete).glow(0.15).mottle(0.04).stand([0.0, 0.2, 0.0], [0.8, 3.0, 5.0]);
    model.paint(stain).glow(0.1).stand([0.0, -4.0, 0.0], [0.85, 4.2, 5.0]);
    model.paint(shade(concrete, 1.1)).glow(0.2).stand([0.0, -4.0, 0.0], [1.4, 7.6, 0.9]);
    model.paint(rail).glow(0.4).wire([0.0, 4.5, -2.5], [0.0, 4.5, 2.5], 0.1);
    for z in spaced(level.pick(2, 1), 2.5) {
        model.wire([0.0, 3.2, z], [0.0, 4.5, z], 0.08);
    }
    if level == Level::Near {
        model.wire([0.0, 3.85, -2.5], [0.0, 3.85, 2.5], 0.06);
        both_faces(model, |model| {
            for mark in 0..5 {
                model.paint(if mark % 2 == 0 { WHITE } else { IRON }).glow(0.4);
                model.pane([0.55, 0.4 + 0.55 * mark as f32, 0.52], 0.25, 0.55);
            }
        });
    }
}

/// A round net pen, with its walkway, rail and bird net.
pub(super) fn pen(model: &mut Model, [collar, rail, net, fish]: Palette, level: Level) {
    let sides = level.pick(14, 9);
    model.paint(collar).lathe(&[(9.8, -0.4), (10.0, 0.55), (8.8, 0.55), (8.9, -0.4)], sides);
    model.paint(net).glow(0.2).mottle(0.1).lathe(&[(8.0, -3.0), (9.2, -0.4)], sides);
    model.paint(WHITE).rod(Vec3::NEG_Y, Vec3::Y * 5.0, [0.5, 0.2], 4);
    let posts = crate::solids::circle(9.3, 2.0, sides);
    for (at, &top) in posts.iter().enumerate() {
        model.paint(rail).glow(0.4).wire(top.into(), posts[(at + 1) % sides].into(), 0.16);
        model.wire(top.with_y(0.5).into(), top.into(), 0.14);
        model.paint(net).glow(0.3).spike(top, Vec3::Y * 5.0, 0.11);
    }
    for _ in 0..level.pick(6, 0) {
        let middle = model.scatter(vec3(5.0, 0.4, 5.0)) + Vec3::Y * 0.9;
        let nose = model.scatter(vec3(0.7, 0.0, 0.7)) + Vec3::Y * 0.6;
        model.paint(fish).glow(0.6).spike(middle, middle + nose, 0.3).spike(
            middle,
            middle - 1.4 * nose,
            0.3,
        );
    }
}

pub(super) fn tower(model: &mut Model, [wall, window, neon, _]: Palette, level: Level) {
    for (foot, half, floors) in [(-3.0, 7.0, 7), (25.0, 5.0, 4)] {
        let height = 4.0 * floors as f32;
        model.paint(wall).glow(0.25).stand([0.0, foot, 0.0], [2.0 * half, height, 2.0 * half]);
        model
            .paint(neon)
            .glow(1.0)
            .hang([0.0, foot + height, 0.0], [2.0 * half + 0.8, 0.8, 2.0 * half + 0.8]);
        model.each_wall([half; 2], |model, half, out| {
            for floor in 0..floors {
                for x in spaced(3, half - 0.4) {
                    let luck = model.dice.unit();
                    if luck < level.pick(0.72, 0.55) {
                        model.paint(mix(window, neon, luck * luck)).glow(1.0);
                        model.pane([x, foot + 4.0 * floor as f32 + 2.0, out], 0.44 * half, 1.5);
                    }
                }
            }
        });
    }
    model.paint(neon).glow(1.0).spike(Vec3::Y * 41.0, Vec3::Y * 50.0, 0.5);
}

/// An upright neon sign, which says salmon in katakana.
pub(super) fn sign(model: &mut Model, [frame, script, board, _]: Palette, level: Level) {
    // Each stroke's middle, width and height.
    const SIGNS: [&[[f32; 4]]; 4] = [
        &[
            [0.0, 0.3, 2.0, 0.3],
            [-0.45, 0.4, 0.3, 1.1],
            [0.45, 0.0, 0.3, 1.9],
            [0.0, -0.8, 0.9, 0.3],
        ],
        &[[0.0, 0.0, 0.3, 1.9]],
        &[
            [0.0, 0.7, 1.4, 0.3],
            [0.0, 0.05, 2.0, 0.3],
            [0.0, -0.3, 0.3, 1.7],
            [0.5, -0.9, 0.9, 0.3],
        ],
        &[
            [-0.55, 0.65, 0.7, 0.3],
            [-0.3, -0.8, 1.2, 0.3],
            [0.45, -0.5, 0.5, 0.4],
            [0.8, 0.1, 0.3, 0.9],
        ],
    ];
    model.paint(IRON).bar([0.0, -1.0, 0.0], [0.0, 4.0, 0.0], 0.3);
    model.paint(frame).glow(1.0).hang([0.0, 4.0, 0.0], [3.8, 11.0, 0.5]);
    both_faces(model, |model| {
        model.paint(board).glow(0.8).pane([0.0, 9.5, 0.45], 3.1, 10.3);
        model.paint(script).glow(1.0);
        for (strokes, middle) in SIGNS.iter().zip(spaced(4, 5.0)) {
            for &[x, y, width, height] in *strokes {
                let bold = level.pick(0.0, 0.15);
                model.pane([x, 9.5 - middle + y, 0.7], width + bold, height + bold);
            }
        }
    });
}

/// A pleasure boat hung with paper lanterns.
pub(super) fn lantern_boat(model: &mut Model, [hull, roof, lantern, _]: Palette, level: Level) {
    let stations =
        [[-8.5, 1.1, 0.0, 0.0], [-5.5, 0.3, 1.7, 0.8], [6.5, 0.2, 1.8, 0.8], [7.2, 0.5, 0.0, 0.0]];
    model.paint(hull).glow(0.3).body(&stations, 6);
    model.paint(LAMPLIGHT).glow(1.0).stand([0.0, 0.6, 0.8], [2.6, 1.9, 9.6]);
    model.paint(roof).glow(0.2).gable([0.0, 2.5, 0.8], [3.8, 0.9, 11.0]);
    model.mirrored(|model| {
        for z in spaced(level.pick(6, 4), 5.4) {
            model.paint(lantern).glow(1.0).lump(vec3(1.9, 2.1, z + 0.8), Vec3::splat(0.45), 4, 1);
        }
    });
}
