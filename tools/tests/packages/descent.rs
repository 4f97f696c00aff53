//! An unpacked game, swimming through a descent on a display of the test's own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use sockeye_stages::Map;

/// Only a failing run waits this long.
const PATIENCE: Duration = Duration::from_secs(400);

/// A program that is ended however the test ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Xvfb {
    name: String,
    _server: Running,
}

impl Xvfb {
    pub fn start() -> Self {
        let flags = "-displayfd 1 -screen 0 640x480x24 -noreset -nolisten tcp".split(' ');
        let server = Command::new("Xvfb").args(flags).stdout(Stdio::piped()).spawn();
        let (mut server, mut number) = (Running(server.expect("Xvfb is needed")), String::new());
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }
}

#[derive(Deserialize)]
struct Row {
    stage: String,
    phase: String,
    drawn: bool,
}

pub fn wait_for(what: &str, mut has_come: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_come() {
        assert!(Instant::now() < deadline, "never saw {what}");
        std::thread::sleep(Duration::from_millis(250));
    }
}

/// Returns the game, still running, once it has drawn a stage, the globe and the next stage.
pub fn swim(game: &mut Command, folder: &Path) -> Running {
    let short = Map::source("big-blue").unwrap().replace("length_m = 2600", "length_m = 700");
    let short = short.replace("\"cruise-ship\"", "\"pier\"").replace("count = 12", "count = 999");
    fs::write(folder.join("short.toml"), short).unwrap();
    let log = folder.join("frames.csv");
    fs::write(&log, "").unwrap();
    let flags = "--stage short.toml --seed 1 --autopilot --quality low --size 320x200 \
                 --data-dir data --frame-log frames.csv";
    // ALSA then knows of no device, so that no test is heard.
    game.args(flags.split(' ')).current_dir(folder).env("ALSA_CONFIG_PATH", "/dev/null");
    let mut game = Running(game.spawn().unwrap());

    wait_for("the stage after the descent", || {
        assert_eq!(game.0.try_wait().unwrap(), None, "the game ended");
        let rows = csv::Reader::from_path(&log).unwrap().into_deserialize::<Row>();
        let mut drawn = rows.flatten().filter(|row| row.drawn);
        drawn.any(|row| row.phase == "racing" && row.stage == "big-blue")
            && drawn.any(|row| row.phase == "travel")
            && drawn.any(|row| row.phase == "racing" && row.stage == "deadliest-catch")
    });
    game
}
