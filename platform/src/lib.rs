//! What the game's window, its tools and its benchmarks share: one frame loop, the sound
//! devices, and one way of reading a command line.

#![cfg_attr(not(target_os = "android"), forbid(unsafe_code))]

pub mod cli;
mod crash_log;
mod engine;
mod frame_loop;
mod governor;
mod host_clock;
mod interrupt;
pub mod mailbox;
mod offscreen;
mod pacer;
mod pointer_scale;
pub mod sound;
mod start_guard;

pub use crash_log::CrashLog;
pub use engine::{Engine, Output};
pub use frame_loop::{FrameLoop, Ran};
pub use host_clock::HostClock;
pub use interrupt::Interrupt;
pub use offscreen::Offscreen;
pub use start_guard::StartGuard;
