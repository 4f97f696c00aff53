//! TOML that a person has edited, in a document that is nothing but a serde struct.

use sockeye_storage::{MemoryStorage, Storage};

use crate::rig::{holding, notices, open, text_of};

#[test]
fn a_new_file_has_its_title_its_version_and_every_value() {
    let storage = MemoryStorage::default();
    open(&storage).options.update(|options| options.window.width = 720);
    assert_eq!(
        text_of(&storage, "options.toml"),
        "# Test. Edit this as you like, and keep the last line.\nversion = 1\n\n\
        mark = 0\nhaptics = false\nplayer = \"\"\n\n[window]\nwidth = 720\n\n# The end.\n"
    );
}

#[test]
fn a_save_changes_only_what_the_game_changed() {
    let storage = holding("options.toml", "mark = 1\n");
    let mut saves = open(&storage);
    let edited = "# Mine.\r\nmark   = 1 # Lucky.\r\nhaptics = no\r\nplayer = 'Ada'\r\n";
    storage.write("options.toml", edited.as_bytes()).unwrap();
    saves.options.update(|options| options.mark = 2);
    drop(saves);
    assert_eq!(text_of(&storage, "options.toml"), edited.replace('1', "2"));
}

#[test]
fn a_mistake_costs_one_value_which_stays_at_its_last_good_one() {
    for (mistake, told) in [
        ("window.width = -1", "line 2, `window.width`: invalid value: integer `-1`"),
        ("window.width = 7O", "line 2, `window.width`: `7O` is not a value"),
        ("window.widht = 70", "line 2: unknown key `widht`"),
        ("window = 70", "line 2, `window`: make it a table, as [window]"),
    ] {
        let storage = MemoryStorage::default();
        open(&storage).options.update(|options| options.window.width = 720);
        let text = format!("mark = 5\n{mistake}\nplayer = 'Ada'\n");
        storage.write("options.toml", text.as_bytes()).unwrap();
        let mut saves = open(&storage);
        let options = saves.options.get();
        assert_eq!((options.mark, options.window.width, &*options.player), (5, 720, "Ada"));
        let [notice] = notices(&mut saves).try_into().unwrap();
        assert!(notice.starts_with(&format!("options.toml, {told}")), "{notice}");
    }
}
