//! What Mesa's compiler makes of each program for a Mali-G52. `benches/mali` has the scripts.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sockeye_renderer::Program;

// The compiler's own rates.
const SAMPLES_A_CYCLE: f64 = 2.0;
const PRELOADS_A_CYCLE: f64 = 16.0;

/// Cycles are those of a shader's busiest unit, with every branch counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Cost {
    /// The compiler splits a vertex shader in two. This half runs before culling.
    pub position_cycles: f64,
    /// The other half runs after it, and works out again whatever it needs of the first.
    pub varying_cycles: f64,
    #[serde(rename = "cycles")]
    pub fragment_cycles: f64,
    /// In all the program's shaders.
    pub spills: u32,
    /// For one vertex.
    pub varying_bytes: u64,
    /// For one fragment.
    pub texture_samples: u64,
}

fn script(name: &str) -> Command {
    let mut bash = Command::new("bash");
    bash.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("mali").join(name));
    bash
}

/// With each one's name, in the order given. The first call installs the compiler.
pub fn costs(programs: &[Program]) -> Result<Vec<(&'static str, Cost)>> {
    let home = || Some(env::home_dir()?.join(".cache"));
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home);
    let compiler = cache
        .context("there is no home folder to install the Mali compiler in")?
        .join("sockeye/mali");
    if !compiler.is_dir() {
        eprintln!("Installing Mesa's Mali compiler into {}", compiler.display());
        let status = script("install").arg(&compiler).stdout(Stdio::null()).status()?;
        ensure!(status.success(), "the Mali compiler could not be installed");
    }

    let scratch = tempfile::tempdir()?;
    for Program { name, shaders, .. } in programs {
        for (stage, spirv) in ["vert", "frag"].into_iter().zip(shaders) {
            fs::write(scratch.path().join(format!("{name}.{stage}.spv")), spirv)?;
        }
    }
    let output =
        script("compile").arg(&compiler).arg(scratch.path()).stderr(Stdio::inherit()).output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "the Mali compiler failed:\n{report}");
    let cost = |&Program { name, .. }| {
        let cost = read(&report, name)
            .with_context(|| format!("no statistics for {name} in:\n{report}"))?;
        let glsl = fs::read_to_string(scratch.path().join(format!("{name}.vert")))?;
        Ok((name, Cost { varying_bytes: varying_bytes(&glsl), ..cost }))
    };
    programs.iter().map(cost).collect()
}

fn read(report: &str, program: &str) -> Option<Cost> {
    let (_, rest) = report.split_once(&format!("program {program}\n"))?;
    let lines = rest.lines().take_while(|line| !line.starts_with("program "));
    let shaders = lines.filter(|line| line.starts_with("SHADER-DB"));
    let figure = |line: &str, unit: &str| {
        let figure = line.split(", ").find_map(|part| part.strip_suffix(unit))?;
        figure.split(':').next()?.parse::<f64>().ok()
    };
    let of =
        |stage: &str, unit: &str| figure(shaders.clone().find(|line| line.contains(stage))?, unit);
    // The compiler's total leaves out the varyings that are fetched before the shader starts.
    let preload_cycles = of("FRAGMENT", " preloads")? / PRELOADS_A_CYCLE;
    Some(Cost {
        position_cycles: of("POSITION", " cycles")?,
        varying_cycles: of("VARYING", " cycles")?,
        fragment_cycles: of("FRAGMENT", " cycles")?.max(of("FRAGMENT", " vary")? + preload_cycles),
        texture_samples: (SAMPLES_A_CYCLE * of("FRAGMENT", " texture")?) as u64,
        spills: shaders.map(|line| figure(line, " spills:fills")).sum::<Option<f64>>()? as u32,
        varying_bytes: 0,
    })
}

/// The size of the outputs that a vertex shader declares, in the GLSL that the compiler was given.
fn varying_bytes(glsl: &str) -> u64 {
    let bytes = |line: &str| {
        let parts = (2..=4).find(|parts| line.contains(&format!("vec{parts} "))).unwrap_or(1);
        parts * if line.contains(" mediump ") { 2 } else { 4 }
    };
    glsl.lines()
        .filter(|line| line.starts_with("layout(") && line.contains(" out "))
        .map(bytes)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_of_one_programs_shaders_and_all_its_spills() {
        let report = "program Sky\n\
            SHADER-DB: MESA_SHADER_POSITION shader: 15 inst, 9.000000 cycles, 2:4 spills:fills\n\
            SHADER-DB: MESA_SHADER_VARYING shader: 15 inst, 7.000000 cycles, 0:0 spills:fills\n\
            SHADER-DB: MESA_SHADER_FRAGMENT shader: 65 inst, 4.125000 cycles, 1.500000 texture, \
            3.500000 vary, 12 preloads, 1:1 spills:fills\n\
            program Skyline\n\
            SHADER-DB: MESA_SHADER_POSITION shader: 15 inst, 1.000000 cycles, 0:0 spills:fills\n";
        let sky = Cost {
            position_cycles: 9.0,
            varying_cycles: 7.0,
            fragment_cycles: 4.25,
            spills: 3,
            varying_bytes: 0,
            texture_samples: 3,
        };
        assert_eq!(read(report, "Sky"), Some(sky));
        assert_eq!(["Skyline", "Water"].map(|each| read(report, each)), [None; 2]);
    }

    #[test]
    fn a_mediump_varying_is_half_the_size() {
        let glsl = "layout(location = 0) in vec4 _9;\n\
            layout(location = 0) flat out mediump vec4 v0;\n\
            layout(location = 1) out vec3 v1;\n\
            layout(location = 2) out mediump float v2;\n";
        assert_eq!(varying_bytes(glsl), 8 + 12 + 2);
    }
}
