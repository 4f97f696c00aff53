//! winit opens the window system's libraries at run time, and panics if some of them are missing.

use std::env;

use anyhow::{Result, ensure};
use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};

use crate::system::xkb;

/// Something that a window needs, and its packages.
struct Need {
    name: &'static str,
    debian: &'static str,
    fedora: &'static str,
    /// Opens it just as winit will.
    is_there: fn() -> bool,
}

const KEYBOARD: [Need; 2] = [
    Need {
        name: "libxkbcommon.so.0",
        debian: "libxkbcommon0",
        fedora: "libxkbcommon",
        is_there: || xkbcommon_dl::xkbcommon_option().is_some(),
    },
    Need {
        name: "XKB's keyboard layouts",
        debian: "xkb-data",
        fedora: "xkeyboard-config",
        is_there: || xkbcommon_dl::xkbcommon_option().is_none() || xkb::Context::new().is_some(),
    },
];

const WAYLAND: [Need; 1] = [Need {
    name: "libwayland-client.so.0",
    debian: "libwayland-client0",
    fedora: "libwayland-client",
    is_there: wayland_sys::client::is_lib_available,
}];

const X11: [Need; 6] = [
    Need {
        name: "libxkbcommon-x11.so.0",
        debian: "libxkbcommon-x11-0",
        fedora: "libxkbcommon-x11",
        is_there: || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
    },
    Need {
        name: "libxcb.so.1",
        debian: "libxcb1",
        fedora: "libxcb",
        is_there: || x11rb::xcb_ffi::load_libxcb().is_ok(),
    },
    Need {
        name: "libX11.so.6",
        debian: "libx11-6",
        fedora: "libX11",
        is_there: || Xlib::open().is_ok(),
    },
    Need {
        name: "libX11-xcb.so.1",
        debian: "libx11-xcb1",
        fedora: "libX11-xcb",
        is_there: || Xlib_xcb::open().is_ok(),
    },
    Need {
        name: "libXcursor.so.1",
        debian: "libxcursor1",
        fedora: "libXcursor",
        is_there: || Xcursor::open().is_ok(),
    },
    Need {
        name: "libXi.so.6",
        debian: "libxi6",
        fedora: "libXi",
        is_there: || XInput2::open().is_ok(),
    },
];

/// Says what to install, if the window system that winit will choose lacks anything.
pub fn check() -> Result<()> {
    let is_set = |name| env::var(name).is_ok_and(|value| !value.is_empty());
    let own: &[Need] = match is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        true => &WAYLAND,
        false if is_set("DISPLAY") => &X11,
        false => return Ok(()),
    };
    let missing = Vec::from_iter(KEYBOARD.iter().chain(own).filter(|need| !(need.is_there)()));
    let list = |part: fn(&Need) -> &'static str, gap| {
        Vec::from_iter(missing.iter().map(|need| part(need))).join(gap)
    };
    ensure!(
        missing.is_empty(),
        "cannot open a window, since this system lacks {}. On Debian or Ubuntu, install {}; on \
         Fedora, {}",
        list(|need| need.name, ", "),
        list(|need| need.debian, " "),
        list(|need| need.fedora, " "),
    );
    Ok(())
}
