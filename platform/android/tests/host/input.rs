//! Android's events as the game's input.

use glam::{Vec2, vec2};
use ndk_sys::*;
use sockeye_android::input::{Keystroke, Raw, Translator};
use sockeye_app::{Input, Key, PadAxis, PadButton, PadEvent, PadId, Pointer, PointerPhase};

use crate::support::events::{Made, PAD, key, stick, touch};

const A: Vec2 = vec2(10.0, 20.0);
const B: Vec2 = vec2(300.0, 400.0);
const KEYBOARD: u32 = AINPUT_SOURCE_KEYBOARD | AINPUT_SOURCE_DPAD;
const GAMEPAD: u32 = KEYBOARD | AINPUT_SOURCE_GAMEPAD;

#[derive(Default)]
struct Reader(Translator);

impl Reader {
    /// `None` if it is left to the system.
    fn read(&mut self, raw: Raw) -> Option<Vec<(i64, Input)>> {
        let mut inputs = Vec::new();
        self.0.read(raw, &mut |stamp, input| inputs.push((stamp, input))).then_some(inputs)
    }

    fn motion(&mut self, made: Made) -> Vec<(i64, Input)> {
        self.read(Raw::Motion(&made)).unwrap()
    }

    fn key(&mut self, source: u32, code: u32, down: bool) -> Option<Vec<(i64, Input)>> {
        self.read(Raw::Key(key(source, code, down, 1)))
    }
}

fn finger(stamp: i64, id: u32, phase: PointerPhase, at_px: Vec2) -> (i64, Input) {
    (stamp, Input::Pointer { by: Pointer::Finger(id), phase, at_px })
}

fn pad(stamp: i64, event: PadEvent) -> (i64, Input) {
    (stamp, Input::Pad { pad: PadId(PAD as u32), event })
}

fn button(stamp: i64, button: PadButton, down: bool) -> (i64, Input) {
    pad(stamp, PadEvent::Button { button, down })
}

#[test]
fn fingers_go_by_id_and_every_sample_keeps_its_own_time() {
    use PointerPhase::{Down, Move, Up};
    let mut reader = Reader::default();
    let inputs = [
        touch(AMOTION_EVENT_ACTION_DOWN, 0, &[3], &[(1, &[A])]),
        touch(AMOTION_EVENT_ACTION_POINTER_DOWN, 0, &[0, 3], &[(2, &[B, A])]),
        touch(
            AMOTION_EVENT_ACTION_MOVE,
            0,
            &[0, 3],
            &[(3, &[B, A + 1.0]), (4, &[B + 1.0, A + 2.0])],
        ),
        touch(AMOTION_EVENT_ACTION_POINTER_UP, 1, &[0, 3], &[(5, &[B, A])]),
    ]
    .map(|motion| reader.motion(motion));
    let expected = [
        finger(1, 3, Down, A),
        finger(2, 0, Down, B),
        finger(3, 0, Move, B),
        finger(3, 3, Move, A + 1.0),
        finger(4, 0, Move, B + 1.0),
        finger(4, 3, Move, A + 2.0),
        finger(5, 3, Up, A),
    ];
    assert_eq!(inputs.concat(), expected);
}

#[test]
fn a_cancel_or_a_palm_lifts_nothing_and_a_finger_that_never_came_down_is_ignored() {
    use PointerPhase::Cancel;
    let mut reader = Reader::default();
    let event = |action, acting| touch(action, acting, &[0, 1, 2], &[(1, &[A; 3])]);
    reader.motion(event(AMOTION_EVENT_ACTION_DOWN, 0));
    (1..3).for_each(|acting| _ = reader.motion(event(AMOTION_EVENT_ACTION_POINTER_DOWN, acting)));
    let mut palm = event(AMOTION_EVENT_ACTION_POINTER_UP, 1);
    palm.head.flags = 0x20;
    assert_eq!(reader.motion(palm), [finger(1, 1, Cancel, A)]);
    assert_eq!(
        reader.motion(event(AMOTION_EVENT_ACTION_CANCEL, 0)),
        [0, 2].map(|id| finger(1, id, Cancel, A))
    );
    for stray in [
        event(AMOTION_EVENT_ACTION_MOVE, 0),
        event(AMOTION_EVENT_ACTION_UP, 0),
        event(AMOTION_EVENT_ACTION_POINTER_DOWN, 3),
        touch(AMOTION_EVENT_ACTION_DOWN, 0, &[0], &[]),
    ] {
        assert_eq!(reader.motion(stray), []);
    }
}

