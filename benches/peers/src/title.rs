//! The game's start as a host runs it, to the whole title with its live scene.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use sockeye_app::{Machine, Monitor, Startup};
use sockeye_draw::{Feedback, Outcome};
use sockeye_game::{Coverage, Game, Phase, Pilot, Screen, Setup, Status};
use sockeye_runtime::{FrameLoop, Output, StartGuard, mailbox};
use sockeye_stages::Map;

use crate::EXTENT;
use crate::pass::Pass;
use crate::route::SEED;
use crate::swim::NARROWEST_DP;

/// A start that has not ended by now never will.
const PATIENCE: Duration = Duration::from_secs(600);

/// Starts with the settings' own quality, and with `folder` for the saves and the pipeline cache.
pub fn start(folder: &Path) -> Result<Pass> {
    let began = Instant::now();
    let map = Map::built_in();
    let ocean = map.ocean();
    let (pilot, screen) = (Pilot::Player, Screen::Title);
    let setup = Setup { seed: SEED, pilot, quality: None, screen, ..Setup::new(map, ocean) };
    let ([mail, _], inbox) = mailbox::open();
    mail.resize(EXTENT);
    let monitor = Monitor::phone(EXTENT.width as f32 / NARROWEST_DP, Default::default());
    mail.describe_screen(monitor, Some(60.0));
    let (startup, guard) =
        (Startup::in_folder(folder, Machine::default()), StartGuard::set(folder));
    let mut frames = FrameLoop::<Game>::new(setup, startup, false, inbox, guard)?;
    frames.show_on_image()?;

    run_until(&mut frames, |status, feedback| {
        let is_whole = status.phase != Phase::Loading && status.coverage == Coverage::Whole;
        is_whole && feedback.outcome == Outcome::Drawn
    })?;
    let renderer = frames.engine.renderer.as_mut().context("there is no renderer")?;
    renderer.read_image()?;
    let pass = Pass::started(renderer.device_name().into(), began);
    run_until(&mut frames, |_, feedback| !feedback.is_warming_up)?;
    let warmed_up = Some(began.elapsed());
    frames.finish()?;
    Ok(Pass { warmed_up, ..pass })
}

fn run_until(frames: &mut FrameLoop<Game>, done: impl Fn(Status, Feedback) -> bool) -> Result<()> {
    let began = Instant::now();
    loop {
        let feedback = frames.run(Output::Picture)?.feedback;
        if done(frames.engine.app.status(), feedback) {
            return Ok(());
        }
        ensure!(began.elapsed() < PATIENCE, "the game never finished starting");
        std::thread::sleep(frames.rest());
    }
}
