//! The source that is being packed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;
use cargo_metadata::semver::Version;

pub struct Checkout {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
    pub version: Version,
}

impl Checkout {
    pub fn open(root: &Path) -> Result<Self> {
        ensure!(
            root.join("tools/packaging").is_dir(),
            "{} is not a checkout of Sockeye; use --root",
            root.display()
        );
        let metadata = MetadataCommand::new().current_dir(root).no_deps().exec()?;
        let game = metadata.packages.into_iter().find(|package| *package.name == "sockeye");
        Ok(Self {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            version: game.context("the checkout has no crate called sockeye")?.version,
        })
    }

    /// A file or folder in `tools/packaging`.
    pub fn packaging(&self, name: &str) -> PathBuf {
        self.root.join("tools/packaging").join(name)
    }

    /// One of the baked pictures, as a PNG file.
    pub fn icon(&self, name: impl std::fmt::Display) -> Result<Vec<u8>> {
        read(&self.root.join(format!("content/sockeye/icon/{name}.png")))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}
