//! The source that is being packed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};

/// The game's crate.
pub const GAME: &str = "sockeye";

pub struct Checkout {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
    crates: Vec<Package>,
}

impl Checkout {
    pub fn open(root: &Path) -> Result<Self> {
        ensure!(
            root.join("tools/packaging").is_dir(),
            "{} is not a checkout of Sockeye; use --root",
            root.display()
        );
        let metadata = MetadataCommand::new().current_dir(root).no_deps().exec()?;
        Ok(Self {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            crates: metadata.packages,
        })
    }

    /// The crate of the workspace that has this name.
    pub fn find_crate(&self, name: &str) -> Result<&Package> {
        let found = self.crates.iter().find(|package| *package.name == name);
        found.with_context(|| format!("the checkout has no crate called {name}"))
    }

    /// A file or folder in `tools/packaging`.
    pub fn packaging(&self, name: &str) -> PathBuf {
        self.root.join("tools/packaging").join(name)
    }

    /// One of the game's baked icons, as a PNG file.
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
