//! The effects, decoded into memory a little at a time.

use std::mem;

use super::budget::DecodeBudget;
use crate::clip_reader::{ClipError, ClipReader};
use crate::messages::BLOCK;
use crate::shared::Shared;
use crate::vorbis::Decoders;
use crate::{Bank, Clip};

#[derive(Default)]
pub(super) struct Effects {
    /// Its own, so that they can be freed at the end.
    decoders: Decoders,
    /// The one that is under way.
    reader: Option<ClipReader>,
    samples: Vec<i16>,
}

impl Effects {
    pub(super) fn load(
        &mut self,
        bank: &Bank,
        shared: &Shared,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        let first = bank.load_first.iter().map(|effect| usize::from(effect.0));
        for index in first.chain(0..bank.effects.len()) {
            let clip = &shared.effects[index];
            if clip.get().is_some() {
                continue;
            }
            let is_whole = self.decode(&bank.effects[index], budget);
            if matches!(is_whole, Ok(false)) {
                return Ok(());
            }
            // A damaged one is kept as far as it goes, so that it is not tried again.
            let _ = clip.set(mem::take(&mut self.samples).into());
            self.reader = None;
            is_whole?;
        }
        self.decoders = Decoders::default();
        Ok(())
    }

    /// Goes on with `effect`, and says whether it has got to the end.
    fn decode(&mut self, effect: &Clip, budget: &mut DecodeBudget) -> Result<bool, ClipError> {
        while budget.spend(1) {
            let reader = match &mut self.reader {
                Some(reader) => reader,
                None => self.reader.insert(ClipReader::open(effect, 0, &mut self.decoders)?),
            };
            let left = reader.frames() as usize - self.samples.len();
            let count = left.min(BLOCK);
            let block = &reader.read_mono(count, &mut self.decoders)?[..count];
            self.samples.reserve_exact(left);
            self.samples.extend(block.iter().map(|sample| (sample * 32_768.0) as i16));
            if left <= BLOCK {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
