//! The Linux archive, laid out as `~/.local` is, so that copying it there installs it.

use anyhow::{Result, ensure};

use super::archive::{self, Entry, Kind};
use super::checkout::{Checkout, read};
use super::licences::Licences;
use super::toolchain::{Build, Product, Toolchain};
use super::{ICON_SIDES, Package};

/// The window gives the same id, by which a desktop finds its entry and icon.
const APPLICATION: &str = "org.sockeye.game";

pub fn package(checkout: &Checkout, tracy: bool) -> Result<Package> {
    ensure!(cfg!(target_os = "linux"), "the Linux package is built on Linux");
    let toolchain = Toolchain::equip(checkout, "linux", tracy.then_some("tracy"))?;
    let build = Build::new(Product::Game, None, tracy);
    let mut entries = Licences::gather(&toolchain, "Sockeye", &[&build])?
        .into_entries("sockeye/share/doc/sockeye");

    let desktop_entry = format!("{APPLICATION}.desktop");
    entries.push(Entry::data("sockeye/README.txt", read(&checkout.packaging("linux/README.txt"))?));
    entries.push(Entry::data(
        format!("sockeye/share/applications/{desktop_entry}"),
        read(&checkout.packaging("linux").join(&desktop_entry))?,
    ));
    for side in ICON_SIDES {
        let name = format!("sockeye/share/icons/hicolor/{side}x{side}/apps/{APPLICATION}.png");
        entries.push(Entry::data(name, checkout.icon(side)?));
    }
    let bytes = read(&toolchain.build(&build)?)?;
    entries.push(Entry { name: "sockeye/bin/sockeye".into(), bytes, kind: Kind::Program });

    let built = format!("Built for: {}, X11 and Wayland", toolchain.host()?);
    let summary = vec![built, "Sound: ALSA, through cpal".into()];
    Ok(Package { bytes: archive::tar_gz(&entries)?, summary, symbols: Vec::new() })
}
