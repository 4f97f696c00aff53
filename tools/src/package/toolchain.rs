//! The Rust that builds a package, and its release builds.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::Message;

use super::checkout::{Checkout, GAME};
use super::passwords::{KEY_PASSWORD, STORE_PASSWORD};
use super::program;

/// What is built.
pub enum Product {
    /// The game's desktop program.
    Game,
    /// The library of the crate of this name, which depends on `sockeye-android`.
    AndroidLibrary(String),
}

impl Product {
    fn crate_name(&self) -> &str {
        match self {
            Self::Game => GAME,
            Self::AndroidLibrary(name) => name,
        }
    }

    fn tracy_feature(&self) -> &'static str {
        match self {
            Self::Game => "tracy",
            Self::AndroidLibrary(_) => "sockeye-android/tracy",
        }
    }
}

/// One run of Cargo.
pub struct Build {
    pub product: Product,
    /// `None` for this machine, which shares the checkout's own release build.
    pub target: Option<&'static str>,
    pub features: Vec<&'static str>,
    pub environment: Vec<(String, OsString)>,
    /// For every crate of the target.
    pub rust_flags: &'static str,
    /// For the last crate alone, so that a change to them rebuilds no other.
    pub link_flags: Vec<OsString>,
}

impl Build {
    pub fn new(product: Product, target: Option<&'static str>, tracy: bool) -> Self {
        let features = Vec::from_iter(tracy.then_some(product.tracy_feature()));
        let (environment, rust_flags, link_flags) = Default::default();
        Self { product, target, features, environment, rust_flags, link_flags }
    }

    /// The flags that choose its crates.
    pub fn selection(&self) -> Vec<String> {
        let (name, features) = (self.product.crate_name(), self.features.join(","));
        let mut flags = vec![format!("--package={name}"), format!("--features={features}")];
        flags.extend(self.target.map(|target| format!("--target={target}")));
        flags
    }
}

pub struct Toolchain<'a> {
    pub checkout: &'a Checkout,
    pub sysroot: PathBuf,
}

impl<'a> Toolchain<'a> {
    /// Installs what that kind of build needs. `tools/packaging/equip` has the kinds, and what
    /// `details` each takes.
    pub fn equip(
        checkout: &'a Checkout,
        kind: &str,
        details: impl IntoIterator<Item = &'static str>,
    ) -> Result<Self> {
        let mut equip = Command::new("bash");
        equip.arg(checkout.packaging("equip")).arg(kind).args(details);
        Self::named_by(checkout, &mut equip).context("cannot install what the build needs")
    }

    /// The user's own, as it is.
    pub fn installed(checkout: &'a Checkout) -> Result<Self> {
        Self::named_by(checkout, Command::new("rustc").args(["--print", "sysroot"]))
    }

    fn named_by(checkout: &'a Checkout, command: &mut Command) -> Result<Self> {
        let sysroot = program::run(command.current_dir(&checkout.root))?;
        Ok(Self { checkout, sysroot: sysroot.trim_end().into() })
    }

    pub fn host(&self) -> Result<String> {
        let mut rustc = Command::new(self.program("rustc"));
        Ok(program::run(rustc.args(["--print", "host-tuple"]))?.trim_end().to_owned())
    }

    /// One of those that come with the compiler.
    pub fn llvm_tool(&self, name: &str) -> Result<PathBuf> {
        Ok(self.sysroot.join("lib/rustlib").join(self.host()?).join("bin").join(name))
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(self.program("cargo"));
        cargo.current_dir(&self.checkout.root).env("RUSTC", self.program("rustc"));
        // Every crate's build script would see them.
        for password in [STORE_PASSWORD, KEY_PASSWORD] {
            cargo.env_remove(password);
        }
        cargo.args([subcommand, "--locked"]);
        cargo
    }

    /// Returns the program or library.
    pub fn build(&self, build: &Build) -> Result<PathBuf> {
        let mut cargo = self.cargo("rustc");
        cargo.args(["--release", "--message-format=json-render-diagnostics"]);
        cargo.args(build.selection()).envs(build.environment.iter().cloned());
        if !build.rust_flags.is_empty() {
            // Flags that were given in any other way would lose to the user's own.
            let own = env::var("RUSTFLAGS").unwrap_or_default();
            cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
            cargo.env("RUSTFLAGS", format!("{own} {}", build.rust_flags));
        }
        match build.product {
            Product::Game => cargo.arg("--bin=sockeye"),
            // In a manifest, this type would slow every other build and go without link-time optimisation.
            Product::AndroidLibrary(_) => cargo.args(["--lib", "--crate-type=cdylib"]),
        };
        if let Some(target) = build.target {
            let mut folder = self.checkout.target.join("packages");
            if !self.has_std(target) {
                cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
                // That variable has the macros' crates built again, so the two kinds are kept apart.
                folder.push("std-from-source");
            }
            cargo.arg("--target-dir").arg(folder);
        }
        let messages = program::run(cargo.arg("--").args(&build.link_flags))?;
        let made = |message| match message {
            Ok(Message::CompilerArtifact(made)) if made.target.is_cdylib() => {
                made.filenames.into_iter().next()
            }
            Ok(Message::CompilerArtifact(made)) => made.executable,
            _ => None,
        };
        let last = Message::parse_stream(messages.as_bytes()).filter_map(made).last();
        Ok(last.context("cargo did not say what it built")?.into())
    }

    fn has_std(&self, target: &str) -> bool {
        let files = self.sysroot.join("lib/rustlib").join(target).join("lib").read_dir();
        let mut names = files.into_iter().flatten().flatten().map(|file| file.file_name());
        names.any(|name| name.to_string_lossy().starts_with("libstd-"))
    }

    fn program(&self, name: &str) -> PathBuf {
        self.sysroot.join("bin").join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

/// A flag whose value is a path, which need not be Unicode.
pub fn flag_with_path(flag: &str, path: impl Into<PathBuf>) -> OsString {
    OsString::from_iter([flag.into(), path.into().into_os_string()])
}
