//! What a panic or a crash leaves of the game's saves.

use std::path::Path;
use std::sync::Arc;

use sockeye_android::{Event, Graphics};
use sockeye_app::{App, Machine, Quality};
use sockeye_game::{Game, Screen};
use sockeye_runtime::CrashLog;

use crate::game::{saved, saves};
use crate::support::rig::{Rig, Turn, as_a_child, assert_passed, rerun};
use crate::support::traps::{NO_DRIVER, TrapWindow, read_the_message};

const CRASHED: i32 = 70;

fn create(folder: &Path) -> Rig {
    crate::game::create(Screen::Title, folder, Graphics::Vulkan)
}

#[test]
fn a_panic_keeps_the_saves_and_offers_its_log_at_once_or_at_the_next_start() {
    // The hook is the whole process's.
    if as_a_child().is_none() {
        return assert_passed(&rerun(NO_DRIVER, ""));
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    CrashLog::in_folder(folder).record_panics(Game::IDENTITY, &Machine::default());
    let log_from = |rig: Rig| {
        let phone = rig.phone.clone();
        assert!(read_the_message(rig).contains("send us its log"));
        phone.state().shared.take().unwrap()
    };

    saves(folder).progress_mut().trained = true;
    let mut rig = create(folder);
    rig.host.notice(Event::WindowMade(Arc::new(TrapWindow(|| panic!("planted")))));
    let log = log_from(rig);
    assert!(log.contains("thread `frame`") && log.contains("planted\n"), "{log}");
    assert!(log.contains("On big-blue, up, seed") && saves(folder).progress().trained, "{log}");

    assert!(std::panic::catch_unwind(|| panic!("on the host's thread")).is_err());
    assert!(log_from(create(folder)).contains("on the host's thread"));
    assert_eq!(create(folder).phone.state().message, None, "it is offered once");
}

#[test]
fn a_crash_while_starting_leaves_the_stored_quality_alone_and_a_second_is_explained() {
    if let Some(folder) = as_a_child() {
        let mut rig = create(folder.as_ref());
        rig.host.notice(Event::WindowMade(Arc::new(TrapWindow(|| std::process::exit(CRASHED)))));
        return rig.until(|_| false);
    }
    let folder = tempfile::tempdir().unwrap();
    let (folder, turn) = (folder.path(), Turn::take());
    saves(folder).settings_mut().quality = Quality::High;
    for _ in 0..2 {
        assert_eq!(rerun(NO_DRIVER, folder.to_str().unwrap()).status.code(), Some(CRASHED));
        assert_eq!(saved(folder).quality, Quality::High);
    }
    drop(turn);
    assert!(read_the_message(create(folder)).contains("stopped twice"));
    assert_eq!(create(folder).phone.state().message, None, "the next start tries again");
}
