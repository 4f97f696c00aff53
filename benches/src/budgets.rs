//! `budgets`: what every frame of every stage asks of the GPU and the allocator.

use anyhow::{Context, Result};
use serde::Serialize;
use sockeye::OffscreenGame;
use sockeye_app::Quality;
use sockeye_draw::{Extent, Load};
use sockeye_game::{Phase, Setup};
use sockeye_runtime::{FRAME, Output};
use sockeye_stages::Direction;

use crate::findings::{Findings, Plot};
use crate::progress;
use crate::scope::{BREAKOUT, Scope};
use crate::visit::{self, SIDEWAYS, UPRIGHT};

pub const MOST_DRAWS: u32 = 120;
pub const MOST_TRIANGLES: u32 = sockeye_art::PHONE_TRIANGLES;
const LEAST_MEDIAN_TRIANGLES: u32 = 25_000;
/// Water and sky count for no more than this toward the floor.
const BACKDROP_CREDIT: u32 = 8000;
pub const MOST_UPLOAD_BYTES: usize = 256 << 10;
pub const MOST_HEAP_BYTES: u64 = 48 << 20;
const MOST_GPU_BYTES: u64 = 48 << 20;
/// Every frame is counted and uploaded, but few are drawn: enough to catch the renderer allocating.
const DRAW_EVERY: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// Enough for all but one way into a stage, which is the same however it was reached.
    Descent,
    DescentAndStage,
    Breakout,
}

/// The worst of a stage's frames, upright and sideways.
#[derive(Serialize)]
struct Worst {
    stage: String,
    direction: Direction,
    quality: Quality,
    draws: u32,
    triangles: u32,
    median_triangles: u32,
    upload_bytes: usize,
    allocations: u64,
    heap_bytes: u64,
    gpu_bytes: u64,
}

impl Worst {
    /// Plays `part`, and returns each frame's triangles.
    fn take_in(&mut self, setup: Setup, extent: Extent, part: Part) -> Result<Vec<f64>> {
        sockeye_heap::take_peak_bytes();
        let setup = Setup { quality: Some(self.quality), ..setup };
        let mut game = OffscreenGame::drawn(setup, extent)?.with_sound()?;
        let (mut triangles, mut of_the_world) = (Vec::new(), Vec::new());
        let mut frame = |game: &mut OffscreenGame| {
            let drawn = triangles.len() % DRAW_EVERY == DRAW_EVERY - 1;
            let before = sockeye_heap::allocations();
            game.step(FRAME, if drawn { Output::Picture } else { Output::UploadsOnly })?;
            self.allocations = self.allocations.max(sockeye_heap::allocations() - before);

            let load = game.engine.load();
            self.draws = self.draws.max(load.draws);
            self.triangles = self.triangles.max(load.triangles);
            self.upload_bytes = self.upload_bytes.max(load.upload_bytes);
            let gpu_bytes = game.engine.renderer.as_ref().map(|renderer| renderer.gpu_bytes());
            self.gpu_bytes = self.gpu_bytes.max(gpu_bytes.unwrap_or(0));
            triangles.push(load.triangles);
            if matches!(game.status().phase, Phase::Racing | Phase::BREAKOUT)
                && !game.status().descending
            {
                of_the_world.push(toward_the_floor(load));
            }
            Ok(())
        };
        match part {
            Part::Descent => visit::descent(&mut game, frame)?,
            Part::DescentAndStage => visit::descent_and_stage(&mut game, frame)?,
            Part::Breakout => {
                // Starting up is no part of it.
                game.skip_until(|_| true)?;
                while !visit::is_free(&game.engine.app) {
                    game.engine.app.settle();
                    frame(&mut game)?;
                }
            }
        }
        self.heap_bytes = self.heap_bytes.max(sockeye_heap::take_peak_bytes());
        if part != Part::Descent {
            of_the_world.sort_unstable();
            self.median_triangles = self.median_triangles.min(of_the_world[of_the_world.len() / 2]);
        }
        Ok(triangles.into_iter().step_by(4).map(f64::from).collect())
    }

