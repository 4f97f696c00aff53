//! When the game's pipelines are made and first drawn with, in the frame loop that every host runs.

use std::fs;
use std::time::{Duration, Instant};

use sockeye_app::{Input, Key};
use sockeye_draw::{Extent, Feedback, Outcome};
use sockeye_game::{Game, Phase, Screen};
use sockeye_renderer::{Fault, PipelineCounts, Renderer};
use sockeye_runtime::{FrameLoop, Output, StartGuard, mailbox};

use crate::game::on;
use crate::support::rig::{Turn, on_swiftshader, startup};

fn renderer(frames: &mut FrameLoop<Game>) -> &mut Renderer {
    frames.engine.renderer.as_mut().unwrap()
}

/// Runs frames until one is `done`. None but the title's and those that load may meet a new pipeline.
fn run_until(
    frames: &mut FrameLoop<Game>,
    done: impl Fn(Phase, Feedback) -> bool,
) -> PipelineCounts {
    // Only a failing run waits this long.
    let deadline = Instant::now() + Duration::from_secs(180);
    loop {
        let before = renderer(frames).pipelines();
        let feedback = frames.run(Output::Picture).unwrap().feedback;
        let (status, counts) = (frames.engine.app.status(), renderer(frames).pipelines());
        if status.screen != Screen::Title && status.phase != Phase::Loading {
            assert_eq!([before.made, before.used], [before.all; 2], "{status:?}");
        }
        if done(status.phase, feedback) {
            return counts;
        }
        assert!(Instant::now() < deadline, "{status:?} {counts:?}");
        std::thread::sleep(frames.rest());
    }
}

#[test]
fn the_title_comes_before_most_pipelines_and_play_after_all_even_once_the_device_is_lost() {
    on_swiftshader(|| {
        let (_turn, folder) = (Turn::take(), tempfile::tempdir().unwrap());
        let start = |guard| {
            let ([mail, _], inbox) = mailbox::open();
            mail.resize(Extent { width: 160, height: 120 });
            let (setup, startup) = (on(Screen::Title), startup(folder.path()));
            (FrameLoop::<Game>::new(setup, startup, true, inbox, guard).unwrap(), mail)
        };
        let (mut frames, mut mail) = start(StartGuard::set(folder.path()));
        frames.show_on_image().unwrap();
        let is_shown = |phase, feedback: Feedback| {
            phase != Phase::Loading && feedback.outcome == Outcome::Drawn
        };
        let title = run_until(&mut frames, is_shown);
        assert!(title.made == title.used && 2 * title.made < title.all, "{title:?}");

        // A new player's focus is on TRAINING.
        [true, false].into_iter().for_each(|down| mail.send(Input::Key { key: Key::Enter, down }));
        let is_in_play = |phase, _| matches!(phase, Phase::Countdown | Phase::Racing);
        run_until(&mut frames, is_in_play);
        renderer(&mut frames).inject(Fault::DeviceLost);
        assert_eq!(run_until(&mut frames, |_, feedback| feedback.epoch.0 == 1).used, 0);
        run_until(&mut frames, is_in_play);
        frames.finish().unwrap();

        let cache = folder.path().join("pipelines.cache");
        start(StartGuard::set(folder.path())).0.finish().unwrap();
        assert!(cache.exists());
        fs::write(folder.path().join("starting"), "1").unwrap();
        start(StartGuard::set(folder.path())).0.finish().unwrap();
        assert!(!cache.exists(), "a start that crashed discards it");
    });
}
