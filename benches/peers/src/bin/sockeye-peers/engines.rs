//! The programs that are compared, and running them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sockeye_peers::pass::Pass;
use sockeye_peers::pictures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sockeye,
    Wgpu,
    BevyTuned,
    BevyDefaults,
}

impl Engine {
    pub const ALL: [Self; 4] = [Self::Sockeye, Self::Wgpu, Self::BevyTuned, Self::BevyDefaults];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sockeye => "sockeye",
            Self::Wgpu => "wgpu",
            Self::BevyTuned => "bevy-tuned",
            Self::BevyDefaults => "bevy-defaults",
        }
    }

    /// Whether it runs the game, and not only its plan.
    pub fn draws_frames(self) -> bool {
        matches!(self, Self::Sockeye | Self::Wgpu)
    }

    fn program(self) -> Result<(PathBuf, Option<&'static str>)> {
        let (name, settings) = match self {
            Self::Sockeye => ("peer-sockeye", None),
            Self::Wgpu => ("peer-wgpu", None),
            Self::BevyTuned => ("peer-bevy", Some("tuned")),
            Self::BevyDefaults => ("peer-bevy", Some("defaults")),
        };
        Ok((env::current_exe()?.with_file_name(name), settings))
    }

    fn pass(self, plan: &Path, pictures: Option<&Path>) -> Result<Pass> {
        let (program, settings) = self.program()?;
        let output = Command::new(&program)
            .args(settings)
            .arg("--plan")
            .arg(plan)
            .args(pictures.into_iter().flat_map(|start| [Path::new("--inspect"), start]))
            // Every start-up is a first one.
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot run {}; `run` builds it", program.display()))?;
        ensure!(output.status.success(), "{} failed ({})", self.name(), output.status);
        serde_json::from_slice(&output.stdout).with_context(|| format!("{}'s answer", self.name()))
    }
}

/// All that one engine has done.
pub struct Runs {
    pub engine: Engine,
    pub program_bytes: u64,
    /// The pass that weighed the heap and took the pictures.
    pub inspection: Pass,
    pub pictures: Vec<Vec<u8>>,
    pub timed: Vec<Pass>,
}

impl Runs {
    pub fn inspect(engine: Engine, plan: &Path, folder: &Path) -> Result<Self> {
        eprintln!("Inspecting {}", engine.name());
        let start = folder.join(engine.name());
        let inspection = engine.pass(plan, Some(&start))?;
        let load = |number| pictures::load(&pictures::path(&start, number));
        let pictures = (0..pictures::COUNT).map(load).collect::<Result<_>>()?;
        let program_bytes = fs::metadata(engine.program()?.0)?.len();
        Ok(Self { engine, program_bytes, inspection, pictures, timed: Vec::new() })
    }

    pub fn time(&mut self, plan: &Path) -> Result<()> {
        self.engine.pass(plan, None).map(|pass| self.timed.push(pass))
    }
}
