//! The plain stick, and a pad's true direction.

use glam::{Vec2, vec2};
use sockeye_app::PointerPhase::{self, Cancel, Down, Move, Up};
use sockeye_app::{Key, PadAxis, TimedInput};
use sockeye_input::Joystick;
use sockeye_saves::Settings;

use crate::hands::{Hands, axis, finger, key, ms, phone};

/// Each touch is its time in ms, its finger, its phase and its place in mm. Returns the times of the
/// presses, and the direction at the end.
fn play(touches: &[(u64, u32, PointerPhase, [f32; 2])]) -> (Vec<u64>, Vec2) {
    let mut stick = Joystick::default();
    stick.configure(&Settings::default(), phone());
    let pressed = touches.iter().filter(|&&(at, id, phase, at_mm)| {
        stick.read(TimedInput { at: ms(at), input: finger(id, phase, at_mm.into()) })
    });
    (pressed.map(|touch| touch.0).collect(), stick.direction())
}

const PUSH: [(u64, u32, PointerPhase, [f32; 2]); 2] =
    [(0, 0, Down, [30.0, 90.0]), (50, 0, Move, [30.0, 40.0])];

#[test]
fn a_drag_steers_and_the_stick_follows_a_thumb_that_overshoots() {
    assert_eq!(play(&PUSH), (vec![], Vec2::Y));
    let back = play(&[&PUSH[..], &[(90, 0, Move, [30.0, 75.0])]].concat());
    assert_eq!(back, (vec![], Vec2::NEG_Y), "although it is still above where it came down");
}

#[test]
fn a_tap_a_second_finger_and_a_bounce_each_press() {
    assert_eq!(play(&[PUSH[0], (90, 0, Up, [30.0, 90.0])]), (vec![90], Vec2::ZERO));
    let second =
        [(100, 1, Down, [60.0, 90.0]), (110, 1, Move, [0.0, 0.0]), (150, 1, Up, [0.0, 0.0])];
    assert_eq!(play(&[&PUSH[..], &second].concat()), (vec![100], Vec2::Y));
    let bounce = [(500, 0, Up, [30.0, 40.0]), (600, 0, Down, [31.0, 41.0])];
    let (pressed, direction) = play(&[&PUSH[..], &bounce].concat());
    assert!(pressed == [600] && direction.distance(Vec2::Y) < 1e-3);
}

#[test]
fn a_rest_a_slow_return_and_a_cancel_do_not() {
    assert_eq!(play(&[PUSH[0], (400, 0, Up, [30.0, 90.0])]), (vec![], Vec2::ZERO));
    for (phase, back_at) in [(Up, 800), (Cancel, 600)] {
        let later = [(500, 0, phase, [30.0, 40.0]), (back_at, 0, Down, [30.0, 40.0])];
        assert_eq!(play(&[&PUSH[..], &later].concat()), (vec![], Vec2::ZERO));
    }
}

#[test]
fn a_pad_keeps_a_shallow_angle_and_two_keys_are_no_faster_than_one() {
    let mut hands = Hands::new();
    hands.send(axis(PadAxis::LeftX, 0.1));
    assert_eq!(hands.controls.direction(), Vec2::ZERO);
    hands.send(axis(PadAxis::LeftY, 0.95));
    assert!(hands.controls.direction().distance(vec2(0.1, 0.95).normalize()) < 1e-3);

    let mut hands = Hands::new();
    [Key::W, Key::A].into_iter().for_each(|held| _ = hands.send(key(held, true)));
    assert!(hands.controls.direction().distance(vec2(-1.0, 1.0).normalize()) < 1e-3);
}
