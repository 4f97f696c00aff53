//! Music, effects and the beat clock. This crate opens no device and starts no thread.
//!
//! [`connect`] makes three ends that share only wait-free rings and atomics:
//!
//! - The game says what to play through the [`MixerHandle`].
//! - A thread of the host's calls [`Supervisor::tend`], which decodes a little ahead and keeps one
//!   stream of a [`Backend`] open. The stream's [`Callback`] runs the mixer.
//! - The [`PlaybackClock`] works out what is being [`Heard`], and the [`BeatClock`] follows that.

#![forbid(unsafe_code)]

mod calibration;
mod clock;
mod device;
mod ear;
mod feeder;
mod library;
mod mixer;
mod offline;
mod remote;
mod time;
mod vorbis;
mod wiring;

pub use calibration::{Calibration, CalibrationError, Delay};
pub use clock::{BeatClock, Heard, Take};
pub use device::{
    Backend, Callback, DeviceError, FakeDevice, FakeSpec, FakeTimestamps, Fault, Stream,
    Supervisor, Timestamp,
};
pub use ear::PlaybackClock;
pub use library::{Ambience, BAKED_HZ, Effect, Stem, Tune};
pub use offline::render_tune;
pub use remote::{Level, Mix, MixerHandle, Volumes};
pub use time::SongTime;
pub use vorbis::{DecodeError, decode};

/// The three ends of the sound. Nothing is opened or decoded until the supervisor is tended.
pub fn connect<B: Backend>(backend: B) -> (MixerHandle, PlaybackClock, Supervisor<B>) {
    let wiring::Ends { remote, ear, feeder, mixer, stamps, shared } = wiring::wire();
    (remote, ear, Supervisor::new(backend, feeder, mixer, stamps, shared))
}
