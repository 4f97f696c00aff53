//! The two ways in which the library is built.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::ndk::Ndk;
use super::stubs::Stubs;
use super::{Abi, Symbols};
use crate::package::checkout::Checkout;
use crate::package::licences::Licences;
use crate::package::toolchain::{Build, Toolchain};

pub enum Linker {
    Ndk(Ndk),
    /// With no NDK: against stand-ins for the phone's libraries, which have these symbols.
    Stubs(Symbols),
}

impl Linker {
    pub fn find(checkout: &Checkout, tracy: bool) -> Result<Self> {
        if let Some(ndk) = Ndk::find()? {
            return Ok(Self::Ndk(ndk));
        }
        ensure!(
            !tracy,
            "--tracy needs the NDK, to compile Tracy's C++. Set ANDROID_NDK_HOME to r27 or later"
        );
        Symbols::read(checkout).map(Self::Stubs)
    }

    pub fn equip<'a>(&self, checkout: &'a Checkout, abis: &[Abi]) -> Result<Toolchain<'a>> {
        let kind = if self.symbols().is_some() { "android-stubs" } else { "android-ndk" };
        Toolchain::equip(checkout, kind, abis.iter().map(|abi| abi.rust_target()))
    }

    /// Adds to `build` how it is linked.
    pub fn prepare(&self, toolchain: &Toolchain, abi: Abi, build: Build) -> Result<Build> {
        match self {
            Self::Ndk(ndk) => Ok(ndk.prepare(abi, build)),
            Self::Stubs(symbols) => Ok(Stubs::make(toolchain, abi, symbols)?.prepare(build)),
        }
    }

    pub fn add_licences(&self, toolchain: &Toolchain, licences: &mut Licences) -> Result<()> {
        match self {
            Self::Ndk(ndk) => ndk.add_licences(licences),
            Self::Stubs(_) => Stubs::add_licences(toolchain, licences),
        }
    }

    pub fn objcopy(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        match self {
            Self::Ndk(ndk) => Ok(ndk.tool("llvm-objcopy")),
            Self::Stubs(_) => toolchain.llvm_tool("rust-objcopy"),
        }
    }

    /// With the NDK there is no list: its own libraries for the oldest API are the check.
    pub fn symbols(&self) -> Option<&Symbols> {
        match self {
            Self::Ndk(_) => None,
            Self::Stubs(symbols) => Some(symbols),
        }
    }

    pub fn summary(&self, abis: &[Abi]) -> Vec<String> {
        let abis = Vec::from_iter(abis.iter().map(Abi::to_string)).join(" and ");
        match self {
            Self::Ndk(ndk) => {
                vec![format!("Built for: {abis}, with NDK {}", ndk.version), "Sound: Oboe".into()]
            }
            Self::Stubs(_) => vec![
                format!("Built for: {abis}. It is experimental, since no NDK was found"),
                "Sound: AAudio. For Oboe, set ANDROID_NDK_HOME".into(),
            ],
        }
    }
}
