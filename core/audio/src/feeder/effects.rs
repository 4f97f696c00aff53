//! The effects, decoded into memory a little at a time.

use super::allowance::Allowance;
use crate::vorbis::{Codecs, Reader};
use crate::wiring::{BLOCK, Shared};
use crate::{DecodeError, Effect};

/// Those that can be wanted in the first moments are decoded first.
const URGENT: [Effect; 4] = [Effect::Count, Effect::Press, Effect::Focus, Effect::Go];

#[derive(Default)]
pub(super) struct Effects {
    /// The one that is under way.
    reader: Option<Reader<'static>>,
    samples: Vec<i16>,
}

impl Effects {
    pub(super) fn load(
        &mut self,
        codecs: &mut Codecs,
        shared: &Shared,
        allowance: &mut Allowance,
    ) -> Result<(), DecodeError> {
        for effect in URGENT.into_iter().chain(Effect::ALL) {
            let clip = &shared.effects[effect as usize];
            if clip.get().is_some() {
                continue;
            }
            let is_whole = self.decode(effect, codecs, allowance);
            if matches!(is_whole, Ok(false)) {
                break;
            }
            // A damaged one is kept as far as it goes, so that it is not tried again.
            let _ = clip.set(std::mem::take(self).samples.into());
            is_whole?;
        }
        Ok(())
    }

    /// Goes on with `effect`, and says whether it has got to the end.
    fn decode(
        &mut self,
        effect: Effect,
        codecs: &mut Codecs,
        allowance: &mut Allowance,
    ) -> Result<bool, DecodeError> {
        while allowance.spend(1) {
            let reader = match &mut self.reader {
                Some(reader) => reader,
                None => self.reader.insert(codecs.open(effect.ogg())?),
            };
            let left = reader.frames() as usize - self.samples.len();
            let block = &mut [0.0; BLOCK][..left.min(BLOCK)];
            reader.read(&mut [&mut *block])?;
            self.samples.reserve_exact(left);
            self.samples.extend(block.iter().map(|sample| (sample * 32_768.0) as i16));
            if left <= BLOCK {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
