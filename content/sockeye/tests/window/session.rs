//! The desktop round the window: its screen saver, its keyboard and its job control.

use std::fs::File;

use crate::display::Display;
use crate::player::Player;

#[test]
fn play_keeps_the_screen_awake_and_a_pause_does_not() {
    let Some(x) = Display::start() else { return };
    let mut player = Player::start(&x, &mut x.game(), "--breakout --size 160x120");
    player.see("the Breakout", |row| row.phase == "breakout" && row.drawn);
    player.focus();
    // The server's count of how long it has been left alone, which savers go by.
    let idle_ms = |player: &Player| player.run("xprintidle", "").trim().parse::<u32>().unwrap();
    let mut last = idle_ms(&player);
    for _ in 0..2 {
        player.wait_for("the count start again, with no input", |player| {
            std::mem::replace(&mut last, idle_ms(player)) > last
        });
    }
    player.xdotool("key Escape");
    player.see("the pause", |row| row.paused);
    player.wait_for("the count run on", |player| idle_ms(player) > 1000);
}

#[test]
fn the_keyboards_layout_is_read_at_the_start_and_whenever_it_changes() {
    let Some(x) = Display::start() else { return };
    assert!(x.command("setxkbmap").arg("fr").status().unwrap().success());
    let mut game = x.game();
    game.env("SOCKEYE_LOG", "info").stderr(File::create(x.folder.path().join("errors")).unwrap());
    let mut player = Player::start(&x, &mut game, "--size 160x120");
    player.hear_of_layout("AZERTY");
    // Russian keyboards have a Latin layout on their keys too.
    for (layouts, row) in [("ru,de", "QWERTZ"), ("us -variant dvorak", "',.PYF")] {
        player.run("setxkbmap", layouts);
        player.hear_of_layout(row);
    }
}

#[test]
fn being_stopped_and_continued_is_no_error() {
    let Some(x) = Display::start() else { return };
    let mut game = x.game();
    game.stderr(File::create(x.folder.path().join("errors")).unwrap());
    let mut player = Player::start(&x, &mut game, "--size 160x120");
    player.see("the title", |row| row.phase == "menu" && row.drawn);
    player.focus();
    let id = player.game.0.id();
    for _ in 0..3 {
        player.run("kill", &format!("-STOP {id}"));
        let state = || std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        player.wait_for("it stop", |_| state().contains("(stopped)"));
        player.run("kill", &format!("-CONT {id}"));
        player.catch_up();
        player.see("another picture", |row| row.drawn);
    }
    player.quit();
    assert!(!player.errors().contains("epoll"), "{}", player.errors());
}
