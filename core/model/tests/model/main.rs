//! What import and export promise, checked through the public API.

mod budgets;
mod confinement;
mod cut_outs;
mod export;
mod gltf_file;
mod import;
mod materials;
mod poses;
mod quantized;
mod refusals;
mod textured;

use std::path::Path;

use glam::Vec3;
use sockeye_draw::{Instance, Rgba};
use sockeye_model::{Export, Import};
use sockeye_procedural::MeshBuilder;

/// One of the files in `cases`.
fn case(name: &str) -> Import {
    Import::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/model/cases").join(name))
        .unwrap()
}

/// The bytes of a small export.
fn ball_glb() -> Vec<u8> {
    let ball = MeshBuilder::new().sphere(Vec3::ZERO, 1.0, 4, Rgba::hex(0xff8000)).build();
    let mut export = Export::default();
    export.add("ball", &ball, [Instance::at(Vec3::X)]);
    export.glb().unwrap()
}
