//! The bytes of the game's files, whole and cut. A `SaveStore` for each cut would be too slow.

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
    let (mut worker, mut round) = (SaveWorker::spawn(Box::new(storage.clone())).unwrap(), 0);
    // A worker gives each notice once, so each round's file has a new name.
    let mut load = |bytes: &[u8], previous: &[u8]| {
        round += 1;
        let stem = format!("it{round}");
        let names = [&stem, &format!("{stem}.previous")].map(|stem| file_name::<D>(stem));
        storage.write(&names[0], bytes).unwrap();
        storage.write(&names[1], previous).unwrap();
        let loaded = worker.load::<D>(&stem).unwrap().encode().unwrap();
        names.iter().for_each(|name| storage.rename(name, "spent").unwrap());
        let notices = Vec::from_iter(std::iter::from_fn(|| worker.next_notice()));
        assert!(
            notices.iter().all(|notice| notice.to_string().starts_with(&names[0])),
            "{notices:?}"
        );
        (loaded, !notices.is_empty())
    };
    // A hand-edited file's previous copy has the values of its last save.
    let kept = if D::IS_HAND_EDITED { &new } else { &old };

    for length in 0..kept.len() {
        let (loaded, is_told) = load(&new, &kept[..length]);
        assert!(loaded == new && !is_told, "the previous copy cut at {length}");
    }
    for length in 0..new.len() {
        let (loaded, is_told) = load(&new[..length], kept);
        // The last newline is all that a file can do without.
        if length == new.len() - 1 {
            assert!(loaded == new && !is_told);
        } else {
            assert!(loaded == *kept && is_told, "cut at {length}");
        }
    }
}

fn sample<D: Document>(bytes: &[u8]) -> D {
    D::decode(bytes).unwrap()
}

#[test]
#[ignore = "it reads thousands of files: tools/test --all runs it"]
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

#[test]
fn each_sample_is_written_again_byte_for_byte() {
    fn assert_same<D: Document>(text: &str) {
        // Only the advice on a TOML file's first line has been reworded since.
        let expected = text.replace("while the game is closed", "as you like");
        assert_eq!(str::from_utf8(&sample::<D>(text.as_bytes()).encode().unwrap()), Ok(&*expected));
    }
    assert_same::<Toml<Settings>>(include_str!("../tests/samples/version-2/settings.toml"));
    assert_same::<Toml<Presets>>(include_str!("../tests/samples/folder-0.1.0/water.toml"));
    assert_same::<Progress>(include_str!("../tests/samples/version-2/every-key.json"));
    assert_same::<Progress>(include_str!("../tests/samples/full/progress.json"));
    assert_same::<ReplayFile>(include_str!("../tests/samples/folder-0.1.0/last-swim.json"));
}

#[test]
fn a_progress_that_lacks_the_later_keys_is_written_again_with_only_those_added() {
    let old = include_str!("../tests/samples/version-2/progress.json");
    let new = String::from_utf8(sample::<Progress>(old.as_bytes()).encode().unwrap()).unwrap();
    assert!(new.starts_with(old.split_once("\"crc32\"").unwrap().0), "{new}");
}

#[test]
fn the_first_progress_is_written_again_with_only_its_version_changed_and_keys_added() {
    let old = include_str!("../tests/samples/folder-0.1.0/progress.2.json");
    let new = String::from_utf8(sample::<Progress>(old.as_bytes()).encode().unwrap()).unwrap();
    let kept = old.split_once(",\"crc32\"").unwrap().0.replace("\"version\":1", "\"version\":2");
    let kept =
        kept.replace("trout\":false", "trout\":false,\"best_trick\":null,\"was_helped\":false");
    assert!(new.starts_with(&format!("{kept},\"taught\":[")), "{new}");
}
