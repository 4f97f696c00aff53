//! [`Controls`] turns input into the rules' actions, and [`MenuReader`] into moves through the menus.
//! Nothing here allocates. `docs/controls.md` describes the devices.

#![forbid(unsafe_code)]

mod controls;

pub use controls::{
    Controls, Device, Held, Intent, Intents, Joystick, MenuIntent, MenuReader, Thumb,
};
