//! What passes between a host and the game: [`Input`] and a [`Monitor`] one way, [`Wishes`] the other.
//!
//! [`Controls`] turns input into the rules' actions, and [`MenuReader`] into moves through the menus.
//! Nothing here allocates. `docs/controls.md` describes the devices.

#![forbid(unsafe_code)]

mod controls;
mod host;
mod input;
mod layout;
mod pace;

pub use controls::{
    Control, Controls, Device, Held, Intent, Intents, Joystick, MenuIntent, MenuReader, Thumb,
};
pub use host::{Insets, Monitor, Picture, Pulse, Wishes};
pub use input::{Input, PadEvent, PadId, Pointer, PointerPhase, TimedInput};
pub use layout::Layout;
pub use pace::{FrameCost, Heat, Pace};
