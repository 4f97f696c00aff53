//! An ambience, decoded round and round, and faded into the next.

use rtrb::Producer;

use super::allowance::Allowance;
use crate::vorbis::{Codecs, Reader};
use crate::wiring::BLOCK;
use crate::{Ambience, BAKED_HZ, DecodeError};

const FADE_FRAMES: usize = 2 * BAKED_HZ as usize;

pub(super) struct Place {
    samples: Producer<f32>,
    ambience: Option<Ambience>,
    coming: Option<Reader<'static>>,
    going: Option<Reader<'static>>,
    /// How far the fade has got.
    faded: usize,
}

impl Place {
    pub(super) fn new(samples: Producer<f32>) -> Self {
        Self { samples, ambience: None, coming: None, going: None, faded: FADE_FRAMES }
    }

    pub(super) fn feed(
        &mut self,
        wanted: Option<Ambience>,
        codecs: &mut Codecs,
        allowance: &mut Allowance,
    ) -> Result<(), DecodeError> {
        // One fade ends before the next begins, or a loop would be cut off.
        if wanted != self.ambience && self.faded >= FADE_FRAMES && !allowance.is_spent() {
            allowance.spend_all();
            (self.ambience, self.going, self.faded) = (wanted, self.coming.take(), 0);
            self.coming = wanted.map(|ambience| codecs.open(ambience.ogg())).transpose()?;
        }
        for _ in 0..self.samples.slots() / BLOCK {
            if !allowance.spend(1 + usize::from(self.going.is_some() && self.faded < FADE_FRAMES)) {
                break;
            }
            let block =
                self.next_block().inspect_err(|_| (self.coming, self.going) = (None, None))?;
            if let Ok(room) = self.samples.write_chunk_uninit(BLOCK) {
                room.fill_from_iter(block);
            }
        }
        Ok(())
    }

    fn next_block(&mut self) -> Result<[f32; BLOCK], DecodeError> {
        let read = |reader: &mut Option<Reader>| {
            let mut block = [[0.0; BLOCK]];
            reader.iter_mut().try_for_each(|reader| reader.read(&mut block)).map(|()| block[0])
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
