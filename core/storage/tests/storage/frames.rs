//! What the frame thread does with an open file.

use sockeye_heap::{HeapCalls, measure};
use sockeye_storage::{FaultyStorage, MemoryStorage};

use crate::rig::{AMPLE, Scores, frames_until, marks, open, spawn};

#[test]
fn changes_and_notices_neither_allocate_nor_free() {
    let disk = FaultyStorage::default();
    let mut saves = open(&disk);
    // So that there is a notice to take.
    disk.state().failing_steps = 0..1;
    let calls = measure(|| {
        for mark in 1..=1000 {
            saves.scores.update(|scores| scores.mark = mark);
            saves.options.update(|options| options.mark = mark);
        }
        frames_until(&mut saves, |saves| saves.worker.next_notice());
    });
    assert_eq!(calls, HeapCalls::default());
    drop(saves);
    assert_eq!(marks(&open(&disk)), [1000, 1000, 0]);
}

#[test]
fn a_file_outlasts_its_workers_handle() {
    let storage = MemoryStorage::default();
    let mut scores = spawn(&storage).open::<Scores>("scores");
    scores.get_mut().mark = 3;
    drop(scores);
    assert_eq!(marks(&open(&storage)), [0, 3, 0]);
}

#[test]
fn a_file_that_is_opened_again_before_it_is_written_keeps_its_changes() {
    let disk = FaultyStorage::default();
    open(&disk).options.update(|options| options.mark = 1);
    let mut saves = open(&disk);
    disk.state().failing_steps = 0..usize::MAX;
    saves.options.get_mut().mark = 2;
    drop(saves.options);
    saves.options = saves.worker.open("options");
    assert_eq!(marks(&saves), [2, 0, 0]);
    disk.state().failing_steps = 0..0;
    assert!(saves.save_now(AMPLE));
    assert_eq!(marks(&open(&disk)), [2, 0, 0]);
}
