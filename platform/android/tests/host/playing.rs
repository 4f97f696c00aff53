//! What the host does while the game is in front.

use ndk_sys::{
    AINPUT_SOURCE_GAMEPAD, AKEYCODE_BACK, AKEYCODE_BUTTON_A, AKEYCODE_DPAD_DOWN,
    AKEYCODE_DPAD_RIGHT, AKEYCODE_ENTER, AKEYCODE_SPACE, AMOTION_EVENT_ACTION_DOWN,
    AMOTION_EVENT_ACTION_UP,
};
use sockeye_android::input::Raw;
use sockeye_android::{AudioOutput, Event, FocusChange, Graphics, Signal};
use sockeye_app::{Insets, PadId};
use sockeye_game::Screen;
use tempfile::TempDir;

use crate::events::{PAD, touch};
use crate::rig::{Rig, WINDOW, on, saved};

const MODE_RINGTONE: i32 = 1;

fn playing(screen: Screen) -> (Rig, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::create(on(screen, folder.path()), folder.path(), Graphics::None);
    // So that the song keeps the host's time.
    rig.phone.state().has_no_speaker = true;
    rig.come_forward();
    (rig, folder)
}

/// The screen is kept on just while the race is not paused.
fn await_pause(rig: &mut Rig, paused: bool) {
    rig.until(|rig| rig.phone.state().is_awake != paused);
}

#[test]
fn a_race_is_paused_with_no_further_frame_and_stays_so_on_return() {
    let (mut rig, _folder) = playing(Screen::Race);
    await_pause(&mut rig, false);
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
    await_pause(&mut rig, false);
}

#[test]
fn a_call_pauses_and_silences_and_a_refused_focus_is_asked_for_again() {
    let (mut rig, _folder) = playing(Screen::Race);
    await_pause(&mut rig, false);
    rig.phone.state().has_no_speaker = false;
    rig.until(|rig| rig.phone.state().open_streams == 1);

    rig.phone.state().conditions.audio_mode = MODE_RINGTONE;
    rig.poll();
    assert!(!rig.phone.state().has_audio_focus);
    await_pause(&mut rig, true);
    rig.until(|rig| rig.phone.state().open_streams == 0);

    rig.phone.state().conditions.audio_mode = 0;
    rig.phone.state().refuses_audio_focus = true;
    rig.poll();
    rig.host.notice(Event::SaveState);
    assert_eq!(rig.phone.state().open_streams, 0);
    rig.phone.state().refuses_audio_focus = false;
    rig.poll();
    rig.until(|rig| rig.phone.state().open_streams == 1);
}

#[test]
fn a_lost_focus_pauses_and_is_not_asked_for_again_until_the_player_is_back() {
    let (mut rig, _folder) = playing(Screen::Race);
    await_pause(&mut rig, false);
    rig.phone.state().has_no_speaker = false;
    let streams_after = |rig: &mut Rig, change, streams| {
        rig.host.hear(Signal::Focus(change));
        rig.poll();
        rig.host.notice(Event::SaveState);
        rig.until(|rig| rig.phone.state().open_streams == streams);
    };
    streams_after(&mut rig, FocusChange::Duck, 1);
    assert!(rig.phone.state().is_awake, "a notification does not pause");
    streams_after(&mut rig, FocusChange::TransientLoss, 0);
    await_pause(&mut rig, true);
    assert!(rig.phone.state().has_audio_focus, "the request stands");
    streams_after(&mut rig, FocusChange::Gain, 1);

    streams_after(&mut rig, FocusChange::Loss, 0);
    streams_after(&mut rig, FocusChange::Gain, 0);
    assert!(!rig.phone.state().has_audio_focus);
    rig.press(AKEYCODE_DPAD_DOWN);
    rig.until(|rig| rig.phone.state().open_streams == 1);
}

#[test]
fn a_call_that_takes_the_focus_pauses_only_once() {
    let (mut rig, _folder) = playing(Screen::Race);
    await_pause(&mut rig, false);
    rig.host.hear(Signal::Focus(FocusChange::TransientLoss));
    await_pause(&mut rig, true);
    rig.press(AKEYCODE_BACK);
    await_pause(&mut rig, false);
    rig.phone.state().conditions.audio_mode = MODE_RINGTONE;
    rig.poll();
    rig.host.notice(Event::SaveState);
    rig.host.tend();
    assert!(rig.phone.state().is_awake);
}

#[test]
fn pulled_headphones_pause_and_back_from_java_plays_on() {
    let (mut rig, _folder) = playing(Screen::Race);
    await_pause(&mut rig, false);
    rig.host.hear(Signal::Unplugged);
    await_pause(&mut rig, true);
    rig.host.hear(Signal::Back);
    await_pause(&mut rig, false);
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
    await_pause(&mut rig, true);
}

#[test]
fn the_audio_delay_is_saved_for_the_output_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_the_settings(folder.path(), Graphics::None);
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
    await_pause(&mut rig, false);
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
    let mut rig = Rig::at_the_settings(folder.path(), Graphics::None);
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
