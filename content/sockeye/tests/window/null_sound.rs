//! The real cpal on ALSA's null device, which takes sound as fast as it can be mixed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::display::{Display, Running};

#[test]
fn it_is_opened_found_to_keep_no_time_and_let_go() {
    let Some(x) = Display::start() else { return };
    let config = x.folder.path().join("alsa.conf");
    fs::write(&config, "pcm.default { type null }").unwrap();
    let mut game = x.game();
    // Only a failing run gets to its last frame.
    game.args("--autopilot --size 160x120 --frames 2000".split(' ')).stderr(Stdio::piped());
    let mut game = Running(game.env("ALSA_CONFIG_PATH", config).spawn().unwrap());
    let mut lines = BufReader::new(game.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let notice = lines.find(|line| line.contains("playing without sound"));
    assert!(notice.as_ref().is_some_and(|line| line.contains("faster than")), "{notice:?}");
}
