use sockeye_app::KeyboardLayout;
use sockeye_saves::{Bindings, Move};

/// What the player has in hand, which prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A touch screen.
    Touch,
    /// The mouse, which counts as a finger.
    Mouse,
    /// The keyboard.
    #[default]
    Keys,
    /// A pad.
    Pad,
}

impl Device {
    /// Whether it points and makes gestures.
    pub fn points(self) -> bool {
        matches!(self, Self::Touch | Self::Mouse)
    }

    /// How `the_move` is made on it, in a word or three.
    pub fn prompt<'a>(
        self,
        the_move: Move,
        bindings: &Bindings,
        layout: &'a KeyboardLayout,
    ) -> &'a str {
        match (self, the_move) {
            (Self::Keys, _) => layout.name(bindings.of(the_move).keys[0]),
            (Self::Pad, _) => bindings.of(the_move).pad.name(),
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
}
