//! The committed SPIR-V, and what the shaders share with Rust.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sockeye_draw::{Atmosphere, Camera, GLOBE_SIDES, PATTERN_PERIOD_M, SCREEN_GRID, Texture};

use super::spirv::{Module, decoration, op};
use super::tools;
use crate::programs::Program;
use crate::uniforms::{SKYLINE_DEPTH, Uniforms};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders")
}

fn files_in(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

fn frame_glsl() -> String {
    fs::read_to_string(folder().join("frame.glsl")).unwrap()
}

#[test]
fn the_committed_spirv_is_fresh() {
    let Some(_) = tools::run(Command::new("glslc").arg("--version")) else { return };
    let scratch = tempfile::tempdir().unwrap();
    let mut build = Command::new("sh");
    let Some(_) = tools::run(build.arg(folder().join("build")).arg(scratch.path())) else { return };
    let (fresh, committed) = (files_in(scratch.path()), files_in(&folder().join("spv")));
    let stale: Vec<_> = (fresh.keys().chain(committed.keys()))
        .filter(|&name| fresh.get(name) != committed.get(name))
        .collect();
    assert!(stale.is_empty(), "run vulkan/renderer/shaders/build: {stale:?}");
}

#[test]
fn the_committed_spirv_is_valid_for_vulkan_1_0() {
    for name in files_in(&folder().join("spv")).keys() {
        let mut check = Command::new("spirv-val");
        check.args(["--target-env", "vulkan1.0"]).arg(folder().join("spv").join(name));
        let Some(output) = tools::run(&mut check) else { return };
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name:?}");
    }
}

#[test]
fn each_module_has_one_entry_point_and_nothing_that_trips_phones() {
    const FRAG_DEPTH: u32 = 22;
    const PRIVATE: u32 = 6;
    const FUNCTION: u32 = 7;
    for module in Module::all() {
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
    let glyphs = Texture::Glyphs.extent(0);
    for (name, twin) in [
        ("NEAR_M", Camera::NEAR_M),
        ("FULL_SINK_M", Atmosphere::FULL_SINK_M),
        ("PATTERN_PERIOD_M", PATTERN_PERIOD_M),
        ("GLYPH_SPREAD", Texture::GLYPH_SPREAD),
        ("GLYPHS_SIDE", glyphs.width as f32),
        ("GLYPHS_SIDE", glyphs.height as f32),
        ("POSTCARDS_WIDTH", Texture::Postcards.extent(0).width as f32),
        ("POSTCARDS_HEIGHT", Texture::Postcards.extent(0).height as f32),
        ("SCREEN_GRID", SCREEN_GRID as f32),
        ("GLOBE_SIDES", GLOBE_SIDES as f32),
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
    let [module, _] = Module::of(Program::Sky);
    let offsets = (module.operands(op::MEMBER_DECORATE))
        .filter(|words| words[2] == decoration::OFFSET)
        .map(|words| words[3] as usize);
    let in_rust = Uniforms::FIELDS.iter().map(|&(name, offset)| (name.replace('_', ""), offset));
    assert_eq!(names.zip(offsets).collect::<Vec<_>>(), in_rust.collect::<Vec<_>>());
}

#[test]
fn rounding_to_16_bits_keeps_a_module_valid_and_touches_every_fragment_shader() {
    const QUANTIZE_TO_F16: u32 = 116;
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("rounded.spv");
    for module in Module::all() {
        let rounded = Module { words: crate::half::rounded(&module.words), ..module };
        // The backing is one colour, with no sums to round.
        let is_exempt = rounded.name.ends_with("vertex") || rounded.name.contains("GlobeBacking");
        assert!(is_exempt || rounded.operands(QUANTIZE_TO_F16).count() > 0, "{}", rounded.name);
        fs::write(&file, bytemuck::cast_slice(&rounded.words)).unwrap();
        let mut check = Command::new("spirv-val");
        let Some(output) = tools::run(check.args(["--target-env", "vulkan1.0"]).arg(&file)) else {
            return;
        };
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{}", rounded.name);
    }
}
