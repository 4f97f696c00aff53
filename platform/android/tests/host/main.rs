//! The host, on a phone that is made up.

mod allocation;
mod events;
mod failures;
mod fake;
mod hidden;
mod input;
mod lifecycle;
mod playing;
mod rig;
mod rotation;
