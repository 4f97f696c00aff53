//! The whole of the sound, on a fake device in simulated time.

mod callback;
mod clock;
mod faults;
mod mixing;
mod rig;
mod supervising;
