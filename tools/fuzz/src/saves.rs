//! The player's files. Whatever loads must be the same when it is saved and loaded again.

use sockeye_saves::{MemoryStorage, Storage, Vault};
use sockeye_stages::Seed;

use crate::MAP;

pub fn settings(bytes: &[u8]) -> Option<()> {
    round_trip("settings.toml", bytes, |vault| *vault.settings_mut())
}

pub fn presets(bytes: &[u8]) -> Option<()> {
    round_trip("water.toml", bytes, |vault| vault.presets_mut().clone())
}

/// No fuzzer would find a checksum, so a file that ends in a space is given one.
pub fn progress(bytes: &[u8]) -> Option<()> {
    let seal = format!(",\"crc32\":\"{:08x}\"}}", crc32fast::hash(bytes));
    let seal = if bytes.ends_with(b" ") { seal.as_bytes() } else { &[] };
    round_trip("progress.json", &[bytes, seal].concat(), |vault| {
        let progress = vault.progress_mut();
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
    change: fn(&mut Vault) -> T,
) -> Option<()> {
    let storage = MemoryStorage::default();
    storage.write(name, bytes).unwrap();
    let open = || Vault::open(Box::new(storage.clone()), &MAP).unwrap();
    let mut vault = open();
    if vault.next_notice().is_some() {
        return None;
    }
    let loaded = change(&mut vault);
    drop(vault);
    let mut vault = open();
    assert_eq!((vault.next_notice(), change(&mut vault)), (None, loaded));
    Some(())
}
