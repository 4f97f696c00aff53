//! A new player's first evening, with the keys alone and with the mouse alone.
//!
//! The window shows only pixels, so a twin with no window is taken through the same screens, and
//! says where each control is.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use glam::Vec2;
use sockeye::OffscreenGame;
use sockeye_app::{App, Input, Key, Monitor};
use sockeye_draw::Extent;
use sockeye_game::{Phase, Pilot, Screen, Setup};
use sockeye_runtime::{FRAME, Output};
use sockeye_saves::{SaveStore, SavedRun};
use sockeye_stages::{Direction, Leg, Map, Seed, Way};
use sockeye_storage::{Folder, MemoryStorage, Storage};

use crate::display::{Display, Running};
use crate::player::Player;

const WINDOW: Extent = Extent { width: 200, height: 400 };

struct Visit<'a> {
    player: Player<'a>,
    twin: OffscreenGame,
    by_mouse: bool,
}

impl<'a> Visit<'a> {
    fn start(x: &'a Display, storage: &MemoryStorage, by_mouse: bool) -> Self {
        Self::start_with(x, &mut x.game(), storage, by_mouse)
    }

    fn start_with(
        x: &'a Display,
        game: &mut Command,
        storage: &MemoryStorage,
        by_mouse: bool,
    ) -> Self {
        let _ = fs::remove_file(x.folder.path().join("frames.csv"));
        let flags =
            format!("--seed 1 --size {}x{} --frame-log frames.csv", WINDOW.width, WINDOW.height);
        let game = Running(game.args(flags.split(' ')).spawn().unwrap());
        let map = Map::built_in();
        let usual = Setup::new(map.clone(), Leg::new(map.stages()[0].clone(), Direction::Up));
        let (pilot, screen, storage) = (Pilot::Player, Screen::Title, Box::new(storage.clone()));
        let mut twin =
            OffscreenGame::undrawn(Setup { pilot, screen, storage, ..usual }, WINDOW).unwrap();
        twin.engine.monitor = Monitor::desktop(1.0);
        let mut visit = Self { player: Player { x, game, rows_read: 0 }, twin, by_mouse };
        visit.reach(Phase::Menu);
        visit.player.focus();
        visit
    }

    /// Waits for both to get to `phase`. Returns the stage that the window is on.
    fn reach(&mut self, phase: Phase) -> String {
        self.twin.skip_until(|game| game.status().phase == phase).unwrap();
        self.twin.wait(if phase == Phase::Results { 1.5 } else { 0.1 }).unwrap();
        let (screen, paused) = (self.twin.status().screen.name(), self.twin.status().paused);
        let row = self.player.see(phase.name(), |row| {
            (&*row.phase, &*row.screen, row.paused) == (phase.name(), screen, paused) && row.drawn
        });
        if phase == Phase::Results {
            self.player.see("the report come to rest", |later| later.along_m > row.along_m + 30.0);
        }
        row.stage
    }

    /// Lets both answer an input.
    fn keep_up(&mut self) {
        self.twin.step(FRAME, Output::UploadsOnly).unwrap();
        self.twin.skip_until(|_| true).unwrap();
        if self.twin.engine.app.requests().quit {
            return;
        }
        let screen = self.twin.status().screen.name();
        // Those that are in the log by now may be from before the input.
        self.player.catch_up();
        for _ in 0..2 {
            self.player.see(screen, |row| row.screen == screen && row.phase != "loading");
        }
    }

    fn press(&mut self, label: &str) {
        for _ in 0..40 {
            let survey = self.twin.engine.app.survey();
            let is_last = if self.by_mouse {
                let control = survey.control(label).or(survey.control("Next")).expect(label);
                let [x, y] = control.area.centre().to_array().map(f32::round);
                self.player.xdotool(&format!(
                    "search --name ^Sockeye$ mousemove --window %1 {x} {y} click 1"
                ));
                self.twin.click(&control.label).unwrap();
                control.label == label
            } else {
                let key = survey.key_toward(label);
                self.player.xdotool(&format!(
                    "key {}",
                    if key == Key::Enter { "Return" } else { key.name() }
                ));
                self.twin.tap(key);
                key == Key::Enter
            };
            self.keep_up();
            if is_last {
                return;
            }
        }
        panic!("{label} cannot be reached");
    }

    fn quit(mut self) {
        self.press("QUIT");
        assert!(self.player.game.0.wait().unwrap().success());
    }

