//! The activity's comings and goings, in every order.

use std::fs;
use std::path::Path;

use ndk_sys::{AKEYCODE_DPAD_LEFT, AKEYCODE_DPAD_RIGHT};
use sockeye_android::{Event, Graphics};
use sockeye_game::Screen;

use crate::rig::{Rig, game_threads, on, on_swiftshader, saved};

/// What an activity can lose, and get back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Front,
    Sight,
    Focus,
    Window,
}

const PARTS: [Part; 4] = [Part::Front, Part::Sight, Part::Focus, Part::Window];

/// Every order of `length` different parts.
fn orders(length: usize) -> Vec<Vec<Part>> {
    let longer = |order: Vec<Part>| {
        let unused = PARTS.into_iter().filter(|part| !order.contains(part));
        Vec::from_iter(unused.map(|part| [&order[..], &[part]].concat()))
    };
    (0..length).fold(vec![vec![]], |orders, _| orders.into_iter().flat_map(longer).collect())
}

/// Moves the music's volume, and returns where to. It is too soon after the last save for the
/// saves thread to write it unasked.
fn change_the_volume(rig: &mut Rig, folder: &Path) -> i32 {
    let volume = saved(folder).music_volume.get();
    let (code, step) =
        if volume > 50 { (AKEYCODE_DPAD_LEFT, -5) } else { (AKEYCODE_DPAD_RIGHT, 5) };
    rig.press(code);
    volume + step
}

#[track_caller]
fn assert_is_in_the_background(rig: &Rig, folder: &Path, volume: i32, order: &[Part]) {
    let state = rig.phone.state();
    assert_eq!(
        (state.open_streams, state.has_audio_focus, &state.message),
        (0, false, &None),
        "{order:?}"
    );
    assert_eq!(saved(folder).music_volume.get(), volume, "{order:?}");
    assert!(!folder.join("starting").exists() || !rig.host.is_over(), "{order:?}");
}

fn leave(rig: &mut Rig, folder: &Path, order: &[Part]) -> i32 {
    let volume = change_the_volume(rig, folder);
    for part in order {
        rig.host.notice(match part {
            Part::Front => Event::Pause,
            Part::Sight => Event::Stop,
            Part::Focus => Event::LostFocus,
            Part::Window => Event::WindowGone,
        });
        assert!(*part != Part::Window || rig.window.strong_count() == 0, "{order:?}");
        assert_is_in_the_background(rig, folder, volume, order);
    }
    volume
}

fn come_back(rig: &mut Rig, order: &[Part]) {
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

fn leave_and_be_destroyed(mut rig: Rig, folder: &Path, order: &[Part]) {
    assert!(["frame", "saves", "sound"].iter().all(|name| game_threads().contains(*name)));
    let volume = leave(&mut rig, folder, order);
    rig.host.notice(Event::Destroy);
    assert!(rig.host.is_over() && rig.window.strong_count() == 0, "{order:?}");
    assert_is_in_the_background(&rig, folder, volume, order);
}

#[test]
fn every_order_of_leaving_saves_and_falls_silent_and_every_order_of_return_plays_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_the_settings(folder.path(), Graphics::None);
    let all = orders(PARTS.len());
    assert_eq!(all.len(), 24);
    for (out, back) in all.iter().zip(all.iter().rev()) {
        leave(&mut rig, folder.path(), out);
        assert_eq!(rig.host.tend(), None, "it may sleep");
        come_back(&mut rig, back);
    }
}

#[test]
fn destroy_after_any_events_in_any_order_leaves_a_save_and_no_thread() {
    let all = Vec::from_iter((0..=PARTS.len()).flat_map(orders));
    assert_eq!(all.len(), 65);
    for order in all {
        let folder = tempfile::tempdir().unwrap();
        leave_and_be_destroyed(
            Rig::at_the_settings(folder.path(), Graphics::None),
            folder.path(),
            &order,
        );
    }
}

#[test]
fn an_activity_that_is_destroyed_before_it_is_seen_ends_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    for events in [
        &[][..],
        &[Event::Start, Event::Resume, Event::GainedFocus, Event::Pause, Event::WindowGone],
    ] {
        let mut rig =
            Rig::create(on(Screen::Title, folder.path()), folder.path(), Graphics::Vulkan);
        events.iter().chain([&Event::Destroy]).for_each(|event| rig.host.notice(event.clone()));
        assert!(rig.host.is_over() && !rig.phone.state().has_audio_focus);
        assert!(!folder.path().join("starting").exists());
    }
}

/// A validation error, such as for an object that is left when its device goes, becomes a message.
#[test]
fn two_activities_in_one_process_draw_lose_their_windows_and_leak_no_vulkan_object() {
    on_swiftshader(|| {
        let folder = tempfile::tempdir().unwrap();
        let all = orders(PARTS.len());
        for (first, last_order) in [(0, &[][..]), (2, &[Part::Focus, Part::Window])] {
            let mut rig = Rig::at_the_settings(folder.path(), Graphics::Validated);
            for order in all.iter().skip(first).step_by(4) {
                assert!(rig.window.strong_count() > 0, "the renderer has the window");
                leave(&mut rig, folder.path(), order);
                come_back(&mut rig, order);
                std::thread::sleep(std::time::Duration::from_millis(30));
            }
            leave_and_be_destroyed(rig, folder.path(), last_order);
        }
        // There is no pipeline cache, for a driver to trust when it is damaged.
        let mut files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name());
        assert!(files.all(|name| name.to_str().unwrap().starts_with("settings.")));
    });
}