#[test]
fn a_stick_is_no_finger_and_a_hat_press_in_its_history_is_not_lost() {
    let mut reader = Reader::default();
    reader.motion(touch(AMOTION_EVENT_ACTION_DOWN, 0, &[0], &[(1, &[A])]));
    let pushed = [
        (AMOTION_EVENT_AXIS_Y, -0.5),
        (AMOTION_EVENT_AXIS_Z, 3.0),
        (AMOTION_EVENT_AXIS_X, f32::NAN),
    ];
    let inputs =
        reader.motion(stick(&[(2, &[(AMOTION_EVENT_AXIS_HAT_Y, -1.0)]), (3, &[]), (4, &pushed)]));
    let expected = [
        pad(2, PadEvent::Connected),
        button(2, PadButton::Up, true),
        button(3, PadButton::Up, false),
        pad(4, PadEvent::Axis { axis: PadAxis::LeftY, value: 0.5 }),
        pad(4, PadEvent::Axis { axis: PadAxis::RightX, value: 1.0 }),
    ];
    assert_eq!(inputs, expected);
}

#[test]
fn a_trigger_that_is_both_a_key_and_an_axis_is_pressed_once_and_does_not_chatter() {
    let mut reader = Reader::default();
    let pull = |value| stick(&[(1, &[(AMOTION_EVENT_AXIS_BRAKE, value)])]);
    assert_eq!(reader.motion(pull(0.3)), [pad(1, PadEvent::Connected)]);
    assert_eq!(reader.motion(pull(0.4)), [button(1, PadButton::LeftTrigger, true)]);
    for down in [true, false] {
        assert_eq!(reader.key(GAMEPAD, AKEYCODE_BUTTON_L2, down), Some(vec![]));
    }
    assert_eq!(reader.motion(pull(0.3)), []);
    assert_eq!(reader.motion(pull(0.2)), [button(1, PadButton::LeftTrigger, false)]);
}

#[test]
fn keys_go_by_their_source_and_the_systems_own_are_left_to_it() {
    let mut reader = Reader::default();
    let arrow = (1, Input::Key { key: Key::ArrowLeft, down: true });
    assert_eq!(reader.key(KEYBOARD, AKEYCODE_DPAD_LEFT, true), Some(vec![arrow]));
    let pressed = vec![pad(1, PadEvent::Connected), button(1, PadButton::Left, true)];
    assert_eq!(reader.key(GAMEPAD, AKEYCODE_DPAD_LEFT, true), Some(pressed));
    assert_eq!(reader.key(KEYBOARD, AKEYCODE_BACK, true), Some(vec![(1, Input::Back)]));
    assert_eq!(reader.key(KEYBOARD, AKEYCODE_BACK, false), Some(vec![]));
    for code in [AKEYCODE_BACK, AKEYCODE_SPACE, AKEYCODE_BUTTON_A] {
        let held = Keystroke { repeat: true, ..key(GAMEPAD, code, true, 1) };
        assert_eq!(reader.read(Raw::Key(held)), Some(vec![]));
    }
    for code in
        [AKEYCODE_VOLUME_UP, AKEYCODE_VOLUME_DOWN, AKEYCODE_VOLUME_MUTE, AKEYCODE_HEADSETHOOK, 9999]
    {
        assert_eq!(reader.key(KEYBOARD, code, true), None);
    }
}

#[test]
fn every_key_that_android_has_a_code_for_can_be_pressed() {
    let mut reader = Reader::default();
    let inputs =
        Vec::from_iter((0..400).filter_map(|code| reader.key(KEYBOARD, code, true)).flatten());
    let is_missing = |key: &&Key| !inputs.contains(&(1, Input::Key { key: **key, down: true }));
    assert_eq!(Vec::from_iter(Key::ALL.iter().filter(is_missing)), [&Key::IntlBackslash]);
}
