//! Keys and pads in the menus.

use glam::Vec2;
use sockeye_app::{
    Control, Input, Key, PadAxis, PadButton, PadControl, PadEvent, Pointer, PointerPhase,
    TimedInput,
};
use sockeye_input::menu_intent;
use sockeye_saves::{Bindings, Move};
use sockeye_ui::MenuIntent::{self, Back, Confirm, Down, Left, Pause, Right, Up};
use sockeye_ui::{Device, MenuReader};

use crate::hands::{axis, button, finger, key, ms, pad};

fn read(reader: &mut MenuReader, input: Input, in_play: bool) -> Option<MenuIntent> {
    reader.read(
        TimedInput { at: ms(0), input },
        |it| menu_intent(it, &Bindings::default()),
        in_play,
    )
}

fn alone(input: Input, bindings: &Bindings) -> Option<MenuIntent> {
    MenuReader::default().read(
        TimedInput { at: ms(0), input },
        |it| menu_intent(it, bindings),
        false,
    )
}

#[test]
fn keys_and_pads_work_the_menus_however_they_are_bound() {
    let ways = [
        (Up, key(Key::ArrowUp, true), PadButton::Up),
        (Down, key(Key::ArrowDown, true), PadButton::Down),
        (Left, key(Key::ArrowLeft, true), PadButton::Left),
        (Right, key(Key::ArrowRight, true), PadButton::Right),
        (Confirm, key(Key::Enter, true), PadButton::South),
        (Back, Input::Back, PadButton::East),
    ];
    for (intent, by_key, by_pad) in ways {
        let mut bindings = Bindings::default();
        bindings.bind_pad(Move::Pause, PadControl::Button(by_pad));
        if let Input::Key { key, .. } = by_key {
            bindings.bind_key(Move::Pause, 0, key);
        }
        let intents = [by_key, button(by_pad, true)].map(|input| alone(input, &bindings));
        assert_eq!(intents, [Some(intent); 2]);
    }
    let others = [key(Key::W, true), axis(PadAxis::LeftY, -1.0), key(Key::Q, true)];
    assert_eq!(
        others.map(|input| alone(input, &Bindings::default())),
        [Some(Up), Some(Down), None]
    );
}

#[test]
fn a_held_direction_repeats_until_it_is_let_go_and_never_catches_up() {
    let mut reader = MenuReader::default();
    read(&mut reader, key(Key::ArrowDown, true), false);
    let repeats: Vec<_> = (0..600).filter(|&now| reader.repeat(ms(now)) == Some(Down)).collect();
    assert_eq!(repeats, [400, 490, 580]);
    assert_eq!([5000, 5016].map(|now| reader.repeat(ms(now))), [Some(Down), None]);
    for end in [key(Key::ArrowDown, false), Input::FocusLost, key(Key::Enter, true)] {
        let mut reader = MenuReader::default();
        read(&mut reader, key(Key::ArrowDown, true), false);
        read(&mut reader, end, false);
        assert_eq!(reader.repeat(ms(1000)), None, "{end:?}");
    }
}

#[test]
fn in_play_only_pausing_is_heard_and_unplugging_the_pad_in_hand_pauses() {
    let mut reader = MenuReader::default();
    let mut play = |input| read(&mut reader, input, true);
    assert_eq!([play(key(Key::Enter, true)), play(button(PadButton::East, true))], [None; 2]);
    assert_eq!(play(pad(1, PadEvent::Disconnected)), None);
    let pauses = [Input::Back, button(PadButton::Start, true), pad(0, PadEvent::Disconnected)];
    assert_eq!(pauses.map(&mut play), [Some(Pause); 3]);
    play(button(PadButton::South, true));
    assert_eq!(play(key(Key::P, true)), Some(Pause));
    assert_eq!(play(pad(0, PadEvent::Disconnected)), None);
}

#[test]
fn the_device_in_hand_is_the_last_that_was_pressed() {
    let mouse = |phase| Input::Pointer { by: Pointer::Mouse, phase, at_px: Vec2::ZERO };
    let south = Control::Pad(PadControl::Button(PadButton::South));
    let mut reader = MenuReader::new(Device::Touch);
    for (input, device, pressed) in [
        (axis(PadAxis::LeftX, 0.2), Device::Touch, None),
        (key(Key::X, true), Device::Keys, Some(Control::Key(Key::X))),
        (mouse(PointerPhase::Hover), Device::Keys, None),
        (button(PadButton::South, true), Device::Pad, Some(south)),
        (mouse(PointerPhase::Down), Device::Mouse, None),
        (finger(3, PointerPhase::Down, Vec2::ZERO), Device::Touch, None),
    ] {
        read(&mut reader, input, false);
        assert_eq!((reader.device(), reader.pressed()), (device, pressed), "{input:?}");
    }
}
