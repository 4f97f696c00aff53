use std::fs;
use std::path::Path;

use sockeye_renderer::{CacheStore, MAX_CACHE_BYTES};
use sockeye_storage::{Folder, Storage};

const NAME: &str = "pipelines.cache";
const DRAFT: &str = "pipelines.cache.draft";

/// The renderer's pipeline cache, as a file in the data folder.
pub(crate) struct CacheFile(Folder);

impl CacheFile {
    /// A cache may be what crashed the last start, so `after_crash` it is discarded. If it cannot
    /// be, there is none.
    pub fn in_folder(folder: &Path, after_crash: bool) -> Option<Self> {
        let path = folder.join(NAME);
        let is_stuck = after_crash && fs::remove_file(&path).is_err() && path.exists();
        (!is_stuck).then(|| Self(Folder::new(folder)))
    }
}

impl CacheStore for CacheFile {
    fn load(&self) -> Option<Vec<u8>> {
        self.0.read(NAME, MAX_CACHE_BYTES).ok()?
    }

    fn store(&self, bytes: &[u8]) {
        let drafted = self.0.write(DRAFT, bytes).and_then(|()| self.0.sync(DRAFT));
        if let Err(error) = drafted.and_then(|()| self.0.rename(DRAFT, NAME)) {
            log::info!("the next start will compile its pipelines again: {NAME}: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_outlasts_a_start_and_a_failed_write_but_not_a_crash() {
        let folder = tempfile::tempdir().unwrap();
        let start = |after_crash| CacheFile::in_folder(folder.path(), after_crash).unwrap();
        assert_eq!(start(true).load(), None);
        start(false).store(b"first");
        fs::create_dir(folder.path().join(DRAFT)).unwrap();
        start(false).store(b"second");
        assert_eq!(start(false).load().unwrap(), b"first");
        assert_eq!([true, false].map(|after_crash| start(after_crash).load()), [None, None]);
    }

    #[test]
    fn a_huge_file_is_not_read_whole() {
        let folder = tempfile::tempdir().unwrap();
        let file = fs::File::create(folder.path().join(NAME)).unwrap();
        file.set_len(4 * MAX_CACHE_BYTES as u64).unwrap();
        let read = CacheFile::in_folder(folder.path(), false).unwrap().load().unwrap();
        assert_eq!(read.len(), MAX_CACHE_BYTES + 1);
    }
}
