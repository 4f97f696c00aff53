//! A small game's files, and the ways that the tests drive them.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sockeye_storage::{
    JsonDocument, MemoryStorage, SaveFile, SaveWorker, Storage, Toml, TomlDocument, WriteQueue,
};

/// Only a failing run waits this long.
pub const AMPLE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Options {
    pub mark: u64,
    pub haptics: bool,
    pub player: String,
    pub window: Window,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Window {
    pub width: u16,
}

impl TomlDocument for Options {
    const TITLE: &str = "Test";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Scores {
    pub mark: u64,
    pub has_won: bool,
    pub best: f32,
}

impl JsonDocument for Scores {
    const VERSION: u32 = 1;

    fn merge_records(&mut self, other: &Self) {
        self.best = self.best.max(other.best);
    }
}

/// Too large to keep open, so a task saves it.
#[derive(Clone, Deserialize, Serialize)]
struct Level {
    mark: u64,
    tiles: String,
}

impl JsonDocument for Level {
    const VERSION: u32 = 1;
}

type Request = Box<dyn FnOnce(&mut WriteQueue) + Send>;

pub struct Saves {
    /// First, so that it is dropped before its files.
    pub worker: SaveWorker,
    pub options: SaveFile<Toml<Options>>,
    pub scores: SaveFile<Scores>,
    pub keys: SaveFile<Toml<Options>>,
    requests: Sender<Request>,
}

impl Saves {
    pub fn flush(&mut self) {
        self.options.flush();
        self.scores.flush();
        self.keys.flush();
    }

    pub fn save_now(&mut self, timeout: Duration) -> bool {
        self.flush();
        self.worker.save_now(timeout)
    }

    /// Saves a level of 8 KiB, under two names.
    pub fn save_level(&self, mark: u64) {
        let level = Level { mark, tiles: ".".repeat(8192) };
        self.request(move |queue| queue.save(&["level", "previous-level"], &level));
    }

    fn request(&self, request: impl FnOnce(&mut WriteQueue) + Send + 'static) {
        self.requests.send(Box::new(request)).unwrap();
        self.worker.wake();
    }
}

pub fn spawn(storage: &(impl Storage + Clone + 'static)) -> SaveWorker {
    SaveWorker::spawn(Box::new(storage.clone())).unwrap()
}

pub fn open(storage: &(impl Storage + Clone + 'static)) -> Saves {
    let (worker, (requests, requested)) = (spawn(storage), mpsc::channel::<Request>());
    worker.add_task(move |queue| requested.try_iter().for_each(|request| request(queue)));
    let (options, scores, keys) =
        (worker.open("options"), worker.open("scores"), worker.open("keys"));
    Saves { worker, options, scores, keys, requests }
}

pub fn holding(name: &str, bytes: impl AsRef<[u8]>) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.write(name, bytes.as_ref()).unwrap();
    storage
}

pub fn bytes_of(storage: &impl Storage, name: &str) -> Vec<u8> {
    storage.read(name, usize::MAX).unwrap().unwrap_or_else(|| panic!("there is no {name}"))
}

pub fn text_of(storage: &impl Storage, name: &str) -> String {
    String::from_utf8(bytes_of(storage, name)).unwrap()
}

/// Runs frames until `found` gives something.
pub fn frames_until<T>(saves: &mut Saves, mut found: impl FnMut(&mut Saves) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        saves.flush();
        if let Some(found) = found(saves) {
            return found;
        }
        assert!(start.elapsed() < AMPLE, "the saves thread never answered");
        thread::sleep(Duration::from_micros(200));
    }
}

pub fn await_notice(saves: &mut Saves) -> String {
    frames_until(saves, |saves| saves.worker.next_notice()).to_string()
}

pub fn notices(saves: &mut Saves) -> Vec<String> {
    std::iter::from_fn(|| saves.worker.next_notice()).map(|notice| notice.to_string()).collect()
}

pub fn level_mark(saves: &mut Saves) -> Option<u64> {
    let (answer, answered) = mpsc::channel();
    saves.request(move |queue| answer.send(queue.load::<Level>("level")).unwrap());
    answered.recv_timeout(AMPLE).unwrap().map(|level| level.mark)
}

/// Writes `mark` into each open file.
pub fn set_marks(saves: &mut Saves, mark: u64) {
    saves.options.get_mut().mark = mark;
    saves.scores.get_mut().mark = mark;
    saves.keys.get_mut().mark = mark;
}

/// The mark in each of those, or 0 where there is none.
pub fn marks(saves: &Saves) -> [u64; 3] {
    [saves.options.get().mark, saves.scores.get().mark, saves.keys.get().mark]
}

/// Saves `mark` in the open files and in the level.
pub fn save_all(storage: &(impl Storage + Clone + 'static), mark: u64) {
    let mut saves = open(storage);
    set_marks(&mut saves, mark);
    saves.save_level(mark);
}

/// The marks that [`save_all`] leaves.
pub fn all_marks(saves: &mut Saves) -> [u64; 4] {
    let [options, scores, keys] = marks(saves);
    [options, scores, keys, level_mark(saves).unwrap_or(0)]
}
