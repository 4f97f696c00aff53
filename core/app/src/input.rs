//! What the player does, as the devices report it.

use glam::Vec2;
use sockeye_time::HostTime;

use crate::{Key, PadAxis, PadButton};

/// What points at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse, by its main button.
    Mouse,
    /// A finger. Its number can be used again once it has lifted.
    Finger(u32),
}

/// What a finger or the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// The mouse moved with its button up.
    Hover,
    /// It was pressed.
    Down,
    /// It moved while pressed.
    Move,
    /// It was let go.
    Up,
    /// The system took it away, so whatever it had begun comes to nothing.
    Cancel,
}

/// One of the pads that are plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadId(pub u32);

/// What a pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// It was plugged in.
    Connected,
    /// It was unplugged, and whatever it held is let go.
    Disconnected,
    /// A button or a trigger went down or up.
    Button {
        /// Which.
        button: PadButton,
        /// Whether it went down.
        down: bool,
    },
    /// A stick moved.
    Axis {
        /// Which way.
        axis: PadAxis,
        /// Where it is now, from -1 to 1, with no dead zone taken out.
        value: f32,
    },
}

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key went down or up. The system's repeats are not sent.
    Key {
        /// Which key, by its place.
        key: Key,
        /// Whether it went down.
        down: bool,
    },
    /// The keyboard's layout gives a key this character, which is for naming it. Nothing was pressed.
    Layout {
        /// Which key, by its place.
        key: Key,
        /// What it types with no modifier held, if that is known.
        types: Option<char>,
    },
    /// A character was typed, on whatever layout. It follows its key, and repeats.
    Text(char),
    /// Backspace, as it is typed: it follows its key, and repeats.
    Erase,
    /// Escape, or a phone's Back.
    Back,
    /// A finger or the mouse.
    Pointer {
        /// Which.
        by: Pointer,
        /// What it did.
        phase: PointerPhase,
        /// Where, in pixels from the top left.
        at_px: Vec2,
    },
    /// The wheel turned by this many notches, away from the player being positive.
    Wheel(f32),
    /// A pad.
    Pad {
        /// Which.
        pad: PadId,
        /// What it did.
        event: PadEvent,
    },
    /// The player has made the window fill the screen, or stop, by the host's own key.
    FullScreen(bool),
    /// The player has gone elsewhere, and whatever was held is let go.
    FocusLost,
    /// The player is back.
    FocusGained,
}

/// An input with the time at which it happened, which may be well before its frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedInput {
    /// When.
    pub at: HostTime,
    /// What.
    pub input: Input,
}
