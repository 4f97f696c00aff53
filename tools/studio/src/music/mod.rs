//! From a score to three mastered stems.

mod bass;
mod drummer;
mod form;
mod kit;
mod master;
mod mix;
mod notation;
mod parts;
mod score;
mod voice;

pub use bass::Bass;
pub use form::Section;
pub use kit::DrumKit;
pub use score::{Break, Score};
pub use voice::Voice;

use crate::dsp::Clip;

/// The layers of a tune, each one loop long.
pub struct Stems {
    /// Drums, bass and keys.
    pub base: Clip,
    /// Pads, tops and the second break, left and right.
    pub fill: [Clip; 2],
    /// The melody.
    pub hook: Clip,
}

/// Plays, mixes and masters a tune.
pub fn render(score: &Score) -> anyhow::Result<Stems> {
    master::master(mix::mix(score)?)
}
