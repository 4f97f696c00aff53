//! The game under the Android host, on a phone that is made up.

#![cfg(target_os = "linux")]

mod allocation;
mod failures;
mod game;
mod lifecycle;
mod playing;
mod rotation;
mod start_up;
#[path = "../../../../platform/android/tests/host/support/mod.rs"]
mod support;
