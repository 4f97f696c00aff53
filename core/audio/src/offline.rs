//! Mixing with no device, as fast as it will go.

use sockeye_time::HostTime;

use crate::messages::BLOCK;
use crate::mixer::Mixer;
use crate::pipeline::Pipeline;
use crate::{Bank, Mix, Playback, SongTime, TuneId};

/// The first `frames` of `tune` as the mixer plays it: left and right, at
/// [`SAMPLE_RATE_HZ`](crate::SAMPLE_RATE_HZ).
pub fn render_offline(bank: &'static Bank, tune: TuneId, mix: Mix, frames: usize) -> Vec<[f32; 2]> {
    let Pipeline { mut handle, mut feeder, mut mixer, .. } = Pipeline::new(bank);
    let start = SongTime::default();
    handle.change_tune(tune, start, start, start);
    handle.send(Some(Playback { number: 1, from: start }), mix);

    // The mixer would put silence first while the stems were being opened.
    bank.tunes[usize::from(tune.0)].stems.iter().for_each(|_| feeder.feed());
    let wanted = Mixer::DELAY + frames;
    let mut rendered = Vec::with_capacity(wanted);
    while rendered.len() < wanted {
        feeder.feed();
        let count = (wanted - rendered.len()).min(4 * BLOCK);
        mixer.mix(count, HostTime::default(), |frame| rendered.push(frame));
    }
    rendered.drain(..Mixer::DELAY);
    rendered
}
