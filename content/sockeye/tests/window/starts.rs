//! The real program, started twice over, interrupted and killed.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::display::{Display, Running};

const CHOSEN: &str = "quality = \"high\" # My choice.\n";

fn game(x: &Display) -> Command {
    let mut game = x.game();
    game.args(["--mute", "--size", "64x48"]).stderr(Stdio::piped());
    game
}

fn text(x: &Display, name: &str) -> Option<String> {
    fs::read_to_string(x.folder.path().join(name)).ok()
}

fn signal(game: &Running, name: &str) {
    let kill = format!("kill -{name} {}", game.0.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A game that is held still before its start is over.
fn in_mid_start(x: &Display) -> Running {
    fs::write(x.folder.path().join("settings.toml"), CHOSEN).unwrap();
    let mut game = Running(game(x).spawn().unwrap());
    // Only a failing run waits this long.
    let deadline = Instant::now() + Duration::from_secs(180);
    while text(x, "starting").as_deref() != Some("1") {
        assert!(game.0.try_wait().unwrap().is_none() && Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(1));
    }
    signal(&game, "STOP");
    game
}

#[test]
fn a_second_game_says_so_and_touches_nothing_and_a_killed_one_leaves_no_lock() {
    let Some(x) = Display::start() else { return };
    let first = in_mid_start(&x);
    let second = game(&x).args(["--frames", "1"]).output().unwrap();
    let words = String::from_utf8(second.stderr).unwrap();
    assert!(
        words.contains("another Sockeye is running") && words.contains("--data-dir"),
        "{words}"
    );
    assert_eq!((second.status.code(), words.lines().count()), (Some(2), 1));
    assert_eq!(text(&x, "starting").unwrap(), "1");

    // To the next start, that is a crash.
    drop(first);
    assert!(game(&x).args(["--frames", "1"]).output().unwrap().status.success());
    assert_eq!((text(&x, "settings.toml").unwrap(), text(&x, "starting")), (CHOSEN.into(), None));
}

#[test]
fn an_early_request_to_stop_is_no_crash() {
    let Some(x) = Display::start() else { return };
    for name in ["INT", "TERM", "HUP"] {
        let mut game = in_mid_start(&x);
        signal(&game, name);
        signal(&game, "CONT");
        assert_eq!(game.0.wait().unwrap().code(), Some(130), "{name}");
        assert_eq!([text(&x, "starting"), text(&x, "crash.txt")], [None, None], "{name}");
    }
}
