//! Saving at once, for a host that may be killed from then on.

use std::time::Duration;

use sockeye_saves::TestReport;
use sockeye_storage::{FaultyStorage, MemoryStorage};

use crate::rig::{AMPLE, all_marks, marks, open, set_marks, swum, text_of};

#[test]
fn a_power_cut_straight_after_loses_nothing() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    saves.keep_replay(&mut swum(7), true);
    for mark in 1..=20 {
        // The first change takes each document's spare away.
        set_marks(&mut saves, 100 + mark);
        saves.flush();
        set_marks(&mut saves, mark);
        assert!(saves.save_now(AMPLE));
        assert_eq!(all_marks(&mut open(&disk.after_power_cut(false))), [mark, mark, mark, 7]);
    }
}

#[test]
fn a_disk_that_hangs_or_fails_is_given_up_on_and_tried_again() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    let mut hang = disk.state();
    set_marks(&mut saves, 1);
    assert!(!saves.save_now(Duration::from_millis(20)));
    hang.failing_steps = 0..usize::MAX;
    drop(hang);
    set_marks(&mut saves, 2);
    assert!(!saves.save_now(AMPLE));
    disk.state().failing_steps = 0..0;
    assert!(saves.save_now(AMPLE));
    assert_eq!(marks(&open(&disk.after_power_cut(false))), [2; 3]);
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
