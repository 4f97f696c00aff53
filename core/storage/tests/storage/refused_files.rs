//! Files that do not load are told of, and left as they are.

use std::fs;

use sockeye_storage::{FaultyStorage, Folder, MemoryStorage, Storage};

use crate::rig::{AMPLE, holding, marks, notices, open, set_marks, text_of};

#[test]
fn a_previous_copy_that_does_not_load_is_not_overwritten_either() {
    let storage = holding("options.previous.toml", "version = 2");
    (1..4).for_each(|mark| set_marks(&mut open(&storage), mark));
    assert_eq!(text_of(&storage, "options.previous.toml"), "version = 2");
    storage.write("options.toml", b"").unwrap();
    assert_eq!(marks(&open(&storage)), [3, 3, 3]);
}

#[test]
fn a_file_that_is_mended_while_the_game_runs_is_used_at_the_next_start() {
    let storage = holding("options.toml", "\0");
    let mut saves = open(&storage);
    storage.write("options.toml", b"haptics = true").unwrap();
    set_marks(&mut saves, 1);
    drop(saves);
    let mut saves = open(&storage);
    assert_eq!((saves.options.get().haptics, marks(&saves)), (true, [1; 3]));
    assert_eq!(notices(&mut saves), [""; 0]);
}

#[test]
fn a_file_that_a_newer_game_writes_meanwhile_is_not_overwritten() {
    let storage = MemoryStorage::default();
    let mut saves = open(&storage);
    storage.write("scores.json", b"{\"version\":2}").unwrap();
    set_marks(&mut saves, 1);
    drop(saves);
    assert_eq!(text_of(&storage, "scores.json"), "{\"version\":2}");
    assert_eq!(marks(&open(&storage)), [1; 3]);
}

#[test]
fn a_file_that_cannot_be_read_for_a_moment_is_waited_for() {
    let disk = FaultyStorage::default();
    set_marks(&mut open(&disk), 1);
    let mut saves = open(&disk);
    disk.state().unreadable = Some("options.toml");
    set_marks(&mut saves, 2);
    assert!(!saves.save_now(AMPLE));
    disk.state().unreadable = None;
    drop(saves);
    assert_eq!(marks(&open(&disk)), [2; 3]);
}

#[test]
fn a_huge_file_or_a_folder_in_a_files_place_is_left_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let (huge, folder) = (scratch.path().join("keys.toml"), Folder::new(scratch.path()));
    fs::write(&huge, vec![b'#'; 2 << 20]).unwrap();
    fs::create_dir(scratch.path().join("options.toml")).unwrap();
    let mut saves = open(&folder);
    assert_eq!(
        notices(&mut saves),
        [
            "options.toml cannot be read: it is not a file. It is left as it is, and a new one is begun.",
            "keys.toml is over 1 MiB. It is left as it is, and a new one is begun.",
        ]
    );
    set_marks(&mut saves, 1);
    drop(saves);
    assert_eq!(marks(&open(&folder)), [1, 1, 1]);
    assert_eq!(fs::metadata(huge).unwrap().len(), 2 << 20);
}

#[test]
fn a_file_that_was_deleted_starts_afresh() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder::new(scratch.path());
    (1..3).for_each(|mark| set_marks(&mut open(&folder), mark));
    fs::remove_file(scratch.path().join("scores.json")).unwrap();
    let mut saves = open(&folder);
    assert_eq!((marks(&saves), notices(&mut saves)), ([2, 0, 2], vec![]));
}

#[test]
fn a_file_that_is_damaged_while_the_game_runs_costs_nothing() {
    let storage = MemoryStorage::default();
    (1..3).for_each(|mark| set_marks(&mut open(&storage), mark));
    let mut saves = open(&storage);
    storage.write("scores.json", b"").unwrap();
    saves.scores.get_mut().has_won = true;
    drop(saves);
    assert_eq!(marks(&open(&storage)), [2; 3]);
}

#[test]
fn a_file_that_loads_again_takes_in_the_records_of_its_substitute() {
    let disk = FaultyStorage::default();
    open(&disk).scores.update(|scores| (scores.has_won, scores.best) = (true, 5.0));
    disk.state().unreadable = Some("scores.json");
    let mut saves = open(&disk);
    assert!(saves.scores.is_partial() && !saves.options.is_partial());
    saves.scores.update(|scores| scores.best = 9.0);
    drop(saves);

    disk.state().unreadable = None;
    for has_substitute in [true, false] {
        assert_eq!(disk.read("scores.2.json", usize::MAX).unwrap().is_some(), has_substitute);
        let mut saves = open(&disk);
        assert_eq!((saves.scores.get().has_won, saves.scores.get().best), (true, 9.0));
        saves.scores.tidy();
    }
}
