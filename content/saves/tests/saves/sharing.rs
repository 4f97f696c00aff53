//! Two games on one folder.

use std::fs;
use std::time::Duration;

use sockeye_saves::{Best, SavedRun};
use sockeye_stages::{Direction, Seed};
use sockeye_storage::{Folder, MemoryStorage};

use crate::rig::{farm, open};

#[test]
fn a_folder_has_one_lock_at_a_time() {
    let scratch = tempfile::tempdir().unwrap();
    let lock = |name: &str| Folder::new(scratch.path().join(name)).lock(Duration::ZERO);
    let (first, _other) = (lock("new").unwrap(), lock("other").unwrap());
    let words = lock("other/../new").unwrap_err().to_string();
    assert!(words.starts_with("another Sockeye is running") && words.ends_with("new"), "{words}");
    drop(first);
    // A child of another test holds every open file for a moment.
    assert!(Folder::new(scratch.path().join("new")).lock(crate::rig::AMPLE).is_ok());
}

#[test]
fn a_folder_that_cannot_be_locked_stops_no_game() {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir(scratch.path().join("lock")).unwrap();
    let locks = [(); 2].map(|()| Folder::new(scratch.path()).lock(Duration::ZERO));
    assert!(locks.iter().all(Result::is_ok));
}

#[test]
fn with_no_lock_each_keeps_what_the_other_has_saved() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    let best = Best { points: 900, seed: Seed(1) };
    second.progress_mut().offer("abyss", Direction::Up, best);
    second.progress_mut().trained = true;
    second.settings_mut().haptics = false;
    drop(second);
    first.progress_mut().run = Some(SavedRun::new(Seed(2), &farm()));
    first.progress_mut().offer("abyss", Direction::Up, Best { points: 5, ..best });
    first.settings_mut().tester_mode = true;
    drop(first);

    let saves = open(&storage);
    let (progress, settings) = (saves.progress(), saves.settings());
    assert_eq!(progress.best("abyss", Direction::Up), Some(best));
    assert!(
        progress.trained && progress.run.is_some() && !settings.haptics && settings.tester_mode
    );
}
