//! What the player's bindings come to in prompts and in the menus.

use sockeye_app::{Control, KeyboardLayout};
use sockeye_saves::{Bindings, Move};
use sockeye_ui::{Device, MenuIntent};

/// How `the_move` is made on `device`, in a word or three.
pub fn prompt<'a>(
    device: Device,
    the_move: Move,
    bindings: &Bindings,
    layout: &'a KeyboardLayout,
) -> &'a str {
    match (device, the_move) {
        (Device::Keys, _) => layout.name(bindings.of(the_move).keys[0]),
        (Device::Pad, _) => bindings.of(the_move).pad.name(),
        (_, Move::Left) => "Drag left",
        (_, Move::Right) => "Drag right",
        (_, Move::Forward) => "Drag up",
        (_, Move::Brake) => "Drag down",
        (_, Move::Jump) => "Swipe up",
        (_, Move::Dive) => "Swipe down",
        (_, Move::Boost) => "Wiggle",
        (_, Move::DashLeft) => "Flick left",
        (_, Move::DashRight) => "Flick right",
        (_, Move::GrabUp) => "Swipe up, hold",
        (_, Move::GrabDown) => "Swipe down, hold",
        (_, Move::GrabLeft) => "Swipe left, hold",
        (_, Move::GrabRight) => "Swipe right, hold",
        (_, Move::Pause) => "Pause button",
    }
}

/// What `control` does in the menus by way of the move that it is bound to.
pub fn menu_intent(control: Control, bindings: &Bindings) -> Option<MenuIntent> {
    Some(match bindings.move_of(control)? {
        Move::Forward => MenuIntent::Up,
        Move::Brake => MenuIntent::Down,
        Move::Left => MenuIntent::Left,
        Move::Right => MenuIntent::Right,
        Move::Pause => MenuIntent::Pause,
        _ => return None,
    })
}
