//! `tune`: a step's music, as the game's mixer plays it.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use sockeye_audio::SAMPLE_RATE_HZ;
use sockeye_sound::{Tune, render_tune};

#[derive(clap::Args)]
pub struct Flags {
    /// The step of the map, from 1 to 6
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    step: u8,
    /// Where to write it: once through from its first beat, at full flow, as 16-bit stereo
    #[arg(long, value_name = "FILE.wav")]
    out: PathBuf,
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE_HZ,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut wav = WavWriter::new(&mut bytes, spec)?;
        for sample in render_tune(Tune::ALL[usize::from(self.step) - 1]).into_flattened() {
            wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        wav.finalize()?;
        crate::save(&self.out, bytes.get_ref())
    }
}
