//! What a driver is given of a stored cache.

use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use super::compiler;
use super::rig::{Rig, SQUARE};
use crate::pipeline_cache::CacheKey;
use crate::{CacheStore, HostSetup, MAX_CACHE_BYTES};

const KEY: CacheKey = CacheKey {
    vendor: 1,
    device: 2,
    driver_version: 3,
    pointer_bits: 64,
    shaders: 4,
    uuid: [5; 16],
};

#[derive(Default)]
struct Store {
    file: Mutex<Option<Vec<u8>>>,
    writers: Mutex<Vec<ThreadId>>,
}

impl CacheStore for Store {
    fn load(&self) -> Option<Vec<u8>> {
        self.file.lock().unwrap().clone()
    }

    fn store(&self, bytes: &[u8]) {
        *self.file.lock().unwrap() = Some(bytes.into());
        self.writers.lock().unwrap().push(thread::current().id());
    }
}

/// A file with `bytes` of a driver's own after Vulkan's header.
fn file(key: CacheKey, bytes: usize) -> Option<Vec<u8>> {
    key.pack(&[key.vulkan_header(), vec![7; bytes]].concat())
}

fn others(key: CacheKey) -> [CacheKey; 6] {
    [
        CacheKey { vendor: !key.vendor, ..key },
        CacheKey { device: !key.device, ..key },
        CacheKey { driver_version: !key.driver_version, ..key },
        CacheKey { pointer_bits: key.pointer_bits ^ 96, ..key },
        CacheKey { shaders: !key.shaders, ..key },
        CacheKey { uuid: key.uuid.map(|byte| !byte), ..key },
    ]
}

fn flipped(file: &[u8], bit: usize) -> Vec<u8> {
    let mut altered = file.to_vec();
    altered[bit / 8] ^= 1 << (bit % 8);
    altered
}

fn start(store: &Arc<Store>) -> Option<Rig> {
    Rig::for_host(HostSetup { gpu: None, cache_store: Some(store.clone()) }, SQUARE)
}

#[test]
fn a_file_that_is_cut_anywhere_or_has_any_bit_flipped_is_refused() {
    let whole = file(KEY, 40).unwrap();
    assert_eq!(KEY.unpack(&whole).unwrap().len(), 32 + 40);
    assert!((0..whole.len()).all(|length| KEY.unpack(&whole[..length]).is_none()));
    assert!((0..8 * whole.len()).all(|bit| KEY.unpack(&flipped(&whole, bit)).is_none()));
    assert_eq!(KEY.unpack(&[&whole[..], &[0]].concat()), None);
    assert!(others(KEY).iter().all(|other| other.unpack(&whole).is_none()));
}

#[test]
fn a_drivers_data_is_not_stored_if_it_is_empty_mislabelled_or_too_large() {
    assert_eq!([KEY.pack(&[]), KEY.pack(&others(KEY)[0].vulkan_header())], [None, None]);
    let room = MAX_CACHE_BYTES - file(KEY, 0).unwrap().len();
    assert_eq!([room, room + 1].map(|bytes| file(KEY, bytes).is_some()), [true, false]);
}

#[test]
fn only_a_whole_file_of_its_own_reaches_vulkan_and_it_is_written_once_off_the_frame_thread() {
    let store = Arc::<Store>::default();
    let play = || {
        let mut rig = start(&store)?;
        (0..2).for_each(|_| _ = rig.step());
        Some(CacheKey::of(&rig.gpu.as_ref()?.device))
    };
    let Some(key) = play() else { return };
    assert_eq!(compiler::take_cache_data(), [None]);
    assert!(compiler::take_requests().iter().all(|request| request.has_cache));
    let whole = store.load().unwrap();

    play();
    assert_eq!(compiler::take_cache_data(), [key.unpack(&whole).map(Vec::from)]);
    let writers = store.writers.lock().unwrap().clone();
    assert!(writers.len() == 1 && writers[0] != thread::current().id(), "{writers:?}");

    let last = whole.len() - 1;
    let damaged = [vec![], whole[..20].into(), whole[..last].into(), flipped(&whole, 8 * last)];
    let foreign = others(key).map(|other| file(other, 40).unwrap());
    for bad in damaged.into_iter().chain(foreign).chain([key.vulkan_header()]) {
        store.store(&bad);
        drop(start(&store));
        assert_eq!(compiler::take_cache_data(), [None], "{bad:?}");
    }
    play();
    assert_eq!(store.load().unwrap(), whole);
}
