//! A later game, which opens the files of the rig's. Its second version renamed `mark` to `laps`, and
//! its third counts half laps.

use serde::{Deserialize, Serialize};
use sockeye_storage::serde_json::{Map, Value};
use sockeye_storage::toml_edit::DocumentMut;
use sockeye_storage::{JsonDocument, MemoryStorage, Storage, Toml, TomlDocument};

use crate::rig::{holding, marks, notices, open, set_marks, spawn, text_of};

#[derive(Clone, Default, Deserialize, Serialize)]
struct Later {
    laps: i64,
    #[serde(default)]
    haptics: bool,
}

impl JsonDocument for Later {
    const VERSION: u32 = 3;

    fn migrate(version: u32, object: &mut Map<String, Value>) {
        let (key, factor) = if version == 1 { ("mark", 1) } else { ("laps", 2) };
        if let Some(laps) = object.remove(key).and_then(|laps| laps.as_i64()) {
            object.insert("laps".into(), (factor * laps).into());
        }
    }
}

impl TomlDocument for Later {
    const TITLE: &str = "Test";
    const VERSION: u32 = 3;

    fn migrate(version: u32, file: &mut DocumentMut) {
        let (key, factor) = if version == 1 { ("mark", 1) } else { ("laps", 2) };
        if let Some(laps) = file.remove(key).and_then(|laps| laps.as_integer()) {
            file["laps"] = (factor * laps).into();
        }
        file.retain(|key, _| !["player", "window"].contains(&key));
    }
}

#[test]
fn old_json_is_migrated_step_by_step_and_the_old_game_leaves_the_new_file_alone() {
    let storage = MemoryStorage::default();
    set_marks(&mut open(&storage), 4);
    let mut scores = spawn(&storage).open::<Later>("scores");
    assert_eq!(scores.get().laps, 8);
    scores.update(|scores| scores.laps += 1);
    drop(scores);
    let text = text_of(&storage, "scores.json");
    assert!(text.starts_with(r#"{"version":3,"laps":9,"#), "{text}");

    let mut saves = open(&storage);
    assert_eq!(marks(&saves), [4; 3]);
    assert!(notices(&mut saves)[0].starts_with("scores.json is from a newer version"));
    set_marks(&mut saves, 5);
    drop(saves);
    assert_eq!(text_of(&storage, "scores.json"), text);
    assert_eq!(spawn(&storage).load::<Later>("scores").unwrap().laps, 9);
}

#[test]
fn old_toml_is_migrated_once_and_keeps_its_comments_and_mistakes() {
    for (version, key) in [("1", "mark"), ("2.0", "laps")] {
        let text = format!("version = {version} # Mine.\nhaptics = no\n{key} = 4\n");
        let storage = holding("options.toml", text);
        for _ in 0..2 {
            let mut options = spawn(&storage).open::<Toml<Later>>("options");
            assert_eq!(options.get().laps, 8);
            options.update(|_| ());
        }
        assert_eq!(
            text_of(&storage, "options.toml"),
            "version = 3 # Mine.\nhaptics = no\nlaps = 8\n"
        );
    }
}

#[test]
fn toml_that_states_no_version_is_current() {
    let storage = holding("options.toml", "laps = 4\n");
    assert_eq!(spawn(&storage).open::<Toml<Later>>("options").get().laps, 4);
}

#[test]
fn old_toml_that_is_cut_still_gets_its_last_good_values() {
    let storage = MemoryStorage::default();
    open(&storage).options.update(|options| (options.mark, options.haptics) = (4, true));
    let text = text_of(&storage, "options.toml");
    for length in 0..text.len() - 1 {
        storage.write("options.toml", &text.as_bytes()[..length]).unwrap();
        let mut worker = spawn(&storage);
        let options = worker.open::<Toml<Later>>("options");
        assert_eq!((options.get().laps, options.get().haptics), (8, true), "cut at {length}");
        assert!(worker.next_notice().is_some(), "cut at {length}");
    }
}
