//! Saving at once, for a host that may be killed from then on.

use std::time::Duration;

use sockeye_storage::FaultyStorage;

use crate::rig::{AMPLE, all_marks, marks, open, set_marks};

#[test]
fn a_power_cut_straight_after_loses_nothing() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    saves.save_level(7);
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
