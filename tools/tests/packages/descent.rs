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
    _manager: Running,
    _server: Running,
}

impl Xvfb {
    /// One of 640 by 480, under Openbox.
    pub fn start() -> Self {
        let flags = "-displayfd 1 -screen 0 640x480x24 -noreset -nolisten tcp".split(' ');
        let (server, number) = start_server(Command::new("Xvfb").args(flags));
        let config =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../content/sockeye/tests/display/openbox.xml");
        let flags = ["--sm-disable", "--config-file", config, "--startup", "echo ready"];
        let name = format!(":{number}");
        let (manager, _) = start_server(Command::new("openbox").args(flags).env("DISPLAY", &name));
        Self { name, _manager: manager, _server: server }
    }

    /// Gives the game's window the keys, and then runs these commands of xdotool's on it.
    pub fn xdotool(&self, words: &str) {
        let focus = "search --sync --onlyvisible --name ^Sockeye$ windowactivate --sync";
        crate::output(self.command("xdotool").args(focus.split(' ')).args(words.split(' ')));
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

/// Waits for the line that it prints once it is ready, and returns that too.
fn start_server(command: &mut Command) -> (Running, String) {
    let server = command.stdout(Stdio::piped()).spawn();
    let mut server = Running(server.unwrap_or_else(|_| panic!("{command:?} is needed")));
    let mut line = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (server, line.trim().to_owned())
}

#[derive(Debug, Deserialize)]
pub struct Row {
    pub stage: String,
    pub phase: String,
    pub screen: String,
    pub drawn: bool,
    pub width_px: u32,
    pub height_px: u32,
}

/// The rows of a frame log so far.
pub fn rows(log: &Path) -> impl Iterator<Item = Row> + use<> {
    csv::Reader::from_path(log).unwrap().into_deserialize().flatten()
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
        let mut drawn = rows(&log).filter(|row| row.drawn);
        drawn.any(|row| row.phase == "racing" && row.stage == "big-blue")
            && drawn.any(|row| row.phase == "travel")
            && drawn.any(|row| row.phase == "racing" && row.stage == "deadliest-catch")
    });
    game
}
