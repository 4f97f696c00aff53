//! Decoding, and the measures that every kind of file shares.

use std::fs;
use std::path::{Path, PathBuf};

pub const RATE: usize = sockeye_audio::SAMPLE_RATE_HZ as usize;

pub fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/sound/assets").join(name)
}

pub fn listing(name: &str) -> Vec<PathBuf> {
    let files: Vec<_> =
        fs::read_dir(folder(name)).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty(), "there are no {name}");
    files
}

/// Decodes to floats, so that an overshoot is not hidden by clipping.
pub fn decode<const CHANNELS: usize>(path: &Path) -> [Vec<f32>; CHANNELS] {
    let channels = sockeye_audio::decode(&fs::read(path).unwrap()).unwrap();
    assert_eq!(channels.len(), CHANNELS, "{}", path.display());
    channels.try_into().unwrap()
}

pub fn peak_db(sound: &[f32]) -> f32 {
    20.0 * sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).log10()
}

pub fn rms_db(sound: &[f32]) -> f32 {
    let energy: f64 = sound.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / sound.len() as f64).log10() as f32
}

/// Whether a loop jumps at its seam by more than it does anywhere in the 5 ms on either side.
/// A jump under -54 dBFS is the codec's noise.
pub fn clicks(sound: &[f32]) -> bool {
    let near = RATE / 200;
    let (end, start) = (&sound[sound.len() - near..], &sound[..near]);
    let steps = end.windows(2).chain(start.windows(2)).map(|pair| (pair[1] - pair[0]).abs());
    (start[0] - end[near - 1]).abs() > steps.fold(0.002, f32::max)
}

#[test]
fn a_tone_clicks_unless_it_loops_on_a_whole_cycle() {
    let tone: Vec<_> =
        (0..4000).map(|at| 0.1 * (at as f32 * std::f32::consts::TAU / 200.0).sin()).collect();
    assert!(!clicks(&tone));
    assert!(clicks(&tone[..3990]));
}

#[test]
fn everything_fits_in_six_million_bytes() {
    let sizes = ["tunes", "effects", "ambiences"]
        .map(|name| listing(name).iter().map(|file| file.metadata().unwrap().len()).sum::<u64>());
    println!("bytes of tunes, effects and ambiences: {sizes:?}");
    assert!(sizes.iter().sum::<u64>() < 6_000_000, "{sizes:?}");
}
