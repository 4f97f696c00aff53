//! The places where the films are shot. The water's surface is level with the origin.

use glam::{Vec3, Vec3Swizzles, vec3};
use sockeye_draw::{Mesh, Rgba};

use crate::model::Model;
use crate::solids::bearing;

const GRAVEL: [u32; 7] = [0xb8a684, 0x8f8a80, 0xcfc2a4, 0xa07c5c, 0x767c80, 0xdcd4c0, 0x9c9468];
const CONCRETE: Rgba = Rgba::hex(0xb4bcb8);

/// A film's set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Set {
    /// The gravel of a spawning ground.
    Shallows,
    /// A tray of gravel in a concrete raceway.
    Raceway,
    /// Water with no bottom.
    OpenSea,
}

impl Set {
    /// How far down the bed is.
    pub const BED_M: f32 = 5.0;
    /// The radius of the nest, a hollow in the bed under the origin.
    const REDD_M: f32 = 1.5;
    /// How deep that hollow is.
    pub const REDD_DEPTH_M: f32 = 0.5;

    /// Its scenery; the gravel that fills the nest, from the nest's floor; and the water's surface.
    pub fn meshes(self) -> [Mesh; 3] {
        let [mut scenery, mut filling, mut surface] = [(); 3].map(|()| Model::new());
        scenery.placed(Vec3::NEG_Y * Self::BED_M, glam::Quat::IDENTITY, 1.0, |model| match self {
            Self::Shallows => shallows(model),
            Self::Raceway => raceway(model),
            Self::OpenSea => {}
        });
        if self != Self::OpenSea {
            let outline = [(1.15 * Self::REDD_M, 0.3), (0.7 * Self::REDD_M, 0.55), (0.0, 0.66)];
            filling.paint(Rgba::hex(GRAVEL[0])).mottle(0.12).lathe(&outline, 9);
            pebbles(&mut filling, 70, [0.0, Self::REDD_M], 0.15, |out_m| {
                0.68 - 0.14 * out_m * out_m
            });
        }
        sheet(&mut surface);
        [scenery, filling, surface].map(|model| model.mesh())
    }
}

/// Over the bed, at so far from the nest.
fn ground_m(out_m: f32) -> f32 {
    let hollow = 1.0 - (out_m / Set::REDD_M - 0.45).clamp(0.0, 0.55) / 0.55;
    -Set::REDD_DEPTH_M * hollow
}

fn bed(model: &mut Model, rough: f32) {
    let ring = |out_m: f32| {
        let point = |side: usize| {
            let bump_m = rough * (out_m - 4.0).max(0.0) * model.dice.between(-0.03, 0.07);
            bearing(side as f32 / 20.0) * out_m + Vec3::Y * (ground_m(out_m) + bump_m)
        };
        (0..20).map(point).collect()
    };
    let rings: Vec<Vec<_>> =
        [110., 60., 34., 22., 14., 9., 6., 4., 2.6, 1.5, 0.7, 0.].map(ring).into();
    model.paint(Rgba::hex(0x9c8f70)).mottle(0.1).loft(&rings);
}

/// So many stones between two radii, on ground whose height goes by the radius.
fn pebbles(
    model: &mut Model,
    count: usize,
    [near_m, far_m]: [f32; 2],
    size_m: f32,
    height_m: fn(f32) -> f32,
) {
    for pebble in 0..count {
        let out_m = near_m + (far_m - near_m) * ((pebble as f32 + 0.5) / count as f32).powf(0.7);
        let at = bearing(0.382 * pebble as f32) * out_m + Vec3::Y * height_m(out_m);
        let radii = size_m * (vec3(1.1, 0.7, 1.1) + model.scatter(vec3(0.4, 0.2, 0.4)));
        let colour = GRAVEL[model.dice.below(GRAVEL.len() as u32) as usize];
        model.paint(Rgba::hex(colour)).mottle(0.05).lump(at, radii, 5, 2);
    }
}

