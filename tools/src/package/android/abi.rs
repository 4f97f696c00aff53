//! The kinds of processor.

use std::fmt;

use super::{LIBRARY, OLDEST_API, PAGE_BYTES};
use crate::package::toolchain::{Build, Product};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Abi {
    /// 64-bit Arm, as most phones are
    #[value(name = "arm64-v8a")]
    Arm64,
    /// 32-bit Arm with NEON, as the cheapest phones are
    #[value(name = "armeabi-v7a")]
    Armv7,
    /// An emulator or a Chromebook
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    pub const PHONES: [Self; 2] = [Self::Arm64, Self::Armv7];

    pub fn rust_target(self) -> &'static str {
        match self {
            Self::Arm64 => "aarch64-linux-android",
            Self::Armv7 => "armv7-linux-androideabi",
            Self::X86_64 => "x86_64-linux-android",
        }
    }

    pub fn clang_flag(self) -> String {
        format!("--target={}{OLDEST_API}", self.rust_target().replace("armv7", "armv7a"))
    }

    /// The build of that crate's library, with nothing yet said of how to link it.
    pub fn build(self, crate_name: &str, tracy: bool) -> Build {
        let product = Product::AndroidLibrary(crate_name.into());
        let mut build = Build::new(product, Some(self.rust_target()), tracy);
        build.rust_flags = match self {
            // Clang does this for Android by itself, and Rust does not.
            Self::Arm64 => "-Ctarget-feature=+fix-cortex-a53-835769",
            // `tools/test` swims the recordings with the same.
            Self::Armv7 => include_str!("../../../packaging/android/armeabi-v7a.rustflags").trim(),
            Self::X86_64 => "",
        };
        build
    }

    /// What the linker is told, however it is run.
    pub fn linker_flags(self) -> Vec<String> {
        let mut flags = vec![
            // Otherwise a missing symbol would first show as a crash at launch.
            "--no-undefined".into(),
            format!("-zmax-page-size={PAGE_BYTES}"),
            format!("-zcommon-page-size={PAGE_BYTES}"),
            format!("-soname={LIBRARY}"),
            // Without these, a crash's backtrace cannot be read before Android 10, or matched to a build.
            "--no-rosegment".into(),
            "--build-id=sha1".into(),
        ];
        flags.extend((self == Self::Arm64).then(|| "--fix-cortex-a53-843419".into()));
        flags
    }
}

/// Android's name for it.
impl fmt::Display for Abi {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = clap::ValueEnum::to_possible_value(self).unwrap_or_default();
        out.write_str(name.get_name())
    }
}