    /// Pauses, or skips a film.
    fn interrupt(&mut self) {
        match (self.by_mouse, self.twin.status().screen) {
            (true, Screen::Race) => return self.press("Pause"),
            (true, _) => self.player.xdotool("click 1"),
            (false, _) => self.player.xdotool("key Escape"),
        }
        self.twin.send(Input::Back);
        self.keep_up();
    }
}

fn first_evening(by_mouse: bool) {
    let Some(x) = Display::start() else { return };
    let storage = MemoryStorage::default();
    let mut visit = Visit::start(&x, &storage, by_mouse);
    visit.press("TRAINING");
    assert_eq!(visit.reach(Phase::Racing), "training");
    let (steer, let_go) = if by_mouse {
        ("mousedown 1 mousemove_relative 60 0", "mouseup 1")
    } else {
        ("keydown d", "keyup d")
    };
    visit.player.xdotool(steer);
    visit.player.see("the salmon steer", |row| row.across_m > 2.0);
    visit.player.xdotool(let_go);
    visit.interrupt();
    ["QUIT TO TITLE", "NEW RUN", "START"].iter().for_each(|label| visit.press(label));
    visit.reach(Phase::Film);
    visit.interrupt();
    assert_eq!(visit.reach(Phase::Racing), "big-blue");

    // The setting that is changed is the one that spares the test a minute's swimming.
    visit.interrupt();
    ["SETTINGS", "FOR TESTERS", "Tester mode", "BACK", "BACK", "SKIP, GOAL MISSED"]
        .iter()
        .for_each(|label| visit.press(label));
    visit.reach(Phase::Results);
    visit.press("CONTINUE");
    visit.reach(Phase::Travel);
    assert_eq!(visit.reach(Phase::Racing), "deadliest-catch");
    visit.interrupt();
    visit.press("QUIT TO TITLE");
    visit.quit();

    let mut visit = Visit::start(&x, &storage, by_mouse);
    visit.press("RESUME");
    assert_eq!(visit.reach(Phase::Racing), "deadliest-catch");
    assert!(
        fs::read_to_string(x.folder.path().join("settings.toml"))
            .unwrap()
            .contains("tester_mode = true")
    );
}

#[test]
#[ignore = "it plays in real time: tools/test --all runs it"]
fn with_the_keys_alone() {
    first_evening(false);
}

#[test]
#[ignore = "it plays in real time: tools/test --all runs it"]
fn with_the_mouse_alone() {
    first_evening(true);
}

#[test]
fn the_run_so_far_is_saved_as_a_picture_with_no_validation_error() {
    let Some(x) = Display::start() else { return };
    let (map, storage) = (Map::built_in(), MemoryStorage::default());
    let mut run = SavedRun::new(Seed(1), &map.ocean());
    run.advance(Way(0), 61_400, None, &Leg::new(map.stages()[1].clone(), Direction::Up));
    let places: [Box<dyn Storage>; 2] =
        [Box::new(storage.clone()), Box::new(Folder::new(x.folder.path()))];
    for place in places {
        SaveStore::open(place, &map).unwrap().progress_mut().run = Some(run.clone());
    }
    let mut visit = Visit::start_with(&x, x.game().arg("--validate"), &storage, false);
    visit.press("RESUME");
    visit.interrupt();
    visit.press("THE RUN SO FAR");
    let done = visit.twin.engine.app.survey().control("DONE").unwrap().area;
    visit.press("SAVE PICTURE");
    let path = x.folder.path().join("sent/sockeye-run-61400.png");
    visit.player.wait_for("the picture", |_| path.exists());
    visit.player.quit();

    let mut png = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    assert_eq!(png.info().size(), (WINDOW.width, WINDOW.height));
    let mut rgba = vec![0; png.output_buffer_size().unwrap()];
    png.next_frame(&mut rgba).unwrap();
    let is_near = |at: Vec2, colour: [u8; 4]| {
        let pixel = rgba.as_chunks::<4>().0[at.y as usize * WINDOW.width as usize + at.x as usize];
        pixel.into_iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) <= 2)
    };
    assert!(is_near(Vec2::ZERO, [0xf7, 0xef, 0xd8, 0xff]), "the page is of cream paper");
    assert!(
        is_near(done.min + 5.0, [0x14, 0x24, 0x4d, 0xff]),
        "the navy imprint is where DONE was"
    );
}