fn shallows(model: &mut Model) {
    bed(model, 1.0);
    pebbles(model, 130, [0.5, 1.5], 0.11, ground_m);
    pebbles(model, 230, [1.5, 5.0], 0.19, ground_m);
    pebbles(model, 170, [5.0, 15.0], 0.36, ground_m);
    pebbles(model, 16, [10.0, 30.0], 1.7, ground_m);
    model.paint(Rgba::hex(0x5c4630)).mottle(0.12).rod(
        vec3(-9., 0.3, -6.),
        vec3(3., 1.6, -11.),
        [0.8, 0.5],
        7,
    );
    model.rod(vec3(-3.0, 0.9, -8.5), vec3(-1.5, 3.8, -8.0), [0.3, 0.08], 5);
    model.flex = |point| point.y / 3.5;
    for clump in 0..30 {
        let foot = bearing(0.382 * clump as f32) * (8.0 + 0.45 * clump as f32);
        for _ in 0..7 {
            let root = foot + model.scatter(vec3(0.6, 0.0, 0.6));
            let (tip, side) = (
                vec3(0.9, 2.8, 0.0) + model.scatter(vec3(0.7, 1.0, 0.7)),
                model.scatter(Vec3::ONE),
            );
            let (half, knee) =
                (side.with_y(0.0).normalize_or(Vec3::X) * 0.11, root + tip * vec3(0.2, 0.55, 0.2));
            model.paint(Rgba::hex(0x58a040)).glow(0.25).mottle(0.25).sheet(&[
                root,
                knee + half,
                root + tip,
                knee - half,
            ]);
        }
    }
}

fn raceway(model: &mut Model) {
    bed(model, 0.0);
    pebbles(model, 130, [0.5, 1.5], 0.11, ground_m);
    pebbles(model, 150, [1.5, 3.4], 0.17, ground_m);
    let floor = [(-9.0, 9.0), (9.0, 9.0), (9.0, -9.0), (-9.0, -9.0)];
    for quarter in 0..4 {
        model.turned(quarter as f32 * std::f32::consts::FRAC_PI_2, |model| {
            model
                .paint(Rgba::hex(0x2c78b8))
                .glow(0.2)
                .block(vec3(-3.8, 0.0, -3.8), vec3(3.8, 0.3, -3.55));
            let slab = [(-3.8, -3.8), (3.8, -3.8), floor[2], floor[3]];
            model.paint(CONCRETE).mottle(0.04).face(&slab.map(|(x, z)| vec3(x, 0.05, z)));
            for panel in 0..6 {
                let left = 3.0 * panel as f32 - 9.0;
                model
                    .paint(CONCRETE)
                    .mottle(0.07)
                    .block(vec3(left + 0.04, 0., -10.), vec3(left + 2.96, 6.5, -9.));
                model
                    .paint(Rgba::hex(0xe8c020))
                    .glow(0.3)
                    .block(vec3(left + 0.4, 3.9, -9.), vec3(left + 2.6, 4.2, -8.95));
            }
            model.paint(Rgba::hex(0x586468)).block(vec3(-9.5, 0.0, -10.2), vec3(9.5, 6.5, -9.2));
            model.rod(vec3(-9.0, 2.6, -8.5), vec3(9.0, 2.6, -8.5), [0.25; 2], 7);
            model.rod(vec3(4.0, 0.0, -8.5), vec3(4.0, 6.0, -8.5), [0.32; 2], 7);
        });
    }
}

/// Fine enough near the middle to ride the swell.
fn sheet(model: &mut Model) {
    model.flex = |point| 1.0 - point.xz().length() / 130.0;
    let outline = [130.0, 80.0, 50.0, 34.0, 22.0, 12.0, 5.0, 0.0].map(|out_m| (out_m, 0.0));
    model.lathe(&outline, 20);
}
