//! Sockeye's Android host.
//!
//! The [`Host`] decides everything, in plain code that runs anywhere. It is told of [`Event`]s,
//! [`Signal`]s and input, and acts through the [`Phone`] trait. `glue`, which only Android builds, joins those to
//! android-activity and JNI. `docs/android.md` says what has been checked, and how.

mod audio_focus;
mod conditions;
mod frame_thread;
#[cfg(target_os = "android")]
mod glue;
mod host;
pub mod input;
mod launch;
mod lifecycle;
mod phone;
mod screen;
mod showing;
mod signal;

pub use conditions::{AudioOutput, Conditions};
pub use host::Host;
pub use launch::{Graphics, Launch, setup};
pub use lifecycle::Event;
pub use phone::Phone;
pub use screen::ScreenFacts;
pub use signal::{FocusChange, Signal};
