//! Disks that are full, read-only or hanging.

use std::fs;
use std::io::ErrorKind;

use sockeye_saves::{Preset, PresetValue};
use sockeye_storage::{FaultyStorage, Folder};

use crate::rig::{
    all_marks, await_notice, frames_until, ghost_seed, marks, notices, open, save_all, set_marks,
    swum,
};

fn is_reported_and_loses_nothing(cause: ErrorKind, words: &str) {
    let disk = FaultyStorage::default();
    save_all(&disk, 1);
    let mut saves = open(&disk);
    disk.state().failing_steps = 0..usize::MAX;
    disk.state().cause = Some(cause);
    saves.progress_mut().trained = true;
    assert_eq!(
        await_notice(&mut saves),
        format!("Cannot save progress.json: {words}. The game will keep trying.")
    );

    set_marks(&mut saves, 2);
    saves.keep_replay(&mut swum(2), true);
    assert_eq!(all_marks(&mut saves), [2; 4], "the game goes on");
    assert_eq!(all_marks(&mut open(&disk.after_power_cut(true))), [1; 4]);

    disk.state().failing_steps = 0..0;
    assert_eq!(await_notice(&mut saves), "Everything is saved now.");
    assert_eq!(all_marks(&mut open(&disk.after_power_cut(false))), [2; 4]);
}

#[test]
fn a_full_disk_is_reported_once_and_tried_again() {
    is_reported_and_loses_nothing(ErrorKind::StorageFull, "the disk is full");
}

#[test]
fn a_read_only_disk_is_reported_once_and_tried_again() {
    is_reported_and_loses_nothing(ErrorKind::ReadOnlyFilesystem, "the disk is read-only");
}

#[test]
fn a_replay_that_does_not_fit_holds_up_nothing_else() {
    let disk = FaultyStorage::default();
    disk.state().room = Some(4096);
    save_all(&disk, 1);
    assert_eq!(all_marks(&mut open(&disk)), [1, 1, 1, 0]);
}

#[test]
fn frames_go_on_while_the_disk_hangs_and_their_last_change_is_saved() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    let hang = disk.state();
    for mark in 1..=500 {
        set_marks(&mut saves, mark);
        saves.flush();
    }
    drop(hang);
    drop(saves);
    assert_eq!(marks(&open(&disk)), [500; 3]);
}

#[test]
fn a_change_is_saved_without_the_game_being_closed() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    for mark in [1, 2] {
        set_marks(&mut saves, mark);
        frames_until(&mut saves, |_| {
            (marks(&open(&disk.after_power_cut(false))) == [mark; 3]).then_some(())
        });
    }
    assert_eq!(notices(&mut saves), [""; 0]);
}

#[test]
fn a_folder_that_cannot_be_made_yet_is_tried_again() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder::new(scratch.path().join("new/Lachs und \u{9bad}"));
    let mut saves = open(&folder);
    fs::write(scratch.path().join("new"), "in the way").unwrap();
    saves.keep_replay(&mut swum(1), true);
    assert!(await_notice(&mut saves).starts_with("Cannot save best-fish-farm-up.json: "));
    fs::remove_file(scratch.path().join("new")).unwrap();
    drop(saves);
    assert_eq!(ghost_seed(&mut open(&folder)), Some(1));
}

#[test]
fn a_file_that_would_be_too_large_to_load_is_not_written() {
    let disk = FaultyStorage::default();
    set_marks(&mut open(&disk), 1);
    let (mut saves, mut preset) = (open(&disk), Preset::default());
    preset.set(&"k".repeat(1 << 20), PresetValue::Number(1.0));
    saves.presets_mut().set("abyss", preset);
    assert_eq!(await_notice(&mut saves), "Cannot save water.toml: it would be over 1 MiB.");
    drop(saves);
    assert_eq!(marks(&open(&disk)), [1; 3]);
}
