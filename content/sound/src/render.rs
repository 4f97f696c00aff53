use sockeye_audio::{Level, render_offline};

use crate::{BANK, GameMix, Tune};

/// `tune` as the mixer plays it at full flow, once through from its first beat: left and right, at
/// [`SAMPLE_RATE_HZ`](sockeye_audio::SAMPLE_RATE_HZ).
pub fn render_tune(tune: Tune) -> Vec<[f32; 2]> {
    let mix = GameMix { flow: Level::FULL, ..GameMix::default() };
    render_offline(&BANK, tune.into(), mix.into(), tune.frames() as usize)
}
