use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Ends the name of a file that is written to be put in another's place.
pub(crate) const DRAFT_SUFFIX: &str = ".draft";

/// The folder of the player's files. Each call is one step of a safe write, so that a test can fail
/// each in turn. None is made from the frame loop.
pub trait Storage: Send {
    /// The file called `name`, or `None` if there is no such file. It may stop reading once it has
    /// more than `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// When the file was last written, if that is known.
    fn modified(&self, _name: &str) -> Option<SystemTime> {
        None
    }

    /// Makes the file hold `bytes`. A crash may leave any part of them.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Waits until the file's bytes are on the disk.
    fn sync(&self, name: &str) -> io::Result<()>;

    /// Puts the file `from` in the place of `to`, in one step.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Waits until the folder's names are on the disk.
    fn sync_folder(&self) -> io::Result<()>;
}

/// Storage that lasts as long as it or a clone of it does.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl MemoryStorage {
    fn files(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn sync(&self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut files = self.files();
        let bytes = files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        files.insert(to.into(), bytes);
        Ok(())
    }

    fn sync_folder(&self) -> io::Result<()> {
        Ok(())
    }
}
