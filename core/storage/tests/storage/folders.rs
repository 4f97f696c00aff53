//! Real folders: their locks and their links.

use std::fs;
use std::time::Duration;

use sockeye_storage::Folder;

use crate::rig::AMPLE;

#[test]
fn a_folder_has_one_lock_at_a_time() {
    let scratch = tempfile::tempdir().unwrap();
    let lock = |name: &str| Folder::new(scratch.path().join(name)).lock(Duration::ZERO);
    let (first, _other) = (lock("new").unwrap(), lock("other").unwrap());
    let words = lock("other/../new").unwrap_err().to_string();
    assert!(words.starts_with("another Sockeye is running") && words.ends_with("new"), "{words}");
    drop(first);
    // A child of another test holds every open file for a moment.
    assert!(Folder::new(scratch.path().join("new")).lock(AMPLE).is_ok());
}

#[test]
fn a_folder_that_cannot_be_locked_stops_no_game() {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir(scratch.path().join("lock")).unwrap();
    let locks = [(); 2].map(|()| Folder::new(scratch.path()).lock(Duration::ZERO));
    assert!(locks.iter().all(Result::is_ok));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_is_saved_with_its_permissions() {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::rig::open;

    let scratch = tempfile::tempdir().unwrap();
    let [data, dotfiles] = ["data", "dotfiles"].map(|name| scratch.path().join(name));
    [&data, &dotfiles].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
    fs::write(dotfiles.join("mine.toml"), "# Mine.\nhaptics = false\n").unwrap();
    fs::set_permissions(dotfiles.join("mine.toml"), Permissions::from_mode(0o600)).unwrap();
    symlink("mine.toml", dotfiles.join("link")).unwrap();
    symlink("../dotfiles/link", data.join("options.toml")).unwrap();
    symlink(dotfiles.join("yet-to-be.json"), data.join("scores.json")).unwrap();

    let mut saves = open(&Folder::new(&data));
    saves.options.get_mut().haptics = true;
    saves.scores.get_mut().has_won = true;
    drop(saves);
    assert!(data.join("options.toml").is_symlink() && data.join("scores.json").is_symlink());
    let text = |name| fs::read_to_string(dotfiles.join(name)).unwrap();
    assert_eq!(text("mine.toml"), "# Mine.\nhaptics = true\n");
    assert!(text("yet-to-be.json").contains("\"has_won\":true"));
    let mode = fs::metadata(dotfiles.join("mine.toml")).unwrap().permissions().mode();
    assert_eq!((mode & 0o777, fs::read_dir(dotfiles).unwrap().count()), (0o600, 3));
}
