//! What Mesa's compiler makes of each program for a Mali-G52. `benches/mali` has the scripts.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sockeye_renderer::Program;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// For one fragment, on its busiest unit, with every branch counted.
    pub cycles: f64,
    /// In all the program's shaders.
    pub spills: u32,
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
        Ok((name, cost))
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
    let fragment = shaders.clone().find(|line| line.contains("FRAGMENT"))?;
    let spills = shaders.map(|line| figure(line, " spills:fills")).sum::<Option<f64>>()?;
    Some(Cost { cycles: figure(fragment, " cycles")?, spills: spills as u32 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_one_programs_fragment_cycles_and_all_its_spills() {
        let report = "program Sky\n\
            SHADER-DB: MESA_SHADER_POSITION shader: 15 inst, 9.000000 cycles, 2:4 spills:fills\n\
            SHADER-DB: MESA_SHADER_FRAGMENT shader: 65 inst, 4.125000 cycles, 1:1 spills:fills\n\
            program Skyline\n\
            SHADER-DB: MESA_SHADER_POSITION shader: 15 inst, 1.000000 cycles, 0:0 spills:fills\n";
        assert_eq!(read(report, "Sky"), Some(Cost { cycles: 4.125, spills: 3 }));
        assert_eq!(["Skyline", "Water"].map(|each| read(report, each)), [None; 2]);
    }
}
