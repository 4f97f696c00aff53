//! The tests' own sounds. Most are noise, which never repeats, so any piece of one can be placed.

use sockeye_audio::{AmbienceId, Bank, Clip, EffectId, SAMPLE_RATE_HZ, TuneDesc, TuneId, decode};

pub const STEREO: &[u8] = include_bytes!("../clips/stereo.ogg");
pub const MONO: &[u8] = include_bytes!("../clips/mono.ogg");

/// Three stems: mono, stereo and mono.
pub const TUNE: TuneId = TuneId(0);
/// One mono stem.
pub const OTHER_TUNE: TuneId = TuneId(1);
/// One stereo stem, with an intro of [`INTRO`] frames.
pub const TUNE_WITH_INTRO: TuneId = TuneId(2);
pub const INTRO: usize = 30_000;

pub const CLICK: EffectId = EffectId(0);
pub const CHIRP: EffectId = EffectId(1);
pub const ROAR: EffectId = EffectId(2);
pub const HUM: AmbienceId = AmbienceId(0);
pub const HISS: AmbienceId = AmbienceId(1);

/// The length of every tune, which is that of [`STEREO`].
const LOOP_S: f32 = 8.0;

pub static BANK: Bank = Bank {
    effects: &[
        Clip::synth("click", 0.02, |seconds| 0.3 * (9000.0 * seconds).sin()),
        Clip::ogg("chirp", MONO),
        Clip::synth("roar", 1.0, noise::<3>),
    ],
    load_first: &[],
    voices: 24,
    tunes: &[
        TuneDesc {
            stems: &[
                Clip::synth("first", LOOP_S, noise::<0>),
                Clip::ogg("second", STEREO),
                Clip::synth("third", LOOP_S, noise::<1>),
            ],
            loop_start: 0,
        },
        TuneDesc { stems: &[Clip::synth("other", LOOP_S, noise::<2>)], loop_start: 0 },
        TuneDesc { stems: &[Clip::ogg("with intro", STEREO)], loop_start: INTRO as u32 },
    ],
    ambiences: &[Clip::synth("hum", LOOP_S, noise::<4>), Clip::synth("hiss", LOOP_S, noise::<5>)],
};

/// From -1 to 1, and unlike that of any other `key`.
pub fn random(key: u32) -> f32 {
    let mixed = (key ^ key >> 16).wrapping_mul(0x7feb_352d);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x846c_a68b);
    (mixed ^ mixed >> 16) as i32 as f32 / i32::MAX as f32
}

/// Dull enough to come through a device of 16 kHz.
fn noise<const SEED: u32>(seconds: f32) -> f32 {
    let frame = (seconds * SAMPLE_RATE_HZ as f32).round() as u32;
    let [from, to] = [1, 2].map(|next| random((SEED << 24) + frame / 20 + next));
    0.3 * (from + (to - from) * (frame % 20) as f32 / 20.0)
}

/// One loop of the noise that has `SEED`.
pub fn samples<const SEED: u32>() -> Vec<f32> {
    let frames = 0..LOOP_S as u32 * SAMPLE_RATE_HZ;
    frames.map(|frame| noise::<SEED>(frame as f32 / SAMPLE_RATE_HZ as f32)).collect()
}

/// The left of each stem of [`TUNE`].
pub fn stems() -> [Vec<f32>; 3] {
    [samples::<0>(), decode(STEREO).unwrap().remove(0), samples::<1>()]
}
