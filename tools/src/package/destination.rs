//! Where a package goes: tried before the long build, and written whole or not at all.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub struct Destination(PathBuf);

impl Destination {
    /// Also returns which of the `endings` it has.
    pub fn check<'a>(path: &Path, endings: &[&'a str]) -> Result<(Self, &'a str)> {
        let name = path.to_string_lossy();
        let ending = endings.iter().find(|ending| name.to_lowercase().ends_with(*ending));
        let ending =
            ending.with_context(|| format!("--out {name} must end in {}", endings.join(" or ")))?;
        ensure!(!path.is_dir(), "--out {name} is a folder");
        let destination = Self(path.into());
        // A name that is too long fails only when it is looked up.
        let tried = destination.draft().and_then(|_| path.try_exists());
        tried.with_context(|| format!("cannot write {name}"))?;
        Ok((destination, ending))
    }

    /// The file whose name is this one's and `suffix`.
    pub fn beside(&self, suffix: &str) -> Self {
        Self(OsString::from_iter([self.0.as_os_str(), suffix.as_ref()]).into())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let written = self.draft().and_then(|mut draft| {
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&self.0)?)
        });
        written.map(drop).with_context(|| format!("cannot write {self}"))
    }

    /// A file beside the package, which is removed unless it is given the package's name.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = std::path::absolute(&self.0)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        // Unlike `tempfile`'s own, this has the permissions of an ordinary new file.
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(out)
    }
}
