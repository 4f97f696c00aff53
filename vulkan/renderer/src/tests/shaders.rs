//! The committed SPIR-V, and what the shaders share with Rust.

use std::fs;
use std::process::Command;

use sockeye_draw::{Camera, PATTERN_PERIOD_M, SCREEN_GRID, Texture};

use super::spirv::{Shader, build, decoration, folder, op, vertex_shader};
use super::tools;
use crate::programs::Standard;
use crate::spirv::Module;
use crate::uniforms::{SKYLINE_DEPTH, Uniforms};

fn frame_glsl() -> String {
    fs::read_to_string(folder().join("frame.glsl")).unwrap()
}

#[test]
fn the_committed_spirv_is_fresh_in_every_folder_of_the_workspace() {
    let Some(_) = tools::run(Command::new("glslc").arg("--version")) else { return };
    tools::run(build().arg("--check"));
}

#[test]
fn a_folder_anywhere_is_built_and_is_stale_once_it_is_edited() {
    let Some(_) = tools::run(Command::new("glslc").arg("--version")) else { return };
    let scratch = tempfile::tempdir().unwrap();
    let game = scratch.path().join("my shaders");
    let passes = |flags: &[&str]| build().args(flags).arg(&game).output().unwrap().status.success();
    let write = |colour: &str| {
        let head = "#version 450\n#include <sockeye/mesh_fragment.glsl>\n";
        fs::write(game.join("own.frag"), format!("{head}void main() {{ pixel = {colour}; }}"))
            .unwrap();
    };
    fs::create_dir(&game).unwrap();
    assert!(!passes(&[]), "it has no shader");
    write("surfaceColour");
    assert_eq!([passes(&["--check"]), passes(&[]), passes(&["--check"])], [false, true, true]);
    write("hazed(surfaceColour)");
    assert!(!passes(&["--check"]));
    write("nothing");
    assert!(!passes(&[]));
}

#[test]
fn the_committed_spirv_is_valid_for_vulkan_1_0() {
    for Shader { file, name, .. } in Shader::all() {
        let mut check = Command::new("spirv-val");
        let Some(output) = tools::run(check.args(["--target-env", "vulkan1.0"]).arg(file)) else {
            return;
        };
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
    }
}

#[test]
fn each_module_has_one_entry_point_and_nothing_that_trips_phones() {
    const FRAG_DEPTH: u32 = 22;
    const PRIVATE: u32 = 6;
    const FUNCTION: u32 = 7;
    for module in Shader::all() {
        let name = &module.name;
        assert_eq!(module.operands(op::ENTRY_POINT).count(), 1, "{name}");
        assert_eq!(module.operands(op::KILL).count(), 0, "{name} discards");
        assert!(module.decorations(decoration::BUILT_IN).all(|b| b != FRAG_DEPTH), "{name}");
        // The optimiser turns every local into values, unless it is an array indexed at run time.
        let is_local = |variable: &[u32]| matches!(variable[2], PRIVATE | FUNCTION);
        assert!(!module.operands(op::VARIABLE).any(is_local), "{name} has a private array");
    }
}

#[test]
fn constants_match_their_twins_in_rust() {
    let source = frame_glsl();
    let glyphs = Texture::GLYPHS.extent(0);
    for (name, twin) in [
        ("NEAR_M", Camera::NEAR_M),
        ("PATTERN_PERIOD_M", PATTERN_PERIOD_M),
        ("GLYPH_SPREAD", Texture::GLYPH_SPREAD),
        ("GLYPHS_SIDE", glyphs.width as f32),
        ("GLYPHS_SIDE", glyphs.height as f32),
        ("SCREEN_GRID", SCREEN_GRID as f32),
        ("SKYLINE_DEPTH", SKYLINE_DEPTH),
    ] {
        assert!(source.contains(&format!("const float {name} = {twin:?};")), "{name}");
    }
}

#[test]
fn the_uniform_block_has_the_same_names_and_offsets_as_its_twin_in_rust() {
    let source = frame_glsl();
    let (_, block) = source.split_once("uniform Frame {").unwrap();
    let members = block.lines().take_while(|line| !line.starts_with('}'));
    let names = members.filter_map(|line| line.strip_suffix(';')?.split(' ').next_back());
    let names = names.map(|name| name.split('[').next().unwrap().to_lowercase());

    // The sky's vertex shader has no other block with offsets.
    let module = vertex_shader(Standard::Sky.program());
    let offsets = (module.operands(op::MEMBER_DECORATE))
        .filter(|words| words[2] == decoration::OFFSET)
        .map(|words| words[3] as usize);
    let in_rust = Uniforms::FIELDS.iter().map(|&(name, offset)| (name.replace('_', ""), offset));
    assert_eq!(names.zip(offsets).collect::<Vec<_>>(), in_rust.collect::<Vec<_>>());
}

#[test]
fn rounding_to_16_bits_keeps_a_module_valid_and_touches_every_fragment_shader() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("rounded.spv");
    for module in Shader::all() {
        let rounded = Module { words: crate::half::rounded(&module) };
        // One that reads nothing is one colour, with no sums to round.
        let is_exempt = module.name.ends_with("vert") || module.operands(op::LOAD).count() == 0;
        assert!(is_exempt || rounded.operands(op::QUANTIZE_TO_F16).count() > 0, "{}", module.name);
        fs::write(&file, bytemuck::cast_slice(&rounded.words)).unwrap();
        let mut check = Command::new("spirv-val");
        let Some(output) = tools::run(check.args(["--target-env", "vulkan1.0"]).arg(&file)) else {
            return;
        };
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{}", module.name);
    }
}
