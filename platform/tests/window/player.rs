//! Someone at the window.

use std::fs;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::display::{Display, Running};

/// Only a failing run waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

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
}

/// Plays by watching the frame log.
pub struct Player<'a> {
    pub x: &'a Display,
    pub game: Running,
    pub rows_read: usize,
}

impl Player<'_> {
    pub fn xdotool(&self, words: &str) {
        let status = self.x.command("xdotool").args(words.split(' ')).status();
        assert!(status.expect("xdotool is installed with Xvfb").success(), "xdotool {words}");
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
