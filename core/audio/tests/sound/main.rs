//! The whole of the sound, on a fake device in simulated time.

#![expect(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    reason = "tests may wait and print"
)]

mod bank;
mod callback;
mod clock;
mod faults;
mod mixing;
mod rig;
mod supervising;
