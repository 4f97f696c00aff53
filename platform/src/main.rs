//! The game, in a desktop window.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod desktop;

use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Parser;
use sockeye::{CrashLog, Interrupt, cli};
use sockeye_app::Quality;
use sockeye_draw::Extent;
use sockeye_game::{Machine, Models, Pilot, Screen, Setup, Streaming};
use sockeye_stages::{Direction, Leg, Map, Seed};
use sockeye_storage::{Folder, FolderLock};

use crate::desktop::{Console, Launch, Rehearsal};

/// A salmon races home from the ocean.
#[derive(Parser)]
#[command(name = "sockeye", version, after_help = desktop::key_help())]
struct Flags {
    /// Go straight to a stage, by its id or the path of its file [default: the title]
    #[arg(long)]
    stage: Option<PathBuf>,
    /// Up, toward the spawning ground, or down, toward the ocean
    #[arg(long, default_value = "up", value_name = "up|down")]
    direction: Direction,
    /// Chooses the bends and the pieces [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the salmon swim itself, on through results and descents
    #[arg(long)]
    autopilot: bool,
    /// Go straight to the Breakout
    #[arg(long, conflicts_with_all = ["stage", "direction", "replay"])]
    breakout: bool,
    /// Play this level file in it
    #[arg(long, value_name = "FILE", requires = "breakout", conflicts_with = "autopilot")]
    level: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["stage", "direction", "seed", "autopilot"])]
    replay: Option<PathBuf>,
    /// How much is drawn, with the governor off [default: as in the settings]
    #[arg(long, value_name = "low|medium|high")]
    quality: Option<Quality>,
    /// The window's size in pixels
    #[arg(long, value_parser = cli::size, value_name = "WxH")]
    size: Option<Extent>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Open no sound device, and keep the beat by the system's clock
    #[arg(long)]
    mute: bool,
    /// Where saves, settings, replays and your own models are kept [default: your system's folder for application data]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Exit after this many frames
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Write a CSV row for each frame
    #[arg(long, value_name = "FILE")]
    frame_log: Option<PathBuf>,
    /// Run Vulkan validation; any error makes the exit non-zero
    #[arg(long)]
    validate: bool,
    /// Build each next stage in one go, to show the hitch that streaming removes
    #[arg(long)]
    blocking: bool,
    /// Fail after the last frame, to try out the answer
    #[arg(long, hide = true)]
    rehearse: Option<Rehearsal>,
}

fn main() -> ExitCode {
    let console = Console::find();
    let flags = Flags::try_parse().unwrap_or_else(|words| {
        console.show_if_unseen(&words.to_string());
        words.exit()
    });
    cli::run("sockeye", || {
        play(flags).inspect_err(|error| console.show_if_unseen(&format!("{error:#}")))?;
        Ok(if Interrupt::has_come() { Interrupt::STATUS.into() } else { ExitCode::SUCCESS })
    })
}

fn play(flags: Flags) -> Result<()> {
    let map = Map::built_in();
    let (file, source) =
        cli::stage_file(&map, flags.stage.as_deref().unwrap_or("big-blue".as_ref()))?;
    let first = Leg::new(file, flags.direction);
    let file_name = flags.stage.as_deref().and_then(|path| path.file_name());
    let mut setup = Setup {
        seed: Seed(flags.seed.unwrap_or_else(|| RandomState::new().hash_one(()))),
        pilot: if flags.autopilot { Pilot::Autopilot } else { Pilot::Player },
        quality: flags.quality,
        full_screen: flags.fullscreen,
        first_source: source.map(Arc::from),
        first_file_name: file_name.map(|name| name.to_string_lossy().into_owned()),
        screen: match flags.stage.is_some() || flags.autopilot {
            _ if flags.breakout => Screen::Breakout,
            true => Screen::Race,
            false => Screen::Title,
        },
        level: flags.level.as_deref().map(cli::level).transpose()?,
        streaming: if flags.blocking { Streaming::Blocking } else { Streaming::Chunked },
        machine: Machine {
            system: std::env::consts::OS.into(),
            sound: "cpal",
            ..Machine::default()
        },
        ..Setup::new(map, first)
    };
    if let Some(path) = &flags.replay {
        let name = path.display();
        let replay = cli::replay(path)?.playback(&setup.map).with_context(|| name.to_string())?;
        let leg = replay.leg.clone().filter(|_| replay.can_be_swum()).with_context(|| {
            format!("{name} cannot be watched, since the rules or its stage have changed. `sockeye-tools replay` gives its score")
        })?;
        (setup.first, setup.seed, setup.screen) = (leg, replay.seed, Screen::Race);
        setup.replay = Some(Arc::new(replay));
    }
    let usual_folder =
        || Some(directories::ProjectDirs::from("", "", "Sockeye")?.data_dir().into());
    match flags.data_dir.or_else(usual_folder) {
        Some(folder) => {
            setup.models = Models::in_data_folder(&folder);
            setup.storage = Box::new(Folder::new(&folder));
            setup.machine.data_folder = Some(folder);
        }
        None => log::warn!("there is no home folder, so nothing will be saved; use --data-dir"),
    }
    let _lock = setup.machine.data_folder.clone().map(lock).transpose()?;
    close_on_interrupt(setup.machine.data_folder.clone());
    let log = setup.machine.data_folder.as_deref().map(CrashLog::in_folder);
    log.iter().for_each(|log| log.record_panics(&setup.machine));
    let plea = |log: &CrashLog| format!("Please send us {}", log.path().display());
    // A game that was started from a menu has no terminal, so the next start says it again.
    let news = log.as_ref().filter(|log| log.take_news().is_some());
    let news = news.map(|log| format!("Last time the game ran into a bug. {}", plea(log)));

    let stage = flags.stage.filter(|id| id.to_str().and_then(|id| setup.map.stage(id)).is_none());
    let inputs = [stage, flags.level, flags.replay].into_iter().flatten().collect();
    let Flags { mute, validate, frames, frame_log, rehearse, .. } = flags;
    let launch = Launch { setup, mute, validate, frames, frame_log, inputs, rehearse, news };
    let played = panic::catch_unwind(AssertUnwindSafe(|| desktop::play(launch, flags.size)));
    match (played, log.filter(CrashLog::has_news)) {
        (_, Some(log)) => bail!("the game ran into a bug. Your progress is kept. {}", plea(&log)),
        (played, None) => played.unwrap_or_else(|panic| panic::resume_unwind(panic)),
    }
}

/// Keeps any other game out of `folder`. It must come before anything there is read or marked.
fn lock(folder: PathBuf) -> Result<FolderLock> {
    /// A game that has just been closed or killed takes a moment to let go.
    const PATIENCE: Duration = Duration::from_secs(1);
    Folder::new(folder).lock(PATIENCE).map_err(|in_use| {
        anyhow!("{in_use}. Play in that one or close it, or give this one its own --data-dir")
    })
}

fn close_on_interrupt(data_folder: Option<PathBuf>) {
    if let Err(error) = ctrlc::set_handler(move || Interrupt::answer(data_folder.as_deref())) {
        log::info!("Ctrl-C will end the game at once: {error}");
    }
}
