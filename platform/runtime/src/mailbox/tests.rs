use std::time::Duration;

use sockeye_app::{Key, PadButton, PadId};

use super::*;

const KEY: Input = Input::Key { key: Key::A, down: true };
const PRESS: Input = pad(PadEvent::Button { button: PadButton::South, down: true });

const fn pad(event: PadEvent) -> Input {
    Input::Pad { pad: PadId(0), event }
}

fn take(inbox: &mut Inbox) -> Vec<Input> {
    let (inputs, now) = inbox.take();
    assert!(inputs.iter().map(|timed| timed.at.0).chain([now.0]).is_sorted());
    inputs.iter().map(|timed| timed.input).collect()
}

#[test]
fn both_senders_arrive_in_order_and_pads_are_not_heard_without_the_focus() {
    let ([mut window, mut pads], mut inbox) = open();
    for _ in 0..100 {
        pads.send(PRESS);
        window.send(KEY);
    }
    assert_eq!(take(&mut inbox).len(), 200);
    window.send(Input::FocusLost);
    pads.send(PRESS);
    pads.send(pad(PadEvent::Disconnected));
    assert_eq!(take(&mut inbox), [Input::FocusLost, pad(PadEvent::Disconnected)]);
    window.send(Input::FocusGained);
    pads.send(PRESS);
    assert_eq!(take(&mut inbox), [Input::FocusGained, PRESS]);
}

#[test]
fn a_flood_of_moves_leaves_room_for_a_key() {
    let ([mut window, _], mut inbox) = open();
    (0..2 * INPUTS).for_each(|_| window.send(Input::Wheel(1.0)));
    window.send(KEY);
    assert_eq!(take(&mut inbox).last(), Some(&KEY));
}

#[test]
fn the_strongest_pulse_is_kept_and_the_last_press_says_what_is_in_hand() {
    let ([mut window, mut pads], inbox) = open();
    [Pulse::Tick, Pulse::Crash, Pulse::Thud]
        .into_iter()
        .for_each(|pulse| inbox.state.rumble(pulse));
    assert_eq!([pads.take_pulse(), pads.take_pulse()], [Some(Pulse::Crash), None]);
    pads.send(PRESS);
    assert!(pads.is_pad_in_hand());
    assert_eq!([window.take_pad_press(), window.take_pad_press()], [true, false]);
    window.send(KEY);
    assert!(!pads.is_pad_in_hand());
}

#[test]
fn the_systems_stamps_are_kept_unless_they_go_back_or_are_yet_to_come() {
    let ([mut window, _], mut inbox) = open();
    std::thread::sleep(Duration::from_millis(5));
    for millis in [2, 1, 3, 3_600_000] {
        window.send_at(HostTime(Duration::from_millis(millis)), KEY);
    }
    let (inputs, now) = inbox.take();
    assert!(inputs[..3].iter().map(|timed| timed.at.0.as_millis()).eq([2, 2, 3]));
    assert!(inputs[3].at <= now);
}

#[test]
fn heat_reaches_the_frame_thread_as_it_was_reported() {
    let ([window, _], inbox) = open();
    for heat in [Heat::Hot, Heat::Warm, Heat::Cool] {
        window.report_heat(heat);
        assert_eq!(inbox.state.heat(), heat);
    }
}
