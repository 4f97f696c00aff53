//! The endless valley: its shape, what lies in it, and its meshes.

use std::ops::RangeInclusive;

use glam::{Vec3, vec3};
use sockeye_draw::{Frame, Instance, Layer, Material, MaterialDesc, Mesh, Rgba};
use sockeye_procedural::MeshBuilder;
use sockeye_stream::{Asset, Priority, Streamer};

/// From one gem and its rock to the next, and the length of a chunk of ground.
pub const ROW_M: f64 = 20.0;
pub const HALF_WIDTH_M: f32 = 8.0;
pub const VIEW_M: f32 = 180.0;

/// Bands of light that run up a gem.
pub const SHIMMER: Material = Material::new(&MaterialDesc {
    name: "Shimmer",
    fragment: Some(include_bytes!("../shaders/spv/shimmer.frag.spv")),
    ..MaterialDesc::OPAQUE
});

pub fn row_at(along_m: f64) -> i32 {
    (along_m / ROW_M).floor() as i32
}

/// How far right of the middle the gem and the rock of a row are.
pub fn lanes(row: i32) -> (f32, f32) {
    let gem_m = 6.5 * (1.1 * f64::from(row) + (0.37 * f64::from(row)).sin()).sin() as f32;
    (gem_m, gem_m - 4.5 * gem_m.signum())
}

/// A point on the ground, measured from `origin_m` along the valley.
pub fn point(along_m: f64, across_m: f32, origin_m: f64) -> Vec3 {
    let wall = (across_m.abs() - HALF_WIDTH_M - 2.0).max(0.0);
    let crags = 0.5 + 0.22 * (along_m / 11.0 + f64::from(across_m) / 7.0).sin() as f32;
    vec3(across_m, 1.6 * (along_m / 24.0).sin() as f32 + wall * crags, (origin_m - along_m) as f32)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Ball,
    Gem,
    /// The ground from this row to the next, with the row's rock.
    Ground(i32),
}

impl Asset for Shape {
    type Source = ();
    type Output = Mesh;

    fn build(self, (): ()) -> Mesh {
        let mut builder = MeshBuilder::new();
        match self {
            Self::Ball => _ = builder.sphere(Vec3::ZERO, 1.0, 4, Rgba::hex(0xe8452c)),
            Self::Gem => _ = builder.sphere(Vec3::ZERO, 1.2, 2, Rgba::hex(0xffc933)),
            Self::Ground(row) => ground(row, &mut builder),
        }
        // On one grid, neighbouring chunks meet with no crack.
        builder.build_on_grid(1.0 / 64.0)
    }
}

fn ground(row: i32, builder: &mut MeshBuilder) {
    let start_m = f64::from(row) * ROW_M;
    let at = |x: i16, z: i16| point(start_m + 4.0 * f64::from(z), 4.0 * f32::from(x), start_m);
    for (x, z) in (-24..24).flat_map(|x| (0..5).map(move |z| (x, z))) {
        let [a, b, c, d] = [at(x, z), at(x + 1, z), at(x + 1, z + 1), at(x, z + 1)];
        let grass = Rgba::hex([0x58a84c, 0x4f9a48][(x + z + row as i16 % 2) as usize % 2]);
        builder.triangle([a, b, c], grass).triangle([a, c, d], grass);
        if x.abs() > 2 && (i32::from(x * x + 5 * z) + 3 * row) % 17 == 0 {
            builder.sphere(a + Vec3::Y, 1.8, 3, Rgba::hex(0x2a7040));
        }
    }
    builder.sphere(point(start_m, lanes(row).1, start_m), 1.7, 3, Rgba::hex(0x70747c));
}

fn rows_in_view(along_m: f64) -> RangeInclusive<i32> {
    row_at(along_m - 20.0)..=row_at(along_m + f64::from(VIEW_M) + ROW_M)
}

pub fn want(streamer: &mut Streamer, along_m: f64) {
    streamer.want(Shape::Ball, Priority(0));
    streamer.want(Shape::Gem, Priority(0));
    for row in rows_in_view(along_m) {
        streamer.want(Shape::Ground(row), Priority(row.unsigned_abs()));
    }
}

pub fn draw(streamer: &Streamer, along_m: f64, frame: &mut Frame) {
    for row in rows_in_view(along_m) {
        if let Some(ground) = streamer.get(Shape::Ground(row)) {
            let place = Vec3::Z * (along_m - f64::from(row) * ROW_M) as f32;
            ground.draw(frame, Layer::Opaque, [Instance::at(place)]);
        }
    }
}
