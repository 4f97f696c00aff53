//! A disk that fails when told to, and forgets what was not synced.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Storage;

/// Storage in memory, for testing what a game does when its disk fails, hangs or loses power.
#[derive(Clone, Default)]
pub struct FaultyStorage(Arc<Mutex<FaultyStorageState>>);

/// What a [`FaultyStorage`] holds, and how it is to fail.
#[derive(Clone, Default)]
pub struct FaultyStorageState {
    /// Writes, syncs and renames so far.
    pub steps: usize,
    /// The steps that fail.
    pub failing_steps: Range<usize>,
    /// Why they do, if not for a fault of the disk.
    pub cause: Option<ErrorKind>,
    /// The largest file that there is room for.
    pub room: Option<usize>,
    /// The name of a file that may not be read.
    pub unreadable: Option<&'static str>,
    files: Vec<File>,
    names: BTreeMap<String, usize>,
    synced_names: BTreeMap<String, usize>,
}

#[derive(Clone, Default)]
struct File {
    bytes: Vec<u8>,
    synced: Vec<u8>,
}

impl FaultyStorage {
    /// Its faults, to change. While this is held, the disk hangs.
    pub fn state(&self) -> MutexGuard<'_, FaultyStorageState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What a power cut may leave. Names can reach the disk before the bytes that they stand for.
    pub fn after_power_cut(&self, keeps_unsynced_names: bool) -> Self {
        let state = self.state();
        let names = if keeps_unsynced_names { &state.names } else { &state.synced_names };
        let files =
            state.files.iter().map(|file| File { bytes: file.synced.clone(), ..file.clone() });
        let (files, names, synced_names) = (files.collect(), names.clone(), names.clone());
        Self(Arc::new(Mutex::new(FaultyStorageState {
            files,
            names,
            synced_names,
            ..FaultyStorageState::default()
        })))
    }
}

impl FaultyStorageState {
    fn step(&mut self) -> io::Result<()> {
        self.steps += 1;
        if self.failing_steps.contains(&(self.steps - 1)) {
            return Err(self.cause.unwrap_or(ErrorKind::Other).into());
        }
        Ok(())
    }
}

impl Storage for FaultyStorage {
    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        let state = self.state();
        if state.unreadable == Some(name) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(state.names.get(name).map(|&file| state.files[file].bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let state = &mut *self.state();
        let mut result = state.step();
        if state.room.is_some_and(|room| bytes.len() > room) {
            result = Err(ErrorKind::StorageFull.into());
        }
        let file = *state.names.entry(name.to_owned()).or_insert_with(|| {
            state.files.push(File::default());
            state.files.len() - 1
        });
        let written = if result.is_ok() { bytes } else { &bytes[..bytes.len() / 2] };
        state.files[file] = File { bytes: written.to_vec(), synced: Vec::new() };
        result
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        let state = &mut *self.state();
        state.step()?;
        let file = &mut state.files[*state.names.get(name).ok_or(ErrorKind::NotFound)?];
        file.synced = file.bytes.clone();
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        let file = state.names.remove(from).ok_or(ErrorKind::NotFound)?;
        state.names.insert(to.to_owned(), file);
        Ok(())
    }

    fn sync_folder(&self) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.synced_names = state.names.clone();
        Ok(())
    }
}
