//! Where a package goes: tried before the long build, and written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    pub fn check(path: &'a Path, ending: &str) -> Result<Self> {
        let name = path.to_string_lossy();
        ensure!(name.to_lowercase().ends_with(ending), "--out {name} must end in {ending}");
        ensure!(!path.is_dir(), "--out {name} is a folder");
        let destination = Self(path);
        // A name that is too long fails only when it is looked up.
        let tried = destination.draft().and_then(|_| path.try_exists());
        tried.with_context(|| format!("cannot write {name}"))?;
        Ok(destination)
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        let written = self.draft().and_then(|mut draft| {
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(self.0)?)
        });
        written.map(drop).with_context(|| format!("cannot write {}", self.0.display()))
    }

    /// A file beside the package, which is removed unless it is given the package's name.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = std::path::absolute(self.0)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        // Unlike `tempfile`'s own, this has the permissions of an ordinary new file.
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
    }
}
