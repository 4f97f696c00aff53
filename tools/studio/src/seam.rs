//! Finds a place to cut a loop where the codec leaves no step.
//!
//! Vorbis codes a file's two ends apart, so their errors differ. A tune's first drum covers the
//! difference, but in a dull ambience it would tick.

use std::fs;
use std::path::Path;

use crate::dsp::Clip;
use crate::vorbis::{Quality, encode};

const CUTS: usize = 12;
const SAMPLES_BETWEEN_CUTS: usize = 211;

/// Writes a loop that may start anywhere, starting it wherever its decoded ends meet best.
pub fn encode_loop(sound: &Clip, quality: Quality, path: &Path) -> anyhow::Result<()> {
    let mut best = (i32::MAX, sound.clone());
    for cut in 0..CUTS {
        let mut turned = sound.clone();
        turned.rotate_left(cut * SAMPLES_BETWEEN_CUTS);
        encode(&[&turned], quality, path)?;
        let kink = kink(path, sound.len())?;
        if kink < best.0 {
            best = (kink, turned);
        }
    }
    encode(&[&best.1], quality, path)
}

/// How sharply the decoded wave bends at the seam of a mono file of `length` samples.
fn kink(path: &Path, length: usize) -> anyhow::Result<i32> {
    let samples = sockeye_audio::decode(&fs::read(path)?)?.remove(0);
    let [before, last, first, after] =
        [length - 2, length - 1, 0, 1].map(|at| (samples[at] * 32_768.0) as i32);
    Ok((before - 2 * last + first).abs() + (last - 2 * first + after).abs())
}
