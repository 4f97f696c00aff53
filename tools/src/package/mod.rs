//! `package`: builds the game for a system, and packs it with its icon and licences.

mod android;
mod archive;
mod checkout;
mod destination;
mod licences;
mod linux;
mod program;
mod toolchain;
mod windows;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::checkout::Checkout;
use self::destination::Destination;

/// The sizes in which the icon is baked, in pixels.
pub const ICON_SIDES: [usize; 5] = [16, 32, 48, 64, 256];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum System {
    /// A .tar.gz, for X11 and Wayland
    Linux,
    /// A .zip
    Windows,
    /// A signed .apk: with an NDK, for both kinds of Arm and with Oboe
    Android,
}

#[derive(clap::Args)]
pub struct Flags {
    system: System,
    /// Build the Tracy profiler in. On Android this needs the NDK
    #[arg(long)]
    tracy: bool,
    /// The package to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    key: android::KeyFlags,
    /// The checkout to build
    #[arg(long, value_name = "DIR", default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/.."))]
    #[arg(hide_default_value = true)]
    root: PathBuf,
}

/// A finished package.
struct Package {
    bytes: Vec<u8>,
    /// What went in, a line for each thing.
    summary: Vec<String>,
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let Self { system, tracy, out, key, root } = self;
        ensure!(
            system == System::Android || !key.is_given(),
            "--keystore and --key-alias are for Android alone"
        );
        let ending = match system {
            System::Linux => ".tar.gz",
            System::Windows => ".zip",
            System::Android => ".apk",
        };
        let destination = Destination::check(&out, ending)?;
        let checkout = Checkout::open(&root)?;
        let Package { bytes, summary } = match system {
            System::Linux => linux::package(&checkout, tracy),
            System::Windows => windows::package(&checkout, tracy),
            System::Android => android::package(&checkout, tracy, key),
        }?;
        destination.write(&bytes)?;

        let (megabytes, summary) = (bytes.len() as f64 / 1e6, summary.join("\n"));
        let profiler = if tracy { "Tracy" } else { "none" };
        let name = out.display();
        Ok(writeln!(io::stdout(), "{name}: {megabytes:.1} MB\n{summary}\nProfiler: {profiler}")?)
    }
}
