//! The Linux archive, unpacked outside the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::descent::{Running, Xvfb, swim, wait_for};
use crate::{assert_holds, assert_licences, output, package};

#[test]
#[ignore = "builds the game, and plays it for two minutes"]
fn it_plays_through_a_descent_under_x11_and_wayland() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let said = output(&mut package(folder, "linux --out game.tar.gz"));
    println!("{said}");
    assert_holds(&said, &["Sound: ALSA"], &[]);
    output(Command::new("tar").args(["-xf", "game.tar.gz"]).current_dir(folder));

    let share = folder.join("sockeye/share");
    assert_licences(
        &share.join("doc/sockeye"),
        &["\nwinit ", "\nalsa "],
        &["\nwindows-sys ", "\nndk "],
    );
    let entry = share.join("applications/org.sockeye.game.desktop");
    assert_eq!(output(Command::new("desktop-file-validate").arg(&entry)), "");
    let wanted = ["Icon=org.sockeye.game\n", "StartupWMClass=org.sockeye.game\n"];
    assert_holds(&fs::read_to_string(entry).unwrap(), &wanted, &[]);
    assert!(share.join("icons/hicolor/48x48/apps/org.sockeye.game.png").is_file());

    under_x11(folder);
    under_weston(folder);
}

fn under_x11(folder: &Path) {
    let x = Xvfb::start();
    let mut game = swim(&mut x.command(folder.join("sockeye/bin/sockeye")), folder);
    let window = output(x.command("xprop").args(["-name", "Sockeye"]));
    assert_holds(&window, &["\"sockeye\", \"org.sockeye.game\"", "Icon (64 x 64)"], &[]);
    x.xdotool("key F10");
    assert!(game.0.wait().unwrap().success());
}

fn under_weston(folder: &Path) {
    let command = |program: &Path| {
        let mut command = Command::new(program);
        command.env_remove("DISPLAY").env_remove("WAYLAND_SOCKET").env("XDG_RUNTIME_DIR", folder);
        command
    };
    let flags = "--backend=headless-backend.so --use-pixman --no-config --idle-time=0 \
                 --width=640 --height=480 --socket=weston --log=/dev/null";
    let weston = command("weston".as_ref()).args(flags.split(' ')).spawn();
    let mut weston = Running(weston.expect("Weston is needed"));
    wait_for("Weston's socket", || {
        assert_eq!(weston.0.try_wait().unwrap(), None, "Weston did not start");
        folder.join("weston").exists()
    });

    let mut game = command(&folder.join("sockeye/bin/sockeye"));
    // The protocol's trace shows what the window calls itself.
    let trace = folder.join("trace");
    game.env("WAYLAND_DEBUG", "client").stderr(fs::File::create(&trace).unwrap());
    drop(swim(game.env("WAYLAND_DISPLAY", "weston"), folder));
    assert_holds(&fs::read_to_string(trace).unwrap(), &["set_app_id(\"org.sockeye.game\")"], &[]);
}
