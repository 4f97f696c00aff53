//! Each step of saving, failed in turn.

use sockeye_storage::FaultyStorage;

use crate::rig::{all_marks, await_notice, marks, notices, open, save_all, set_marks};

/// A disk on which each mark up to `last` was saved in turn.
fn saved_through(last: u64) -> FaultyStorage {
    let disk = FaultyStorage::default();
    (1..=last).for_each(|mark| save_all(&disk, mark));
    disk.after_power_cut(false)
}

#[test]
fn a_power_cut_at_any_step_leaves_the_old_state_or_the_new() {
    // With no files, and with files and previous copies.
    for old in [0, 2] {
        let (before, new) = (saved_through(old), old + 1);
        let whole = before.after_power_cut(false);
        save_all(&whole, new);
        assert_eq!(all_marks(&mut open(&whole.after_power_cut(false))), [new; 4]);

        let steps = whole.state().steps;
        assert!(steps >= 5 * 4, "five files are each written, synced, renamed and synced again");
        for step in 0..steps {
            let disk = before.after_power_cut(false);
            disk.state().failing_steps = step..usize::MAX;
            save_all(&disk, new);
            for keeps_unsynced_names in [false, true] {
                let mut saves = open(&disk.after_power_cut(keeps_unsynced_names));
                let marks = all_marks(&mut saves);
                assert!(
                    marks.iter().all(|mark| [old, new].contains(mark)),
                    "step {step}: {marks:?}"
                );
                assert_eq!(notices(&mut saves), [""; 0], "step {step}");
            }
        }
    }
}

#[test]
fn any_one_step_that_fails_is_reported_and_made_good() {
    let before = saved_through(2);
    let whole = before.after_power_cut(false);
    set_marks(&mut open(&whole), 3);
    let steps = whole.state().steps;
    assert_eq!(steps, 3 * 8);
    for step in 0..steps {
        let disk = before.after_power_cut(false);
        disk.state().failing_steps = step..step + 1;
        let mut saves = open(&disk);
        set_marks(&mut saves, 3);
        assert!(await_notice(&mut saves).starts_with("Cannot save "), "step {step}");
        drop(saves);
        assert_eq!(marks(&open(&disk.after_power_cut(false))), [3; 3], "step {step}");
    }
}
