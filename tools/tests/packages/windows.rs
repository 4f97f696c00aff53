//! The Windows zip, unpacked outside the checkout and run under wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::descent::{Row, Running, Xvfb, rows, swim, wait_for};
use crate::{assert_holds, assert_licences, assert_refused, open_zip, output, package};

const GAME: &str = "Sockeye/sockeye.exe";
/// Windows 10 has this DLL, which Rust's standard library needs. Wine 8 has not.
const RANDOM_NUMBERS: &str = "
    unsigned char SystemFunction036(void *, unsigned long);
    __declspec(dllexport) int ProcessPrng(void *to, long long size) { return SystemFunction036(to, size); }";

/// A Windows of the test's own.
struct Wine<'a> {
    x: Xvfb,
    folder: &'a Path,
}

impl<'a> Wine<'a> {
    fn start(folder: &'a Path) -> Self {
        let wine = Self { x: Xvfb::start(), folder };
        assert!(wine.run("wineboot --init").status().unwrap().success());
        let library = folder.join("wine/drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            fs::write(folder.join("random.c"), RANDOM_NUMBERS).unwrap();
            let mut gcc = wine.command("x86_64-w64-mingw32-gcc");
            output(gcc.args(["-shared", "random.c", "-o"]).arg(library));
        }
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.x.command(program);
        command.current_dir(self.folder).env("WINEPREFIX", self.folder.join("wine"));
        // It would offer to fetch .NET and a browser, add to the user's menus, and make sound.
        let off = "mscoree,mshtml,winemenubuilder.exe,winepulse.drv=";
        command.env("WINEDLLOVERRIDES", off).env("WINEDEBUG", "-all");
        command
    }

    fn run(&self, words: &str) -> Command {
        let mut command = self.command("wine");
        command.args(words.split(' '));
        command
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = self.command("wineserver").arg(flag).status();
        }
    }
}

#[test]
#[ignore = "builds the game for Windows, and plays it for a minute"]
fn it_plays_through_a_descent_under_wine() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let said = output(&mut package(folder, "windows --out game.zip"));
    println!("{said}");
    assert_holds(&said, &["Sound: WASAPI"], &[]);
    open_zip(&folder.join("game.zip")).extract(folder).unwrap();
    assert_licences(
        &folder.join("Sockeye"),
        &["mingw-w64", "GCC RUNTIME", "\nwindows-sys "],
        &["\nalsa "],
    );
    check_program(&folder.join(GAME));

    let wine = Wine::start(folder);
    assert_holds(&output(wine.run(GAME).arg("--help")), &["--autopilot"], &[]);
    assert_refused(wine.run(GAME).args(["--stage", "big-bleu"]), "The stages are big-blue");
    errors_reach_a_player_with_no_terminal(&wine);

    let mut game = swim(&mut wine.run(GAME), folder);
    wine.x.xdotool("key F10");
    assert!(game.0.wait().unwrap().success());

    the_window_fits_fills_the_screen_and_is_remembered(&wine);
    a_second_game_is_refused_and_a_killed_one_leaves_no_lock(&wine);
}

/// A game that has got to its title.
struct Visit {
    game: Running,
    log: PathBuf,
}

impl Visit {
    fn start(wine: &Wine, data_folder: &str) -> Self {
        let log = wine.folder.join("frames.csv");
        fs::write(&log, "").unwrap();
        let flags = format!("{GAME} --mute --frame-log frames.csv --data-dir {data_folder}");
        let mut visit = Self { game: Running(wine.run(&flags).spawn().unwrap()), log };
        visit.see("the title", |row| row.phase == "menu" && row.drawn);
        visit
    }

    /// Waits until `wanted` is true of the latest frame.
    fn see(&mut self, what: &str, wanted: impl Fn(&Row) -> bool) {
        wait_for(what, || {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            rows(&self.log).last().is_some_and(|row| wanted(&row))
        });
    }

    fn see_size(&mut self, size: [u32; 2]) {
        self.see(&format!("{size:?}"), |row| row.drawn && [row.width_px, row.height_px] == size);
    }

    fn quit(mut self, wine: &Wine) {
        wine.x.xdotool("key F10");
        assert!(self.game.0.wait().unwrap().success());
    }
}

fn the_window_fits_fills_the_screen_and_is_remembered(wine: &Wine) {
    let mut visit = Visit::start(wine, "window");
    visit.see_size([512, 288]);
    wine.x.xdotool("windowsize 300 200");
    visit.see_size([300, 200]);
    for size in [[640, 480], [300, 200]] {
        wine.x.xdotool("key alt+Return");
        visit.see_size(size);
    }
    assert!(rows(&visit.log).all(|row| row.screen == "title"), "Alt+Enter chose something");
    wine.x.xdotool("windowminimize");
    visit.see("the drawing stop", |row| !row.drawn && row.width_px == 0);
    output(wine.command("xdotool").args("search --name ^Sockeye$ windowactivate %@".split(' ')));
    visit.see_size([300, 200]);
    visit.quit(wine);

    let mut visit = Visit::start(wine, "window");
    visit.see_size([300, 200]);
    visit.quit(wine);
}

fn a_second_game_is_refused_and_a_killed_one_leaves_no_lock(wine: &Wine) {
    let another = format!("{GAME} --mute --frames 1 --data-dir shared");
    let mut first = Visit::start(wine, "shared");
    assert_refused(&mut wine.run(&another), "its own --data-dir");
    assert_eq!(first.game.0.try_wait().unwrap(), None);
    drop(first);
    output(&mut wine.run(&another));
}

fn check_program(program: &Path) {
    let headers = output(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(program));
    // MinGW's own DLLs all begin so, and no player has them.
    assert_holds(&headers, &["(Windows GUI)", "DLL Name: "], &["DLL Name: lib"]);
    let image = editpe::Image::parse_file(program).unwrap();
    let resources = image.resource_directory().unwrap();
    assert!(resources.get_main_icon().unwrap().is_some());
    assert_holds(&resources.get_manifest().unwrap().unwrap(), &["PerMonitorV2"], &[]);
}

/// As when it is opened from the desktop, which gives it no console and no handles.
fn errors_reach_a_player_with_no_terminal(wine: &Wine) {
    let launcher =
        r#"CreateObject("WScript.Shell").Run "Sockeye\sockeye.exe --stage none", 1, True"#;
    fs::write(wine.folder.join("open.vbs"), launcher).unwrap();
    let mut game = Running(wine.run("wscript open.vbs").spawn().unwrap());
    wait_for("a message box", || {
        assert_eq!(game.0.try_wait().unwrap(), None, "it ended without a word");
        let search = ["search", "--onlyvisible", "--name", "^Sockeye$", "windowactivate", "--sync"];
        wine.command("xdotool").args(search).status().unwrap().success()
    });
    wait_for("the box close", || {
        output(wine.command("xdotool").args(["key", "Return"]));
        game.0.try_wait().unwrap().is_some()
    });
}
