//! Leaving the front and coming back, in any order.

use std::path::Path;

use ndk_sys::{AKEYCODE_DPAD_LEFT, AKEYCODE_DPAD_RIGHT};
use sockeye_android::Event;

use super::rig::Rig;

/// What an activity can lose, and get back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Front,
    Sight,
    Focus,
    Window,
}

pub const PARTS: [Part; 4] = [Part::Front, Part::Sight, Part::Focus, Part::Window];

/// Every order of `length` different parts.
pub fn orders(length: usize) -> Vec<Vec<Part>> {
    let longer = |order: Vec<Part>| {
        let unused = PARTS.into_iter().filter(|part| !order.contains(part));
        Vec::from_iter(unused.map(|part| [&order[..], &[part]].concat()))
    };
    (0..length).fold(vec![vec![]], |orders, _| orders.into_iter().flat_map(longer).collect())
}

/// An app's folder, and how to read the volume that is saved there. Left and right move it by 5.
#[derive(Clone, Copy)]
pub struct Saves<'a> {
    pub folder: &'a Path,
    pub volume: fn(&Path) -> i32,
}

/// Moves the volume, and returns where to. It is too soon after the last save for an app to write
/// it unasked.
fn change_the_volume(rig: &mut Rig, saves: Saves) -> i32 {
    let volume = (saves.volume)(saves.folder);
    let (code, step) =
        if volume > 50 { (AKEYCODE_DPAD_LEFT, -5) } else { (AKEYCODE_DPAD_RIGHT, 5) };
    rig.press(code);
    volume + step
}

#[track_caller]
pub fn assert_is_in_the_background(rig: &Rig, saves: Saves, volume: i32, order: &[Part]) {
    let state = rig.phone.state();
    assert_eq!(
        (state.open_streams, state.has_audio_focus, &state.message),
        (0, false, &None),
        "{order:?}"
    );
    assert_eq!((saves.volume)(saves.folder), volume, "{order:?}");
    assert!(!saves.folder.join("starting").exists() || !rig.host.is_over(), "{order:?}");
}

pub fn leave(rig: &mut Rig, saves: Saves, order: &[Part]) -> i32 {
    let volume = change_the_volume(rig, saves);
    for part in order {
        rig.host.notice(match part {
            Part::Front => Event::Pause,
            Part::Sight => Event::Stop,
            Part::Focus => Event::LostFocus,
            Part::Window => Event::WindowGone,
        });
        assert!(*part != Part::Window || rig.window.strong_count() == 0, "{order:?}");
        assert_is_in_the_background(rig, saves, volume, order);
    }
    volume
}

pub fn come_back(rig: &mut Rig, order: &[Part]) {
    for (done, part) in order.iter().enumerate() {
        match part {
            Part::Front => rig.host.notice(Event::Resume),
            Part::Sight => rig.host.notice(Event::Start),
            Part::Focus => rig.host.notice(Event::GainedFocus),
            Part::Window => rig.make_window(),
        }
        // To resume is to be seen too.
        let is_whole = order[done + 1..].iter().all(|part| *part == Part::Sight);
        assert_eq!(rig.phone.state().has_audio_focus, is_whole, "{order:?}");
    }
    rig.until(|rig| rig.phone.state().open_streams == 1);
}
