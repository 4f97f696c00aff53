//! Phones on which the game cannot start, or is slow to.

use std::path::Path;
use std::sync::{Arc, Barrier};
use std::time::{Duration, Instant};

use ndk_sys::{AINPUT_SOURCE_KEYBOARD, AKEYCODE_BACK};
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use sockeye::CrashLog;
use sockeye_android::input::Raw;
use sockeye_android::{Event, Graphics};
use sockeye_app::Quality;
use sockeye_game::{Machine, Screen};

use crate::events::key;
use crate::rig::{Rig, as_a_child, assert_passed, on, rerun, saved, saves};

const CRASHED: i32 = 70;
const NO_DRIVER: &str = "/no/such/driver.json";

/// Does its worst as soon as the renderer starts on it.
struct Mine(fn() -> !);

impl HasDisplayHandle for Mine {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.0()
    }
}

impl HasWindowHandle for Mine {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0()
    }
}

fn create(folder: &Path) -> Rig {
    Rig::create(on(Screen::Title, folder), folder, Graphics::Vulkan)
}

/// Waits for a message, and dismisses it.
fn read_the_message(mut rig: Rig) -> String {
    rig.until(|rig| rig.phone.state().message.is_some());
    rig.host.notice(Event::Pause);
    rig.host.tend();
    assert!(!rig.host.is_over() && !rig.phone.state().has_audio_focus);
    let back = Raw::Key(key(AINPUT_SOURCE_KEYBOARD, AKEYCODE_BACK, true, 0));
    assert!(!rig.host.take(back), "Back is the system's again");
    let message = rig.phone.state().message.take().unwrap();
    rig.host.tend();
    assert!(rig.host.is_over());
    message
}

#[test]
fn with_no_vulkan_driver_there_is_a_message_at_every_start() {
    if as_a_child().is_none() {
        return assert_passed(&rerun(NO_DRIVER, ""));
    }
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..3 {
        let mut rig = create(folder.path());
        rig.come_forward();
        assert!(read_the_message(rig).contains("this phone has no Vulkan driver"));
    }
}

#[test]
fn a_panic_keeps_the_saves_and_offers_its_log_at_once_or_at_the_next_start() {
    // The hook is the whole process's.
    if as_a_child().is_none() {
        return assert_passed(&rerun(NO_DRIVER, ""));
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    CrashLog::in_folder(folder).record_panics(&Machine::default());
    let log_from = |rig: Rig| {
        let phone = rig.phone.clone();
        assert!(read_the_message(rig).contains("send us its log"));
        phone.state().shared.take().unwrap()
    };

    saves(folder).progress_mut().trained = true;
    let mut rig = create(folder);
    rig.host.notice(Event::WindowMade(Arc::new(Mine(|| panic!("planted")))));
    let log = log_from(rig);
    assert!(log.contains("thread `frame`") && log.contains("planted\n"), "{log}");
    assert!(log.contains("On big-blue, up, seed") && saves(folder).progress().trained, "{log}");

    assert!(std::panic::catch_unwind(|| panic!("on the host's thread")).is_err());
    assert!(log_from(create(folder)).contains("on the host's thread"));
    assert_eq!(create(folder).phone.state().message, None, "it is offered once");
}

#[test]
fn a_driver_that_hangs_is_waited_for_once_on_the_way_to_the_background() {
    static RELEASE: Barrier = Barrier::new(2);
    let folder = tempfile::tempdir().unwrap();
    let mut rig = create(folder.path());
    rig.host.notice(Event::WindowMade(Arc::new(Mine(|| {
        RELEASE.wait();
        panic!("planted")
    }))));
    let began = Instant::now();
    for event in [Event::LostFocus, Event::Pause, Event::WindowGone, Event::Stop, Event::SaveState]
    {
        rig.host.notice(event);
    }
    let waited = began.elapsed();
    RELEASE.wait();
    assert!((Duration::from_secs(4)..Duration::from_secs(8)).contains(&waited), "{waited:?}");
}

#[test]
fn a_crash_while_starting_leaves_the_stored_quality_alone_and_a_second_is_explained() {
    if let Some(folder) = as_a_child() {
        let mut rig = create(folder.as_ref());
        rig.host.notice(Event::WindowMade(Arc::new(Mine(|| std::process::exit(CRASHED)))));
        return rig.until(|_| false);
    }
    let folder = tempfile::tempdir().unwrap();
    let (folder, turn) = (folder.path(), crate::rig::Turn::take());
    saves(folder).settings_mut().quality = Quality::High;
    for _ in 0..2 {
        assert_eq!(rerun(NO_DRIVER, folder.to_str().unwrap()).status.code(), Some(CRASHED));
        assert_eq!(saved(folder).quality, Quality::High);
    }
    drop(turn);
    assert!(read_the_message(create(folder)).contains("stopped twice"));
    assert_eq!(create(folder).phone.state().message, None, "the next start tries again");
}
