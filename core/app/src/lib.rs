//! What passes between a host and a game: [`FrameInput`] one way, and [`HostRequests`] the other.

#![forbid(unsafe_code)]

mod display;
mod frame_cap;
mod frame_input;
mod held;
mod input;
mod key;
mod keyboard_layout;
mod pace;
mod pad;
mod quality;
mod requests;

pub use display::{Insets, Monitor, RenderScale};
pub use frame_cap::FrameCap;
pub use frame_input::FrameInput;
pub use held::{Control, HeldControls};
pub use input::{Input, PadEvent, PadId, Pointer, PointerPhase, TimedInput};
pub use key::Key;
pub use keyboard_layout::KeyboardLayout;
pub use pace::{FrameCost, Heat, Pace};
pub use pad::{PadAxis, PadButton, PadControl};
pub use quality::Quality;
pub use requests::{HostRequests, Pulse};
