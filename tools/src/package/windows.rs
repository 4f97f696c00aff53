//! The Windows zip: built with Microsoft's tools on Windows, and with MinGW elsewhere.

use std::env;
use std::io::Cursor;

use anyhow::{Context, Result};
use editpe::Image;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::archive::{self, Entry, Kind};
use super::checkout::{Checkout, read, read_text};
use super::licences::Licences;
use super::toolchain::{Build, Product, Toolchain};
use super::{ICON_SIDES, Package};

const MSVC: &str = "x86_64-pc-windows-msvc";
const MINGW: &str = "x86_64-pc-windows-gnu";
/// Where Debian and Ubuntu keep it.
const MINGW_LICENCE: &str = "/usr/share/doc/mingw-w64-common/copyright";

pub fn package(checkout: &Checkout, tracy: bool) -> Result<Package> {
    let (toolchain, mut build) = if cfg!(windows) {
        (Toolchain::installed(checkout)?, with_msvc(tracy))
    } else {
        (Toolchain::equip(checkout, "mingw", tracy.then_some("tracy"))?, with_mingw(tracy))
    };
    build.link_flags.push("-Cstrip=symbols".into());
    let mut licences = Licences::gather(&toolchain, "Sockeye", &[&build])?;
    if build.target == Some(MINGW) {
        add_mingw_licences(&mut licences)?;
    }

    let mut entries = licences.into_entries("Sockeye");
    let read_me = read_text(&checkout.packaging("windows/README.txt"))?;
    entries.push(Entry::data("Sockeye/README.txt", read_me.replace('\n', "\r\n")));
    let bytes = with_resources(checkout, read(&toolchain.build(&build)?)?)?;
    entries.push(Entry { name: "Sockeye/sockeye.exe".into(), bytes, kind: Kind::Program });

    let built = format!("Built for: {}", build.target.unwrap_or_default());
    let summary = vec![built, "Sound: WASAPI, through cpal".into()];
    Ok(Package { bytes: archive::zip(&entries)?, summary, symbols: Vec::new() })
}

fn with_msvc(tracy: bool) -> Build {
    // Otherwise the player would have to install the Visual C++ runtime.
    let static_runtime = ("CARGO_ENCODED_RUSTFLAGS".into(), "-Ctarget-feature=+crt-static".into());
    Build { environment: vec![static_runtime], ..Build::new(Product::Game, Some(MSVC), tracy) }
}

fn with_mingw(tracy: bool) -> Build {
    let mut build = Build::new(Product::Game, Some(MINGW), tracy);
    if tracy {
        // Only this flavour has C++ threads. Its runtime is linked in, to need no DLL.
        let compiler = "x86_64-w64-mingw32-g++-posix";
        build.environment = vec![
            (format!("CXX_{MINGW}"), compiler.into()),
            (format!("CXXSTDLIB_{MINGW}"), "".into()),
        ];
        let libraries = "-static -ladvapi32 -ldbghelp -lsecur32 -lws2_32";
        build.link_flags = vec![
            format!("-Clinker={compiler}").into(),
            "-Cdefault-linker-libraries=yes".into(),
            format!("-Clink-args={libraries}").into(),
        ];
    }
    build
}

fn add_mingw_licences(licences: &mut Licences) -> Result<()> {
    let file = env::var_os("SOCKEYE_MINGW_LICENCE").unwrap_or(MINGW_LICENCE.into());
    licences
        .add_file("The mingw-w64 runtime", file.as_ref())
        .context("set SOCKEYE_MINGW_LICENCE to the file that holds mingw-w64's licence")?;
    licences.add_standard("GCC's runtime libraries", &["GPL-3.0-or-later", "GCC-exception-3.1"])
}

/// The resources go in after linking, which needs no resource compiler and is the same for both.
fn with_resources(checkout: &Checkout, program: Vec<u8>) -> Result<Vec<u8>> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for side in ICON_SIDES {
        let picture = IconImage::read_png(Cursor::new(checkout.icon(side)?))?;
        icon.add_entry(IconDirEntry::encode(&picture)?);
    }
    let mut icon_file = Vec::new();
    icon.write(&mut icon_file)?;

    let mut image = Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon_file)?;
    resources.set_manifest(&read_text(&checkout.packaging("windows/manifest.xml"))?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().to_vec())
}
