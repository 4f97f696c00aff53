//! Vaults, swims and states that the tests share.

use std::sync::{Arc, LazyLock};
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use sockeye_rules::{Autopilot, Playback, Recording, Skill, Swim};
use sockeye_saves::{
    AudioDelay, MemoryStorage, Preset, PresetValue, SavedRun, Storage, Stored, Vault,
};
use sockeye_stages::{Direction, Leg, Map, Seed, Way};

/// Only a failing run waits this long.
pub const AMPLE: Duration = Duration::from_secs(60);

pub static MAP: LazyLock<Map> = LazyLock::new(Map::built_in);

pub fn open(storage: &(impl Storage + Clone + 'static)) -> Vault {
    Vault::open(Box::new(storage.clone()), &MAP).unwrap()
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

pub fn leg(id: &str, direction: Direction) -> Leg {
    Leg::new(MAP.stage(id).unwrap().clone(), direction)
}

/// The stage that [`swum`] swims.
pub fn farm() -> Leg {
    leg("fish-farm", Direction::Up)
}

/// A swim that was recorded to the gate.
pub fn swum(seed: u64) -> Recording {
    let mut swim = Swim::new(farm().course(Seed(seed), None));
    let mut pilot = Autopilot::new(&swim, Skill::Novice, Way(0));
    let mut recording = Recording::default();
    recording.begin(&farm(), Seed(seed), None, &swim);
    while swim.report().is_none() {
        for action in pilot.act(&swim) {
            swim.act(action);
            recording.act(action);
        }
        swim.step();
        recording.follow(&swim);
    }
    recording
}

/// Runs frames until `found` gives something.
pub fn frames_until<T>(vault: &mut Vault, mut found: impl FnMut(&mut Vault) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        vault.flush();
        if let Some(found) = found(vault) {
            return found;
        }
        assert!(start.elapsed() < AMPLE, "the saves thread never answered");
        thread::sleep(Duration::from_micros(200));
    }
}

pub fn fetch(vault: &mut Vault, which: Stored) -> Option<Arc<Playback>> {
    vault.ask_for_replay(which);
    frames_until(vault, |vault| match vault.replay() {
        Poll::Ready(playback) => Some(playback.cloned()),
        Poll::Pending => None,
    })
}

/// The seed of the ghost that [`swum`] leaves.
pub fn ghost_seed(vault: &mut Vault) -> Option<u64> {
    fetch(vault, Stored::best_of(&farm())).map(|playback| playback.seed.0)
}

pub fn await_notice(vault: &mut Vault) -> String {
    frames_until(vault, Vault::next_notice).to_string()
}

pub fn notices(vault: &mut Vault) -> Vec<String> {
    std::iter::from_fn(|| vault.next_notice()).map(|notice| notice.to_string()).collect()
}

/// Writes `mark`, which is at most 500, into the settings, the progress and the presets.
pub fn set_marks(vault: &mut Vault, mark: u64) {
    vault.settings_mut().audio_delay.set("mark", AudioDelay::new(mark as i32));
    vault.progress_mut().run = Some(SavedRun::new(Seed(mark), &farm()));
    let mut preset = Preset::default();
    preset.set("mark", PresetValue::Number(mark as f32));
    vault.presets_mut().set("abyss", preset);
}

/// The mark in each of those, or 0 where there is none.
pub fn marks(vault: &Vault) -> [u64; 3] {
    let in_presets = match vault.presets().get("abyss").and_then(|preset| preset.get("mark")) {
        Some(PresetValue::Number(mark)) => mark as u64,
        _ => 0,
    };
    let in_settings = vault.settings().audio_delay.get("mark").get() as u64;
    [in_settings, vault.progress().run.as_ref().map_or(0, |run| run.seed.0), in_presets]
}

/// Saves `mark` in all four kinds of file.
pub fn save_all(storage: &(impl Storage + Clone + 'static), mark: u64) {
    let mut vault = open(storage);
    set_marks(&mut vault, mark);
    vault.keep_replay(&mut swum(mark), true);
}

/// The marks that [`save_all`] leaves.
pub fn all_marks(vault: &mut Vault) -> [u64; 4] {
    let [settings, progress, presets] = marks(vault);
    [settings, progress, presets, ghost_seed(vault).unwrap_or(0)]
}
