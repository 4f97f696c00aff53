//! Someone at the window.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::display::{Display, Running};

/// Only a failing run waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// Finds the game's window, for xdotool.
pub const WINDOW: &str = "search --name ^Sockeye$";

#[derive(Debug, Deserialize)]
pub struct Row {
    pub stage: String,
    pub phase: String,
    pub screen: String,
    pub paused: bool,
    pub along_m: f32,
    pub across_m: f32,
    pub height_m: f32,
    pub points: u32,
    pub drawn: bool,
    pub width_px: u32,
    pub height_px: u32,
}

impl Row {
    pub fn size(&self) -> [u32; 2] {
        [self.width_px, self.height_px]
    }
}

/// Plays by watching the frame log.
pub struct Player<'a> {
    pub x: &'a Display,
    pub game: Running,
    pub rows_read: usize,
}

impl<'a> Player<'a> {
    /// Starts `game` with a new frame log, no sound and these flags.
    pub fn start(x: &'a Display, game: &mut Command, flags: &str) -> Self {
        Self::start_with_sound(x, game.arg("--mute"), flags)
    }

    pub fn start_with_sound(x: &'a Display, game: &mut Command, flags: &str) -> Self {
        let _ = fs::remove_file(x.folder.path().join("frames.csv"));
        game.args("--quality low --frame-log frames.csv".split(' ')).args(flags.split_whitespace());
        Self { x, game: Running(game.spawn().unwrap()), rows_read: 0 }
    }

    /// What a program prints on this display.
    pub fn run(&self, program: &str, words: &str) -> String {
        let output = self.x.command(program).args(words.split_whitespace()).output();
        let output =
            output.unwrap_or_else(|_| panic!("{program} is needed: tools/test installs it"));
        assert!(output.status.success(), "{program} {words}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, words: &str) {
        self.run("xdotool", words);
    }

    /// Waits for the window manager to show the window and to give it the keys.
    pub fn focus(&self) {
        self.xdotool("search --sync --onlyvisible --name ^Sockeye$ windowactivate --sync");
    }

    pub fn quit(&mut self) {
        self.xdotool("key F10");
        assert!(self.game.0.wait().unwrap().success(), "{}", self.errors());
    }

    /// The game's messages so far, if they were sent to the file `errors`.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.x.folder.path().join("errors")).unwrap_or_default()
    }

    pub fn hear_of_layout(&mut self, top_row: &str) {
        self.wait_for(top_row, |player| {
            let errors = player.errors();
            errors
                .lines()
                .rfind(|line| line.contains("top row"))
                .is_some_and(|it| it.ends_with(top_row))
        });
    }

    /// Waits for the drawing to stop, and sees that it stays so.
    pub fn see_it_hidden(&mut self) {
        self.see("the drawing stop", |row| !row.drawn && row.width_px == 0);
        for _ in 0..10 {
            assert!(!self.see("another frame", |_| true).drawn);
        }
    }

    /// Waits for something that the frame log does not show.
    pub fn wait_for(&mut self, what: &str, mut has_come: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !has_come(self) {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            assert!(Instant::now() < deadline, "never saw {what}");
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    /// Presses a key that the log does not show, and gives the game frames in which to hear it.
    pub fn press(&mut self, key: &str) {
        self.xdotool(&format!("key {key}"));
        self.catch_up();
        for _ in 0..20 {
            self.see("another frame", |_| true);
        }
    }

    /// Passes over every frame so far.
    pub fn catch_up(&mut self) {
        let log = fs::read_to_string(self.x.folder.path().join("frames.csv")).unwrap();
        self.rows_read = log.matches('\n').count().saturating_sub(1);
    }

    /// The next frame of which `wanted` is true.
    pub fn see(&mut self, what: &str, wanted: impl Fn(&Row) -> bool) -> Row {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let log =
                fs::read_to_string(self.x.folder.path().join("frames.csv")).unwrap_or_default();
            let whole_lines = &log[..log.rfind('\n').unwrap_or(0)];
            for row in
                csv::Reader::from_reader(whole_lines.as_bytes()).deserialize().skip(self.rows_read)
            {
                self.rows_read += 1;
                match row.unwrap() {
                    row if wanted(&row) => return row,
                    _ => {}
                }
            }
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            assert!(Instant::now() < deadline, "never saw {what}: {:?}", log.lines().last());
            std::thread::sleep(Duration::from_millis(40));
        }
    }
}
