use std::path::Path;

use sockeye_storage::{Folder, MemoryStorage, Storage};

use crate::Machine;

/// What a host gives an app as it starts.
pub struct Startup {
    /// Where its files are kept.
    pub storage: Box<dyn Storage>,
    /// What it is running on.
    pub machine: Machine,
    /// Whether the last start never reached its first frames, as when a driver crashes. A lower
    /// quality may get further.
    pub after_crash: bool,
}

impl Startup {
    /// With the app's files in `folder`.
    pub fn in_folder(folder: &Path, machine: Machine) -> Self {
        let machine = Machine { data_folder: Some(folder.into()), ..machine };
        Self { storage: Box::new(Folder::new(folder)), machine, after_crash: false }
    }
}

impl Default for Startup {
    /// With its files in memory, on a machine that nothing is known of.
    fn default() -> Self {
        let storage = Box::new(MemoryStorage::default());
        Self { storage, machine: Machine::default(), after_crash: false }
    }
}
