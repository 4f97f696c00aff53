use sockeye_time::HostTime;

use crate::mixer::Mixer;
use crate::wiring::{BLOCK, Ends, wire};
use crate::{Level, Mix, SongTime, Stem, Take, Tune};

/// `tune` as the mixer plays it at full flow, once through from its first beat: left and right, at
/// [`BAKED_HZ`](crate::BAKED_HZ).
pub fn render_tune(tune: Tune) -> Vec<[f32; 2]> {
    let Ends { mut remote, mut feeder, mut mixer, .. } = wire();
    let start = SongTime::default();
    remote.change_tune(tune, start, start, start);
    remote.send(Some(Take { number: 1, from: start }), Mix { flow: Level::FULL, ..Mix::default() });

    // The mixer would put silence first while the stems were being opened.
    Stem::ALL.iter().for_each(|_| feeder.feed());
    let wanted = Mixer::DELAY + tune.frames() as usize;
    let mut frames = Vec::with_capacity(wanted);
    while frames.len() < wanted {
        feeder.feed();
        let count = (wanted - frames.len()).min(4 * BLOCK);
        mixer.mix(count, HostTime::default(), |frame| frames.push(frame));
    }
    frames.drain(..Mixer::DELAY);
    frames
}
