//! The programs that are compared, and running them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sockeye_peers::pass::Pass;
use sockeye_peers::pictures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sockeye,
    Wgpu,
    BevyTuned,
    BevyDefaults,
}

/// Whether Mesa's shader cache, and any of the engine's own, is left from the start before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Caches {
    Cold,
    Warm,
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

    fn command(self, plan: &Path) -> Result<Command> {
        let (program, settings) = self.program()?;
        let mut command = Command::new(program);
        command.args(settings).arg("--plan").arg(plan).stderr(Stdio::inherit());
        // Every start-up is a first one.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        Ok(command)
    }

    fn pass(self, plan: &Path, pictures: Option<&Path>) -> Result<Pass> {
        let inspect = pictures.into_iter().flat_map(|start| [Path::new("--inspect"), start]);
        self.answer(self.command(plan)?.args(inspect))
    }

    /// Only the start of Sockeye or of Bevy. What it keeps for the next goes in `folder`.
    pub fn start(self, plan: &Path, folder: &Path, caches: Caches) -> Result<Pass> {
        let own = std::path::absolute(folder)?.join(format!("{}-{caches:?}", self.name()));
        if caches == Caches::Cold && own.exists() {
            fs::remove_dir_all(&own)?;
        }
        fs::create_dir_all(&own)?;
        let mut command = self.command(plan)?;
        match self {
            Self::Sockeye => command.arg("--title").arg(&own),
            _ => command.arg("--start-only"),
        };
        if caches == Caches::Warm {
            command.env_remove("MESA_SHADER_CACHE_DISABLE").env("MESA_SHADER_CACHE_DIR", &own);
        }
        self.answer(&mut command)
    }

    fn answer(self, command: &mut Command) -> Result<Pass> {
        let output = command.output().with_context(|| {
            format!("cannot run {}; `run` builds it", command.get_program().display())
        })?;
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

    pub fn time(&mut self, plan: &Path, folder: &Path) -> Result<()> {
        let mut pass = self.engine.pass(plan, None)?;
        // A pass has a renderer for pictures, which makes every pipeline first. A player's does not.
        if self.engine == Engine::Sockeye {
            pass.start_up = self.engine.start(plan, folder, Caches::Cold)?.start_up;
        }
        self.timed.push(pass);
        Ok(())
    }
}
