use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use crate::CrashLog;

const MARKER: &str = "starting";

/// A file that is there only while the game starts. A driver's crash cannot be caught, but it
/// leaves the file behind for the next start to find.
#[derive(Debug, Default)]
pub struct StartGuard {
    marker: Option<PathBuf>,
    crashes: u32,
    log: Option<CrashLog>,
    removal: Option<JoinHandle<()>>,
}

impl StartGuard {
    /// Looks for the last start's marker in `folder`, and leaves this one's. Where two games can run
    /// at once, lock the folder first, or the marker may be that of a start which is going well.
    pub fn set(folder: &Path) -> Self {
        let marker = folder.join(MARKER);
        // One that is empty or garbled was still left by a start that never finished.
        let crashes = fs::read(&marker).map_or(0, |bytes| {
            String::from_utf8_lossy(&bytes).trim().parse::<u32>().unwrap_or(1).max(1)
        });
        let count = crashes.saturating_add(1).to_string();
        // The crash is the program's, so the file need not be synced.
        if let Err(error) = fs::create_dir_all(folder).and_then(|()| fs::write(&marker, count)) {
            log::info!("a crash at this start will go unnoticed: {}: {error}", marker.display());
        }
        Self {
            marker: Some(marker),
            crashes,
            log: Some(CrashLog::in_folder(folder)),
            removal: None,
        }
    }

    /// How many starts in a row before this one never finished.
    pub fn crashes(&self) -> u32 {
        self.crashes
    }

    /// The log of panics, which is in the same folder.
    pub fn crash_log(&self) -> Option<&CrashLog> {
        self.log.as_ref()
    }

    /// Says that this start is no crash. It does not wait for the disk.
    pub fn pass(&mut self) {
        let Some(marker) = self.marker.take() else { return };
        let remove = move || _ = fs::remove_file(&marker);
        let removal = thread::Builder::new().name("marker".to_owned()).spawn(remove.clone());
        self.removal = removal.inspect_err(|_| remove()).ok();
    }

    /// Says the same of whatever start is under way in `folder`, from any thread.
    pub(crate) fn excuse(folder: &Path) {
        let _ = fs::remove_file(folder.join(MARKER));
    }
}

impl Drop for StartGuard {
    fn drop(&mut self) {
        let _ = self.removal.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starts_that_never_pass_are_counted_until_one_does() {
        let folder = tempfile::tempdir().unwrap();
        let start = || StartGuard::set(&folder.path().join("new"));
        assert_eq!([(); 3].map(|()| start().crashes()), [0, 1, 2]);
        start().pass();
        assert_eq!(start().crashes(), 0);
        for garbled in [&b""[..], b"\xff\0", b"0", b"99999999999"] {
            fs::write(folder.path().join("new").join(MARKER), garbled).unwrap();
            assert_eq!(start().crashes(), 1);
        }
    }
}
