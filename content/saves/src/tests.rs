//! Every cut of each of the game's files. These go round `SaveStore`, whose blanks would make them slow.

use sockeye_rules::{Autopilot, Replay, Skill, Swim};
use sockeye_stages::{Direction, Leg, Map, Seed, StageFile, Way};
use sockeye_storage::{Document, MemoryStorage, SaveWorker, Storage, Toml, file_name};

use crate::presets::Presets;
use crate::replays::ReplayFile;
use crate::{Progress, Settings};

fn cut_at_every_byte<D: Document>(old: &D, new: &D) {
    let (old, new) = (old.encode().unwrap(), new.encode().unwrap());
    assert_ne!(old, new);
    let storage = MemoryStorage::default();
    let load = || {
        let mut worker = SaveWorker::spawn(Box::new(storage.clone())).unwrap();
        (worker.load::<D>("it").unwrap().encode().unwrap(), worker.next_notice())
    };
    let [name, previous] = ["it", "it.previous"].map(file_name::<D>);
    // A hand-edited file's previous copy has the values of its last save.
    let kept = if D::IS_HAND_EDITED { &new } else { &old };

    storage.write(&name, &new).unwrap();
    for length in 0..kept.len() {
        storage.write(&previous, &kept[..length]).unwrap();
        assert!(load() == (new.clone(), None), "the previous copy cut at {length}");
    }
    storage.write(&previous, kept).unwrap();

    for length in 0..new.len() {
        storage.write(&name, &new[..length]).unwrap();
        let (loaded, notice) = load();
        // The last newline is all that a file can do without.
        if length == new.len() - 1 {
            assert!(loaded == new && notice.is_none());
        } else {
            assert!(loaded == *kept, "cut at {length}");
            assert!(notice.unwrap().as_str().starts_with(&name), "cut at {length}");
        }
    }
}

fn sample<D: Document>(bytes: &[u8]) -> D {
    D::decode(bytes).unwrap()
}

#[test]
fn cut_settings_give_way_to_the_previous_copy() {
    let new = sample(include_bytes!("../tests/samples/settings.toml"));
    cut_at_every_byte(&Toml(Settings::default()), &new);
}

#[test]
fn cut_progress_gives_way_to_the_previous_copy() {
    let new = sample(include_bytes!("../tests/samples/progress.json"));
    cut_at_every_byte(&Progress::default(), &new);
}

#[test]
fn cut_presets_give_way_to_the_previous_copy() {
    let new = sample(include_bytes!("../tests/samples/water.toml"));
    cut_at_every_byte(&Toml(Presets::default()), &new);
}

#[test]
fn a_cut_replay_gives_way_to_the_previous_copy() {
    let source = Map::source("fish-farm").unwrap();
    let shorten = |line| if str::starts_with(line, "length_m") { "length_m = 400" } else { line };
    let text = Vec::from_iter(source.lines().map(shorten)).join("\n");
    let leg = Leg::new(StageFile::parse("short", text.as_bytes()).unwrap(), Direction::Up);
    let mut pilot = Autopilot::new(&Swim::new(leg.course(Seed(1), None)), Skill::Novice, Way(0));
    let idle = Replay::record(&leg, None, Seed(1), |_| None);
    let swum = Replay::record(&leg, None, Seed(1), |swim| pilot.act(swim));
    cut_at_every_byte(&ReplayFile(idle), &ReplayFile(swum));
}

#[test]
fn progress_with_any_bit_flipped_is_refused() {
    let mut bytes = include_bytes!("../tests/samples/progress.json").trim_ascii_end().to_vec();
    for bit in 0..8 * bytes.len() {
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(Progress::decode(&bytes).is_err(), "bit {bit}");
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    assert!(Progress::decode(&bytes).is_ok());
}
