//! An ambience, decoded round and round, and faded into the next.

use rtrb::Producer;

use super::budget::DecodeBudget;
use crate::clip_reader::{ClipError, ClipReader};
use crate::messages::BLOCK;
use crate::vorbis::Decoders;
use crate::{AmbienceId, Bank, SAMPLE_RATE_HZ};

const FADE_FRAMES: usize = 2 * SAMPLE_RATE_HZ as usize;

pub(super) struct AmbienceStream {
    samples: Producer<f32>,
    ambience: Option<AmbienceId>,
    coming: Option<ClipReader>,
    going: Option<ClipReader>,
    /// How far the fade has got.
    faded: usize,
}

impl AmbienceStream {
    pub(super) fn new(samples: Producer<f32>) -> Self {
        Self { samples, ambience: None, coming: None, going: None, faded: FADE_FRAMES }
    }

    pub(super) fn feed(
        &mut self,
        bank: &Bank,
        wanted: Option<AmbienceId>,
        decoders: &mut Decoders,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        // One fade ends before the next begins, or a loop would be cut off.
        if wanted != self.ambience && self.faded >= FADE_FRAMES && !budget.is_spent() {
            budget.spend_all();
            (self.ambience, self.going, self.faded) = (wanted, self.coming.take(), 0);
            let clip = wanted.map(|ambience| &bank.ambiences[usize::from(ambience.0)]);
            self.coming = clip.map(|clip| ClipReader::open(clip, 0, decoders)).transpose()?;
        }
        if self.ambience.is_none() {
            return Ok(());
        }
        for _ in 0..self.samples.slots() / BLOCK {
            if !budget.spend(1 + usize::from(self.going.is_some() && self.faded < FADE_FRAMES)) {
                break;
            }
            let block = self
                .next_block(decoders)
                .inspect_err(|_| (self.coming, self.going) = (None, None))?;
            if let Ok(room) = self.samples.write_chunk_uninit(BLOCK) {
                room.fill_from_iter(block);
            }
        }
        Ok(())
    }

    fn next_block(&mut self, decoders: &mut Decoders) -> Result<[f32; BLOCK], ClipError> {
        let mut read = |reader: &mut Option<ClipReader>| {
            reader.as_mut().map_or(Ok([0.0; BLOCK]), |reader| reader.read_mono(BLOCK, decoders))
        };
        let mut block = read(&mut self.coming)?;
        if self.faded < FADE_FRAMES {
            for (sample, going) in block.iter_mut().zip(read(&mut self.going)?) {
                self.faded += 1;
                // Two noises add by their power.
                let share = (self.faded as f32 / FADE_FRAMES as f32).min(1.0);
                *sample = *sample * share.sqrt() + going * (1.0 - share).sqrt();
            }
        }
        Ok(block)
    }
}
