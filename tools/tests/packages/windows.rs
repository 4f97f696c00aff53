//! The Windows zip, unpacked outside the checkout and run under wine.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::descent::{Running, Xvfb, swim, wait_for};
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

impl Wine<'_> {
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

    let wine = Wine { x: Xvfb::start(), folder };
    assert!(wine.run("wineboot --init").status().unwrap().success());
    let library = folder.join("wine/drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        fs::write(folder.join("random.c"), RANDOM_NUMBERS).unwrap();
        output(
            wine.command("x86_64-w64-mingw32-gcc").args(["-shared", "random.c", "-o"]).arg(library),
        );
    }

    assert_holds(&output(wine.run(GAME).arg("--help")), &["--autopilot"], &[]);
    assert_refused(wine.run(GAME).args(["--stage", "big-bleu"]), "The stages are big-blue");
    errors_reach_a_player_with_no_terminal(&wine);

    let mut game = swim(&mut wine.run(GAME), folder);
    let quit = "search --onlyvisible --name ^Sockeye$ windowfocus --sync key F10";
    output(wine.command("xdotool").args(quit.split(' ')));
    assert!(game.0.wait().unwrap().success());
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
        let search = ["search", "--onlyvisible", "--name", "^Sockeye$", "windowfocus", "--sync"];
        wine.command("xdotool").args(search).status().unwrap().success()
    });
    wait_for("the box close", || {
        output(wine.command("xdotool").args(["key", "Return"]));
        game.0.try_wait().unwrap().is_some()
    });
}
