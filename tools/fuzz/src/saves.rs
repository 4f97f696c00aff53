//! The player's files. Whatever loads must be the same when it is saved and loaded again.

use sockeye_saves::SaveStore;
use sockeye_stages::Seed;
use sockeye_storage::{MemoryStorage, Storage};

use crate::MAP;

pub fn settings(bytes: &[u8]) -> Option<()> {
    round_trip("settings.toml", bytes, |saves| *saves.settings_mut())
}

pub fn presets(bytes: &[u8]) -> Option<()> {
    round_trip("water.toml", bytes, |saves| saves.presets_mut().clone())
}

/// No fuzzer would find a checksum, so a file that ends in a space is given one.
pub fn progress(bytes: &[u8]) -> Option<()> {
    let seal = format!(",\"crc32\":\"{:08x}\"}}", crc32fast::hash(bytes));
    let seal = if bytes.ends_with(b" ") { seal.as_bytes() } else { &[] };
    round_trip("progress.json", &[bytes, seal].concat(), |saves| {
        let progress = saves.progress_mut();
        if let Some((mut journey, leg)) = progress.run.as_ref().and_then(|run| run.resume(&MAP)) {
            leg.course(Seed(1), None);
            journey.after(&MAP, &leg, leg.way);
        }
        progress.clone()
    })
}

/// `change` gives the document, and marks it to be saved.
fn round_trip<T: PartialEq + std::fmt::Debug>(
    name: &str,
    bytes: &[u8],
    change: fn(&mut SaveStore) -> T,
) -> Option<()> {
    let storage = MemoryStorage::default();
    storage.write(name, bytes).unwrap();
    let open = || SaveStore::open(Box::new(storage.clone()), &MAP).unwrap();
    let mut saves = open();
    if saves.next_notice().is_some() {
        return None;
    }
    let loaded = change(&mut saves);
    drop(saves);
    let mut saves = open();
    assert_eq!((saves.next_notice(), change(&mut saves)), (None, loaded));
    Some(())
}
