//! The APK: with an NDK, both kinds of Arm and Oboe; without one, arm64 and AAudio.

mod key;
mod library;
mod ndk;
mod resources;
mod stubs;
mod symbols;

use anyhow::{Context, Result, ensure};

use self::key::Key;
pub use self::key::{KeyFlags, PASSWORD_VARIABLES};
use self::ndk::Ndk;
use self::stubs::Stubs;
use self::symbols::Symbols;
use super::Package;
use super::archive::{self, Entry, Kind, PAGE_BYTES};
use super::checkout::{Checkout, read};
use super::licences::Licences;
use super::toolchain::Toolchain;

/// Android 8.1.
const OLDEST_API: u32 = 27;
const LIBRARY: &str = "libsockeye_android.so";

/// A kind of processor, as Android, Rust and Clang each name it.
#[derive(Clone, Copy)]
struct Abi {
    folder: &'static str,
    rust: &'static str,
    clang: &'static str,
}

impl Abi {
    const ARM64: Self =
        Self { folder: "arm64-v8a", rust: "aarch64-linux-android", clang: "aarch64-linux-android" };
    const ARMV7: Self = Self {
        folder: "armeabi-v7a",
        rust: "armv7-linux-androideabi",
        clang: "armv7a-linux-androideabi",
    };

    fn clang_flag(self) -> String {
        format!("--target={}{OLDEST_API}", self.clang)
    }
}

/// What the linker is told, however it is run.
fn linker_flags() -> [String; 6] {
    [
        // Otherwise a missing symbol would first show as a crash at launch.
        "--no-undefined".into(),
        format!("-zmax-page-size={PAGE_BYTES}"),
        format!("-zcommon-page-size={PAGE_BYTES}"),
        format!("-soname={LIBRARY}"),
        // Without these, a crash's backtrace cannot be read before Android 10, or matched to a build.
        "--no-rosegment".into(),
        "--build-id=sha1".into(),
    ]
}

pub fn package(checkout: &Checkout, tracy: bool, key: KeyFlags) -> Result<Package> {
    ensure!(cfg!(unix), "the Android package is built on Linux. On Windows, use WSL");
    let ndk = Ndk::find()?;
    ensure!(
        ndk.is_some() || !tracy,
        "--tracy needs the NDK, to compile Tracy's C++. Set ANDROID_NDK_HOME to r27 or later"
    );
    let key = Key::choose(key)?;
    let kind = if ndk.is_some() { "android-ndk" } else { "android-stubs" };
    let toolchain = Toolchain::equip(checkout, kind, tracy)?;
    let resources = resources::compile(checkout, tracy)?;
    // A wrong password should not cost a whole build.
    key.sign(&resources)?;

    let (builds, symbols) = match &ndk {
        Some(ndk) => {
            ([Abi::ARM64, Abi::ARMV7].map(|abi| (abi, ndk.build(abi, tracy))).into(), None)
        }
        None => {
            let symbols = Symbols::read(checkout)?;
            (vec![(Abi::ARM64, Stubs::make(&toolchain, &symbols)?.build())], Some(symbols))
        }
    };
    let mut licences =
        Licences::gather(&toolchain, &Vec::from_iter(builds.iter().map(|(_, build)| build)))?;
    match &ndk {
        Some(ndk) => ndk.add_licences(&mut licences),
        None => Stubs::add_licences(&toolchain, &mut licences),
    }?;

    let mut entries = licences.into_entries("assets");
    for (abi, mut build) in builds {
        // The profiler shows names from the symbols.
        build.link_flags.extend((!tracy).then(|| "-Cstrip=symbols".into()));
        let (name, bytes) =
            (format!("lib/{}/{LIBRARY}", abi.folder), read(&toolchain.build(&build)?)?);
        library::check(&bytes, symbols.as_ref())
            .with_context(|| format!("a phone could not load {name}"))?;
        entries.push(Entry { name, bytes, kind: Kind::MappedLibrary });
    }
    let bytes = key.sign(&archive::add_to_zip(resources, &entries)?)?;

    let (built, sound) = match ndk {
        Some(ndk) => (format!("arm64-v8a and armeabi-v7a, with NDK {}", ndk.version), "Oboe"),
        None => (
            "arm64-v8a alone, since no NDK was found. This build is experimental".into(),
            "AAudio. For Oboe, set ANDROID_NDK_HOME",
        ),
    };
    let summary = vec![
        format!("Built for: {built}"),
        format!("Sound: {sound}"),
        format!("Signed with: {key}"),
    ];
    Ok(Package { bytes, summary })
}
