//! One game to a folder.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

/// It stays, since a game that deleted it could not tell whether another had just opened it.
const FILE: &str = "lock";
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Keeps other games out of a [`Folder`](crate::Folder). The system lets go of it when it is
/// dropped or its process ends, however that comes about.
#[derive(Debug)]
#[must_use = "the folder is locked only until this is dropped"]
pub struct FolderLock {
    _file: Option<File>,
}

/// Another game has the folder.
#[derive(Debug, thiserror::Error)]
#[error("another Sockeye is running, with its saves in {}", .0.display())]
pub struct FolderInUse(PathBuf);

impl FolderLock {
    /// `made` is what came of making `folder`.
    pub(crate) fn take(
        folder: &Path,
        made: io::Result<()>,
        timeout: Duration,
    ) -> Result<Self, FolderInUse> {
        let (path, began) = (folder.join(FILE), Instant::now());
        let open = || File::options().write(true).create(true).truncate(false).open(&path);
        let locked = made.and_then(|()| open()).map_err(TryLockError::Error).and_then(|file| {
            loop {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) if began.elapsed() < timeout => {
                        thread::sleep(POLL_INTERVAL);
                    }
                    answer => return answer.map(|()| file),
                }
            }
        });
        match locked {
            Ok(file) => Ok(Self { _file: Some(file) }),
            Err(TryLockError::WouldBlock) => {
                Err(FolderInUse(std::path::absolute(folder).unwrap_or_else(|_| folder.into())))
            }
            // A save keeps what another game has saved, so this is no reason not to play.
            Err(TryLockError::Error(error)) => {
                log::info!("cannot lock {}: {error}", path.display());
                Ok(Self { _file: None })
            }
        }
    }
}
