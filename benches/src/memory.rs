//! `memory`: a stage ten times as long, and ten minutes on the run-out.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use sockeye::OffscreenGame;
use sockeye_game::{Game, Phase, Pilot, Setup};
use sockeye_runtime::Output;
use sockeye_stages::{Direction, Label, Leg, Map, StageFile};

use crate::findings::Findings;
use crate::progress;
use crate::visit::UPRIGHT;

const STEP: Duration = Duration::from_millis(100);
/// By now the salmon is in the water that repeats.
const SHORT_WAIT: Duration = Duration::from_secs(40);
const LONG_WAIT: Duration = Duration::from_secs(600);
/// Chunks differ a little in size, so a longer stage has a slightly larger worst window.
const SLACK_BYTES: u64 = 64 << 10;
/// The workers' channel takes and frees a block now and then. A leak of a byte a step is more.
const WAIT_SLACK_BYTES: u64 = 4 << 10;
/// The same code streams every stage, so two of them show most leaks.
const QUICK_STRIDE: usize = 12;

#[derive(clap::Args)]
pub struct Flags {
    /// Take only every twelfth stage, as CI does
    #[arg(long)]
    quick: bool,
}

/// The most that was held at once.
#[derive(Clone, Copy, Default, Serialize)]
struct Peak {
    heap_bytes: u64,
    gpu_bytes: u64,
    /// The part of the GPU's memory that held meshes.
    mesh_bytes: u64,
}

#[derive(Serialize)]
struct Peaks {
    stage: Label,
    as_it_is: Peak,
    ten_times_as_long: Peak,
    short_wait: Peak,
    long_wait: Peak,
}

/// The last frame's jobs, a frame, then its frees, one after another. Left to overlap, they would
/// give a peak that depends on which thread was run first: at the gate, on how much of the next
/// stage had been built.
fn step_in_turn(game: &mut OffscreenGame) -> Result<()> {
    game.engine.app.hold_workers(false);
    game.engine.app.settle();
    game.engine.app.hold_workers(true);
    game.step(STEP, Output::UploadsOnly)?;
    game.engine.app.settle();
    Ok(())
}

fn peak_until(game: &mut OffscreenGame, mut done: impl FnMut(&Game) -> bool) -> Result<Peak> {
    let mut peak = Peak::default();
    game.engine.app.settle();
    sockeye_heap::take_peak_bytes();
    while !done(&game.engine.app) {
        step_in_turn(game)?;
        let renderer = game.engine.renderer.as_ref().context("the game has a renderer")?;
        peak.gpu_bytes = peak.gpu_bytes.max(renderer.gpu_bytes());
        peak.mesh_bytes = peak.mesh_bytes.max(renderer.mesh_bytes());
    }
    Ok(Peak { heap_bytes: sockeye_heap::take_peak_bytes(), ..peak })
}

fn wait(game: &mut OffscreenGame, time: Duration) -> Result<Peak> {
    let mut steps = 0..time.as_millis() / STEP.as_millis();
    peak_until(game, |_| steps.next().is_none())
}

/// Swims a stage from the end of loading, which has buffers of its own, to the gate.
fn swim(file: StageFile) -> Result<(OffscreenGame, Peak)> {
    let setup = Setup::new(Map::built_in(), Leg::new(file, Direction::Up));
    let setup = Setup { pilot: Pilot::AutopilotToTheGate, workers: 1, ..setup };
    let mut game = OffscreenGame::drawn(setup, UPRIGHT)?;
    game.skip_until(|game| game.status().has_all_content)?;
    let peak = peak_until(&mut game, |game| game.status().phase == Phase::Results)?;
    Ok((game, peak))
}

/// A built-in stage, with only its length changed.
pub fn ten_times_as_long(file: &StageFile) -> Result<StageFile> {
    let stage = file.season(Direction::Up);
    let length = |times: f32| format!("\nlength_m = {}\n", times * stage.course.length_m.get());
    let source = Map::source(stage.id.as_str()).filter(|source| source.contains(&length(1.0)));
    let longer =
        source.context("the stage's file gives its length")?.replace(&length(1.0), &length(10.0));
    Ok(StageFile::parse("longer", longer.as_bytes())?)
}

fn measure(file: &StageFile) -> Result<Peaks> {
    let stage = file.season(Direction::Up);
    let _step = progress::step(format_args!("swimming {}", stage.id));
    let ten_times_as_long = swim(ten_times_as_long(file)?)?.1;

    let (mut game, as_it_is) = swim(file.clone())?;
    wait(&mut game, SHORT_WAIT)?;
    let (short_wait, long_wait) = (wait(&mut game, SHORT_WAIT)?, wait(&mut game, LONG_WAIT)?);
    Ok(Peaks { stage: stage.id.clone(), as_it_is, ten_times_as_long, short_wait, long_wait })
}

pub fn run(flags: &Flags) -> Result<Findings> {
    let map = Map::built_in();
    let files = map.stages().iter().step_by(if flags.quick { QUICK_STRIDE } else { 1 });
    progress::plan(files.len() as f64);
    let stages = files.map(measure).collect::<Result<Vec<_>>>()?;
    let mut findings = Findings::new("memory", "The most memory held at once".into(), &stages)?;
    findings.row(&[&"stage", &"case", &"heap KiB", &"GPU KiB", &"meshes KiB"]);
    for Peaks { stage, as_it_is, ten_times_as_long, short_wait, long_wait } in stages {
        let pairs = [
            ([("as it is", as_it_is), ("ten times as long", ten_times_as_long)], SLACK_BYTES),
            ([("a short wait", short_wait), ("ten minutes more", long_wait)], WAIT_SLACK_BYTES),
        ];
        for (cases @ [(_, base), (case, peak)], slack) in pairs {
            let what = |bytes| format!("{stage}, {case}: bytes of {bytes}");
            findings.at_most(what("heap"), peak.heap_bytes, base.heap_bytes + slack);
            findings.at_most(what("meshes"), peak.mesh_bytes, base.mesh_bytes + slack);
            findings.at_most(what("GPU memory"), peak.gpu_bytes, base.gpu_bytes);
            for (case, peak) in cases {
                let [heap, gpu, meshes] =
                    [peak.heap_bytes, peak.gpu_bytes, peak.mesh_bytes].map(|b| b.div_ceil(1024));
                findings.row(&[&stage, &case, &heap, &gpu, &meshes]);
            }
        }
    }
    Ok(findings)
}
