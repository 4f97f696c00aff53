//! Reads a clip of either kind, round and round.

use std::ops::Range;

use crate::bank::Source;
use crate::messages::BLOCK;
use crate::vorbis::{self, Decoders};
use crate::{Clip, DecodeError, SAMPLE_RATE_HZ};

/// A clip that cannot be played, and why.
#[derive(Debug, thiserror::Error)]
#[error("the sound \"{name}\" cannot be played: {cause}")]
pub(crate) struct ClipError {
    pub(crate) name: &'static str,
    pub(crate) cause: DecodeError,
}

enum Samples {
    Ogg(Box<vorbis::Reader<'static>>),
    Synth(fn(f32) -> f32),
}

pub(crate) struct ClipReader {
    name: &'static str,
    samples: Samples,
    /// The frames that repeat. They run to the end of the clip.
    looped: Range<u64>,
    /// Frames since the clip's start, counting every time round. Before it, it is negative.
    time: i64,
    /// The frame of the clip that is to be read next.
    position: u64,
}

impl ClipReader {
    pub(crate) fn open(
        clip: &Clip,
        loop_start: u32,
        decoders: &mut Decoders,
    ) -> Result<Self, ClipError> {
        let name = clip.name;
        let (frames, samples) = match clip.source {
            Source::Ogg(file) => {
                let reader = decoders.open(file).map_err(|cause| ClipError { name, cause })?;
                (reader.frames(), Samples::Ogg(Box::new(reader)))
            }
            Source::Synth { frames, wave } => (frames, Samples::Synth(wave)),
        };
        let looped = loop_start.into()..frames;
        if looped.is_empty() {
            return Err(ClipError { name, cause: DecodeError::TooShort });
        }
        Ok(Self { name, samples, looped, time: 0, position: 0 })
    }

    pub(crate) fn frames(&self) -> u64 {
        self.looped.end
    }

    /// One or two.
    pub(crate) fn channels(&self) -> usize {
        match &self.samples {
            Samples::Ogg(reader) => reader.channels(),
            Samples::Synth(_) => 1,
        }
    }

    /// Goes to exactly `time`. Before the clip's start comes the end of its loop.
    pub(crate) fn seek(&mut self, time: i64, decoders: &mut Decoders) -> Result<(), ClipError> {
        let (start, end) = (self.looped.start as i64, self.looped.end as i64);
        let position = match time {
            ..0 => start + time.rem_euclid(end - start),
            _ if time < end => time,
            _ => start + (time - start) % (end - start),
        };
        (self.time, self.position) = (time, position as u64);
        match &mut self.samples {
            Samples::Ogg(reader) => reader.seek(self.position, decoders),
            Samples::Synth(_) => Ok(()),
        }
        .map_err(|cause| ClipError { name: self.name, cause })
    }

    /// Fills the first `frames` of a block for each of its channels.
    pub(crate) fn read(
        &mut self,
        blocks: &mut [[f32; BLOCK]],
        frames: usize,
        decoders: &mut Decoders,
    ) -> Result<(), ClipError> {
        let mut done = 0;
        while done < frames {
            if self.position == self.looped.end {
                self.seek(self.time, decoders)?;
            }
            let count = ((frames - done) as u64).min(self.looped.end - self.position) as usize;
            match &mut self.samples {
                Samples::Ogg(reader) => reader
                    .read(blocks, done..done + count, decoders)
                    .map_err(|cause| ClipError { name: self.name, cause })?,
                Samples::Synth(wave) => {
                    for (sample, frame) in
                        blocks[0][done..][..count].iter_mut().zip(self.position..)
                    {
                        let value = wave((frame as f64 / f64::from(SAMPLE_RATE_HZ)) as f32);
                        // One that is not a number would stay in the filter for good.
                        *sample = if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
                    }
                }
            }
            done += count;
            self.time += count as i64;
            self.position += count as u64;
        }
        Ok(())
    }

    /// A block whose first `frames` are the mean of its channels.
    pub(crate) fn read_mono(
        &mut self,
        frames: usize,
        decoders: &mut Decoders,
    ) -> Result<[f32; BLOCK], ClipError> {
        let (mut blocks, channels) = ([[0.0; BLOCK]; 2], self.channels());
        self.read(&mut blocks[..channels], frames, decoders)?;
        let [mut mono, right] = blocks;
        if channels == 2 {
            mono.iter_mut().zip(right).for_each(|(left, right)| *left = 0.5 * (*left + right));
        }
        Ok(mono)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten frames, each a hundredth of its number.
    const COUNTER: Clip = Clip::synth("counter", 10.0 / 44_100.0, |seconds| seconds * 441.0);

    fn frames_from(time: i64, loop_start: u32) -> Vec<u32> {
        let decoders = &mut Decoders::default();
        let mut reader = ClipReader::open(&COUNTER, loop_start, decoders).unwrap();
        reader.seek(time, decoders).unwrap();
        reader.read_mono(8, decoders).unwrap()[..8]
            .iter()
            .map(|sample| (sample * 100.0).round() as u32)
            .collect()
    }

    #[test]
    fn an_intro_is_heard_once_and_the_loop_both_before_it_and_after() {
        assert_eq!(frames_from(-3, 0), [7, 8, 9, 0, 1, 2, 3, 4]);
        assert_eq!(frames_from(-5, 7), [8, 9, 7, 8, 9, 0, 1, 2]);
        assert_eq!(frames_from(6, 7), [6, 7, 8, 9, 7, 8, 9, 7]);
        assert_eq!(frames_from(1000, 7), [7, 8, 9, 7, 8, 9, 7, 8]);
    }

    #[test]
    fn a_loop_that_starts_at_the_end_is_refused() {
        let error = ClipReader::open(&COUNTER, 10, &mut Decoders::default()).err().unwrap();
        assert!(matches!(error, ClipError { name: "counter", cause: DecodeError::TooShort }));
    }

    #[test]
    fn stereo_is_read_as_mono_by_its_mean_and_a_wild_wave_is_tamed() {
        let first_block = |clip| {
            let decoders = &mut Decoders::default();
            ClipReader::open(&clip, 0, decoders).unwrap().read_mono(BLOCK, decoders).unwrap()
        };
        let file = include_bytes!("../tests/clips/stereo.ogg");
        let both = crate::decode(file).unwrap();
        let means = both[0].iter().zip(&both[1]).map(|(left, right)| 0.5 * (left + right));
        assert!(first_block(Clip::ogg("", file)).into_iter().eq(means.take(BLOCK)));

        let wild = Clip::synth("", 1.0, |seconds| if seconds == 0.0 { f32::NAN } else { 9.0 });
        assert_eq!(first_block(wild)[..2], [0.0, 1.0]);
    }
}
