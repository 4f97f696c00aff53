//! Writes a command's files, and never over one that it reads.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::is_same_file;
use sockeye_art::Models;
use sockeye_stages::{Map, StageFile};

/// The files that a command reads.
#[derive(Default)]
pub struct Inputs(BTreeSet<PathBuf>);

impl Inputs {
    /// With the stage that `flag` named, and every file of the `models` that go with it.
    pub fn with_stage(mut self, flag: &Path, stage: &StageFile, models: &Models) -> Self {
        let is_built_in = flag.to_str().and_then(Map::source).is_some();
        self.0.extend(models.files(stage));
        self.with_file(Some(flag).filter(|_| !is_built_in))
    }

    pub fn with_file(mut self, file: Option<&Path>) -> Self {
        self.0.extend(file.map(Path::to_owned));
        self
    }

    /// Makes the folder that `path` is in, and refuses a path that leads to an input.
    pub fn clear(&self, path: &Path) -> Result<()> {
        // Until its folder is there, `new/../mine.toml` leads nowhere.
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.with_context(|| format!("cannot write {}", path.display()))?;
        // Comparing opens both, and to open a pipe would wait for ever.
        let mut inputs = self.0.iter().filter(|input| path.is_file() && input.is_file());
        match inputs.find(|input| is_same_file(input, path).is_ok_and(|is_same| is_same)) {
            Some(input) => bail!(
                "to write {} would replace {}, which is one of this command's inputs. \
                 Choose another name",
                path.display(),
                input.display()
            ),
            None => Ok(()),
        }
    }
}

/// Fills a new file, which takes the place of the one that `path` leads to only once it is whole.
pub fn replace(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let write = || {
        // Opening it makes a link lead somewhere, and fails if the file is not to be written.
        let was_there = path.try_exists()?;
        let permissions =
            File::options().append(true).create(true).open(path)?.metadata()?.permissions();
        let real = path.canonicalize()?;
        if !was_there {
            fs::remove_file(&real)?;
        }
        let folder = real.parent().ok_or(io::Error::from(io::ErrorKind::IsADirectory))?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        fill(draft.as_file_mut())?;
        draft.as_file().set_permissions(permissions)?;
        draft.persist(&real)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
