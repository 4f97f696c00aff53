//! The game's tunes, effects and ambiences.

#![forbid(unsafe_code)]

pub use sockeye_audio::{Ambience, Effect, Stem, Tune, render_tune};
