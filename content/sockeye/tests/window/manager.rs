//! The window as its manager has it: its size, the full screen, and out of sight.

use std::fs;

use crate::display::Display;
use crate::player::{Player, WINDOW};

const SCREEN: [u32; 2] = [800, 600];

#[test]
fn the_first_window_fits_the_screen_at_any_scale() {
    let Some(x) = Display::start() else { return };
    for scale in ["1", "1.5", "3"] {
        let mut player = Player::start(&x, x.game().env("WINIT_X11_SCALE_FACTOR", scale), "");
        let [width, height] = player.see("a picture", |row| row.drawn).size();
        assert!((600..=700).contains(&width) && (330..=400).contains(&height), "{width}x{height}");
    }
}

#[test]
fn the_size_that_the_player_chose_comes_back_and_no_other() {
    let Some(x) = Display::start() else { return };
    let file = x.folder.path().join("window.toml");
    let stored = || fs::read_to_string(&file).unwrap_or_default();
    let open = |scale: &str, flags: &str, size: [u32; 2]| {
        let mut player = Player::start(&x, x.game().env("WINIT_X11_SCALE_FACTOR", scale), flags);
        assert_eq!(player.see("a picture", |row| row.drawn).size(), size);
        player.focus();
        player
    };

    let mut player = open("1", "--size 160x120", [160, 120]);
    player.xdotool(&format!("{WINDOW} windowsize 200 150"));
    player.see("the new size", |row| row.size() == [200, 150]);
    player.xdotool("key F11");
    player.see("the full screen", |row| row.size() == SCREEN);
    player.quit();
    fs::remove_file(x.folder.path().join("settings.toml")).unwrap();
    open("1", "--size 120x160", [120, 160]).quit();

    // It is stored at once, and so outlives a kill.
    let mut player = open("2", "", [400, 300]);
    player.xdotool("key super+m");
    player.wait_for("the file change", |_| stored().contains("maximised = true"));
    drop(player);
    let mut player = Player::start(&x, &mut x.game(), "");
    player.see("a maximised window", |row| row.drawn && row.width_px == SCREEN[0]);
    player.focus();
    player.xdotool("key super+m");
    player.see("the size from before", |row| row.size() == [200, 150]);
    drop(player);

    fs::write(&file, "width = 3000\nheight = 1500").unwrap();
    open("1", "", [640, 320]).quit();
    assert_eq!(stored(), "width = 3000\nheight = 1500", "it is kept for the larger screen");
}

#[test]
fn alt_and_enter_fill_the_screen_and_choose_nothing() {
    let Some(x) = Display::start() else { return };
    let mut player = Player::start(&x, &mut x.game(), "--size 160x120");
    player.see("the title", |row| row.phase == "menu" && row.drawn);
    player.focus();
    for (keys, size) in [("alt+Return", SCREEN), ("Alt_R+KP_Enter", [160, 120])] {
        player.xdotool(&format!("key {keys}"));
        let row = player.see(keys, |row| row.size() == size && row.drawn || row.screen != "title");
        assert_eq!(row.screen, "title");
    }
    player.xdotool("key Return");
    player.see("Enter alone choose", |row| row.screen != "title");
}

#[test]
fn nothing_is_drawn_while_it_is_minimised_or_on_another_workspace() {
    let Some(x) = Display::start() else { return };
    let mut player = Player::start(&x, &mut x.game(), "--stage big-blue --size 160x120");
    assert!(!player.see("the countdown", |row| row.phase == "countdown" && row.drawn).paused);
    player.focus();
    for (hide, show) in [
        (&*format!("{WINDOW} windowminimize"), &*format!("{WINDOW} windowactivate")),
        ("set_desktop 1", "set_desktop 0"),
        (&format!("{WINDOW} set_desktop_for_window 1"), "set_desktop 1"),
    ] {
        player.xdotool(hide);
        player.see_it_hidden();
        player.xdotool(show);
        let row = player.see("the picture come back", |row| row.drawn);
        assert!(row.paused && row.size() == [160, 120], "{row:?}");
    }
}

/// KWin leaves such a window mapped, and changes only its number.
#[test]
fn a_window_that_stays_mapped_on_another_desktop_is_hidden_only_under_kwin() {
    let Some(x) = Display::start() else { return };
    let mut player = Player::start(&x, &mut x.game(), "--size 160x120");
    player.see("the title", |row| row.phase == "menu" && row.drawn);
    player.focus();
    player.run("xprop", "-name Sockeye -f _NET_WM_DESKTOP 32c -set _NET_WM_DESKTOP 1");
    // The size is stored only after the game has looked at its window twice.
    player.xdotool(&format!("{WINDOW} windowsize 200 150"));
    player.wait_for("the file", |_| x.folder.path().join("window.toml").exists());
    player.catch_up();
    player.see("another picture", |row| row.drawn);

    let manager = player.run("xprop", "-root _NET_SUPPORTING_WM_CHECK");
    let manager = manager.split_whitespace().last().unwrap();
    player.run("xprop", &format!("-id {manager} -f _NET_WM_NAME 8u -set _NET_WM_NAME KWin"));
    player.see_it_hidden();
}
