//! When the game's files reach the disk.

use sockeye_saves::TestReport;
use sockeye_storage::{FaultyStorage, MemoryStorage};

use crate::rig::{AMPLE, all_marks, frames_until, marks, notices, open, set_marks, swum, text_of};

#[test]
fn a_power_cut_straight_after_loses_nothing() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    saves.keep_replay(&mut swum(7), true);
    for mark in 1..=20 {
        // The first change may still be on its way to the disk.
        set_marks(&mut saves, 100 + mark);
        saves.flush();
        set_marks(&mut saves, mark);
        assert!(saves.save_now(AMPLE));
        assert_eq!(all_marks(&mut open(&disk.after_power_cut(false))), [mark, mark, mark, 7]);
    }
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
fn a_test_report_is_plain_text_and_the_one_before_is_kept() {
    let storage = MemoryStorage::default();
    for text in ["first", "second"] {
        open(&storage).keep_report(TestReport(text.into()));
    }
    assert_eq!(text_of(&storage, &TestReport::file_name()), "second");
    assert_eq!(text_of(&storage, "test-report.previous.txt"), "first");
}
