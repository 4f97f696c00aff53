//! Disks that are full, read-only or hanging.

use std::fs;
use std::io::ErrorKind;

use sockeye_storage::{FaultyStorage, Folder};

use crate::rig::{
    all_marks, await_notice, frames_until, level_mark, marks, notices, open, save_all, set_marks,
};

fn is_reported_and_loses_nothing(cause: ErrorKind, words: &str) {
    let disk = FaultyStorage::default();
    save_all(&disk, 1);
    let mut saves = open(&disk);
    disk.state().failing_steps = 0..usize::MAX;
    disk.state().cause = Some(cause);
    saves.scores.get_mut().has_won = true;
    assert_eq!(
        await_notice(&mut saves),
        format!("Cannot save scores.json: {words}. The game will keep trying.")
    );

    set_marks(&mut saves, 2);
    saves.save_level(2);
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
fn a_large_file_that_does_not_fit_holds_up_nothing_else() {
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
    let folder = Folder::new(scratch.path().join("new/Spielst\u{e4}nde \u{4fdd}\u{5b58}"));
    let mut saves = open(&folder);
    fs::write(scratch.path().join("new"), "in the way").unwrap();
    saves.save_level(1);
    assert!(await_notice(&mut saves).starts_with("Cannot save level.json: "));
    fs::remove_file(scratch.path().join("new")).unwrap();
    drop(saves);
    assert_eq!(level_mark(&mut open(&folder)), Some(1));
}

#[test]
fn a_file_that_would_not_load_again_is_not_written() {
    let disk = FaultyStorage::default();
    set_marks(&mut open(&disk), 1);
    let mut saves = open(&disk);
    set_marks(&mut saves, 2);
    saves.keys.get_mut().player = "k".repeat(1 << 20);
    saves.scores.get_mut().best = f32::NAN;
    let mut told = [(); 2].map(|()| await_notice(&mut saves));
    told.sort();
    assert_eq!(told[0], "Cannot save keys.toml: it would be over 1 MiB.");
    assert!(told[1].starts_with("Cannot save scores.json: it would not load again"), "{told:?}");
    drop(saves);
    assert_eq!(marks(&open(&disk)), [2, 1, 1]);
}
