//! The thread that runs the game and the renderer.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use sockeye::mailbox::Inbox;
use sockeye::sound::{Cpal, SoundThread};
use sockeye::{FrameLoop, Output, Ran, StartGuard};
use sockeye_game::Setup;
use sockeye_renderer::Window;

use super::Request;
use super::frame_log::{FrameLog, Record};
use super::watch::Activity;

/// What the command line asks for.
pub struct Launch {
    pub setup: Setup,
    pub mute: bool,
    pub validate: bool,
    pub frames: Option<u64>,
    pub frame_log: Option<PathBuf>,
    /// The stage, level and replay files that were named.
    pub inputs: Vec<PathBuf>,
    pub rehearse: Option<Rehearsal>,
    /// What the player is told first.
    pub news: Option<String>,
}

/// What can be made to happen after the last frame.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Rehearsal {
    /// A panic.
    Crash,
    /// A driver that never returns.
    Hang,
}

pub fn run(
    launch: Launch,
    mut log: Option<FrameLog>,
    window: Arc<dyn Window>,
    inbox: Inbox,
    activity: &Activity,
    ask: impl Fn(Request),
) -> Result<()> {
    sockeye_profile::name_thread("frame");
    let mut full_screen = launch.setup.full_screen;
    let guard = launch.setup.machine.data_folder.as_deref().map(StartGuard::set);
    let mut frames =
        FrameLoop::new(launch.setup, launch.validate, inbox, guard.unwrap_or_default())?;
    launch.news.iter().for_each(|news| frames.engine.game.announce(news));
    frames.show_on(window)?;
    let clock = frames.clock();
    let sound = (!launch.mute)
        .then(|| SoundThread::start(Cpal::new(clock), clock, &mut frames.engine))
        .transpose()?;

    for frame in 0..launch.frames.unwrap_or(u64::MAX) {
        if frames.is_closed() {
            break;
        }
        let Ran { now, extent, feedback, took } = frames.run(Output::Picture)?;
        let engine = &frames.engine;
        activity.note(engine.game.status(), feedback.outcome);
        if let Some(log) = &mut log {
            let (course, status) = (engine.game.course().clone(), engine.game.status());
            let load = engine.load();
            log.add(Record { frame, now, extent, course, status, load, feedback, took });
        }
        let requests = engine.game.requests();
        if requests.quit {
            break;
        }
        if std::mem::replace(&mut full_screen, requests.full_screen) != full_screen {
            ask(Request::FullScreen(full_screen));
        }
        std::thread::sleep(frames.rest());
    }

    frames.halt();
    match launch.rehearse {
        Some(Rehearsal::Crash) => panic!("this is the crash that --rehearse asked for"),
        Some(Rehearsal::Hang) => std::thread::sleep(Duration::MAX),
        None => ask(Request::Patience),
    }
    drop(sound);
    let finished = frames.finish();
    log.map_or(Ok(()), FrameLog::finish).and(finished)
}
