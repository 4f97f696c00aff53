//! What the game makes of the host's news while it is in front.

use ndk_sys::{
    AINPUT_SOURCE_GAMEPAD, AKEYCODE_BACK, AKEYCODE_BUTTON_A, AKEYCODE_DPAD_DOWN,
    AKEYCODE_DPAD_RIGHT, AKEYCODE_ENTER, AKEYCODE_SPACE, AMOTION_EVENT_ACTION_DOWN,
    AMOTION_EVENT_ACTION_UP,
};
use sockeye_android::input::Raw;
use sockeye_android::{AudioOutput, Event, Graphics};
use sockeye_app::{Insets, PadId};
use sockeye_game::Screen;
use tempfile::TempDir;

use crate::game::{at_the_settings, create, saved};
use crate::support::events::{PAD, touch};
use crate::support::rig::{Rig, WINDOW};

fn playing(screen: Screen) -> (Rig, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = create(screen, folder.path(), Graphics::None);
    // So that the song keeps the host's time.
    rig.phone.state().has_no_speaker = true;
    rig.come_forward();
    (rig, folder)
}

#[test]
fn a_race_is_paused_with_no_further_frame_and_stays_so_on_return() {
    let (mut rig, _folder) = playing(Screen::Race);
    rig.await_pause(false);
    rig.host.notice(Event::Stop);
    rig.host.tend();
    assert!(!rig.phone.state().is_awake);
    let times_filled = rig.phone.state().times_filled;
    [Event::Resume, Event::GainedFocus, Event::SaveState]
        .into_iter()
        .for_each(|event| rig.host.notice(event));
    rig.host.tend();
    assert!(!rig.phone.state().is_awake);
    assert_eq!(rig.phone.state().times_filled, times_filled + 1, "the bars are hidden again");
    rig.press(AKEYCODE_BACK);
    rig.await_pause(false);
}

#[test]
fn a_landing_buzzes_what_is_in_hand_and_unplugging_the_pad_pauses() {
    let (mut rig, _folder) = playing(Screen::Race);
    let has_buzzed = |rig: &Rig, pad| rig.phone.state().pulses.iter().any(|pulse| pulse.1 == pad);
    rig.until(|rig| {
        rig.press(AKEYCODE_SPACE);
        has_buzzed(rig, None)
    });
    rig.until(|rig| {
        rig.press_on(AINPUT_SOURCE_GAMEPAD, AKEYCODE_BUTTON_A);
        has_buzzed(rig, Some(PadId(PAD as u32)))
    });
    rig.phone.state().conditions.input_devices = Some(vec![1, PAD]);
    rig.poll();
    rig.host.notice(Event::SaveState);
    rig.host.tend();
    assert!(rig.phone.state().is_awake);
    rig.phone.state().conditions.input_devices = Some(vec![1]);
    rig.poll();
    rig.await_pause(true);
}

#[test]
fn the_audio_delay_is_saved_for_the_output_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = at_the_settings(folder.path(), Graphics::None);
    [AKEYCODE_DPAD_DOWN, AKEYCODE_DPAD_DOWN, AKEYCODE_DPAD_RIGHT]
        .into_iter()
        .for_each(|code| rig.press(code));
    rig.host.notice(Event::SaveState);
    rig.phone.state().conditions.outputs.push(AudioOutput { id: 9, kind: 8 });
    rig.poll();
    rig.host.notice(Event::SaveState);
    (0..3).for_each(|_| rig.press(AKEYCODE_DPAD_RIGHT));
    rig.host.notice(Event::SaveState);
    let delays = saved(folder.path()).audio_delay;
    assert_eq!(["speaker", "Bluetooth"].map(|output| delays.get(output).get()), [5, 15]);
}

#[test]
fn a_cutout_that_moves_with_no_event_takes_the_controls_with_it() {
    let (mut rig, _folder) = playing(Screen::Race);
    rig.await_pause(false);
    let tap_pause = |rig: &mut Rig, below: f32| {
        let at = [glam::vec2(WINDOW.width as f32 - 24.0, below + 72.0)];
        for action in [AMOTION_EVENT_ACTION_DOWN, AMOTION_EVENT_ACTION_UP] {
            rig.host.take(Raw::Motion(&touch(action, 0, &[0], &[(rig.phone.now_ns(), &at)])));
        }
        rig.host.notice(Event::SaveState);
        rig.host.tend();
        !rig.phone.state().is_awake
    };
    assert!(!tap_pause(&mut rig, 100.0));
    rig.phone.state().screen.cutout = Insets { top: 100, ..Insets::default() };
    rig.poll();
    // A frame, to lay the screen out again.
    rig.host.notice(Event::SaveState);
    assert!(!tap_pause(&mut rig, 0.0));
    assert!(tap_pause(&mut rig, 100.0));
}

#[test]
fn back_on_the_title_and_then_leave_ends_the_activity() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = at_the_settings(folder.path(), Graphics::None);
    [AKEYCODE_BACK, AKEYCODE_BACK].into_iter().for_each(|code| rig.press(code));
    rig.host.notice(Event::SaveState);
    rig.host.tend();
    assert!(!rig.host.is_over());
    rig.press(AKEYCODE_ENTER);
    rig.until(|rig| rig.host.is_over());
    let state = rig.phone.state();
    assert_eq!((state.open_streams, state.has_audio_focus, &state.message), (0, false, &None));
}

#[test]
fn the_report_is_handed_to_the_phone_to_share() {
    let (mut rig, _folder) = playing(Screen::TestReport);
    rig.until(|rig| {
        rig.press(AKEYCODE_ENTER);
        rig.host.notice(Event::SaveState);
        rig.host.tend();
        rig.phone.state().shared.is_some()
    });
    assert!(rig.phone.state().shared.as_ref().unwrap().contains("one-minute test"));
}