    fn judge(&self, findings: &mut Findings) {
        let Self { stage, direction, median_triangles, .. } = self;
        let on = |what| format!("{stage}, {}: {what}", direction.name());
        findings.at_most(on("draws in a frame"), self.draws, MOST_DRAWS);
        findings.at_most(on("triangles in a frame"), self.triangles, MOST_TRIANGLES);
        findings.at_most(on("bytes uploaded in a frame"), self.upload_bytes, MOST_UPLOAD_BYTES);
        // Its physics allocates.
        if stage != BREAKOUT {
            findings.at_most(on("allocations in a frame"), self.allocations, 0);
        }
        findings.at_most(on("bytes of heap"), self.heap_bytes, MOST_HEAP_BYTES);
        findings.at_most(on("bytes of GPU memory"), self.gpu_bytes, MOST_GPU_BYTES);
        if *median_triangles < LEAST_MEDIAN_TRIANGLES {
            let what = on("triangles in the median frame");
            findings.overruns.push(format!(
                "{what} is {median_triangles}, under the floor of {LEAST_MEDIAN_TRIANGLES}"
            ));
        }
    }
}

fn toward_the_floor(load: Load) -> u32 {
    load.triangles
        - load.overlay_triangles
        - load.backdrop_triangles.saturating_sub(BACKDROP_CREDIT)
}

pub fn run(scope: &Scope) -> Result<Findings> {
    let (mut stages, mut plots) = (Vec::new(), Vec::new());
    let legs = scope.legs()?;
    progress::plan(legs.len() as f64);
    for (place, leg) in legs.into_iter().enumerate() {
        let (stage, direction) = match &leg {
            Some(leg) => (leg.stage().id.to_string(), leg.direction),
            None => (BREAKOUT.into(), Direction::Down),
        };
        let _step = progress::step(format_args!("counting {stage}, {}", direction.name()));
        let title = format!("{stage}, {}: triangles in every fourth frame", direction.name());
        let mut worst = Worst {
            stage,
            direction,
            quality: scope.quality,
            draws: 0,
            triangles: 0,
            median_triangles: u32::MAX,
            upload_bytes: 0,
            allocations: 0,
            heap_bytes: 0,
            gpu_bytes: 0,
        };
        let mut series = Vec::new();
        let holds = [("upright", UPRIGHT), ("sideways", SIDEWAYS)];
        // The directions take turns at every stage, so these do at every other.
        for &(name, extent) in if scope.quick { &holds[place / 2 % 2..][..1] } else { &holds } {
            let triangles = match &leg {
                Some(leg) => {
                    let mut setups = visit::setups_into(leg);
                    let last = setups.pop().context("every stage has a way in")?;
                    for setup in setups {
                        worst.take_in(setup, extent, Part::Descent)?;
                    }
                    worst.take_in(last, extent, Part::DescentAndStage)?
                }
                None => worst.take_in(visit::breakout(), extent, Part::Breakout)?,
            };
            series.push((name, triangles));
        }
        plots.push(Plot { title, series, budget: MOST_TRIANGLES.into() });
        stages.push(worst);
    }

    let title = format!("Each stage's worst frame at {} quality", scope.quality_name());
    let mut findings = Findings::new("budgets", title, &stages)?;
    findings.plots = plots;
    findings.row(&[
        &"stage",
        &"way",
        &"draws",
        &"triangles",
        &"median",
        &"upload KiB",
        &"allocations",
        &"heap KiB",
        &"GPU KiB",
    ]);
    for worst in &stages {
        worst.judge(&mut findings);
        findings.row(&[
            &worst.stage,
            &worst.direction.name(),
            &worst.draws,
            &worst.triangles,
            &worst.median_triangles,
            &worst.upload_bytes.div_ceil(1024),
            &worst.allocations,
            &worst.heap_bytes.div_ceil(1024),
            &worst.gpu_bytes.div_ceil(1024),
        ]);
    }
    Ok(scope.gate(findings))
}
