//! One tune, decoded into blocks.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::Producer;

use super::allowance::Allowance;
use crate::vorbis::{Codecs, Reader};
use crate::wiring::{BLOCK, Block, Cue, Shared};
use crate::{BAKED_HZ, DecodeError, Stem, Tune};

/// However much it costs, music is decoded this far past the device's buffer: over three turns.
const LEAST_LEAD: u64 = 6 * BLOCK as u64;

pub(super) struct Deck {
    blocks: Producer<Block>,
    serial: u32,
    /// The frame of the song that is to be decoded next.
    next: u64,
    /// Empty once a file has proved damaged. The blocks are then silent, and the song goes on.
    stems: Vec<Reader<'static>>,
}

impl Deck {
    pub(super) fn new(blocks: Producer<Block>) -> Self {
        Self { blocks, serial: 0, next: 0, stems: Vec::new() }
    }

    pub(super) fn feed(
        &mut self,
        cue: Option<Cue>,
        fed: &AtomicU32,
        codecs: &mut Codecs,
        shared: &Shared,
        allowance: &mut Allowance,
    ) -> Result<(), DecodeError> {
        let Some(cue) = cue.filter(|cue| cue.serial >= shared.sounding.load(Relaxed)) else {
            return Ok(());
        };
        fed.store(cue.serial, Relaxed);
        self.fill(cue, codecs, shared, allowance).inspect_err(|_| self.stems.clear())
    }

    fn fill(
        &mut self,
        cue: Cue,
        codecs: &mut Codecs,
        shared: &Shared,
        allowance: &mut Allowance,
    ) -> Result<(), DecodeError> {
        let needed = shared.playhead(cue.take).unwrap_or(0).max(cue.from);
        let is_new = self.serial != cue.serial;
        if is_new {
            allowance.spend_all();
            let Some(stems) = open_stems(cue.tune, codecs).transpose() else { return Ok(()) };
            (self.serial, self.next) = (cue.serial, needed);
            self.stems = stems?;
        }
        if is_new || self.next < needed {
            self.next = needed;
            let frame = needed as i64 - cue.downbeat as i64;
            self.stems.iter_mut().try_for_each(|stem| stem.seek(frame))?;
        }
        let buffer = u64::from(shared.buffer_us.load(Relaxed)) * u64::from(BAKED_HZ) / 1_000_000;
        // Counted first, so that a fast mixer cannot keep this from returning.
        for _ in 0..self.blocks.slots() {
            let mut channels = [[0.0; BLOCK]; 4];
            if !allowance.spend(channels.len()) && self.next >= needed + buffer + LEAST_LEAD {
                break;
            }
            let mut first = 0;
            for (reader, stem) in self.stems.iter_mut().zip(Stem::ALL) {
                reader.read(&mut channels[first..][..stem.channels()])?;
                first += stem.channels();
            }
            let Cue { serial, take, .. } = cue;
            let _ = self.blocks.push(Block { serial, take, start: self.next, channels });
            self.next += BLOCK as u64;
        }
        Ok(())
    }
}

/// `None` if that takes another turn. Each unpacks one new setup header at most, so the first tune
/// of all takes a turn for each stem.
fn open_stems(
    tune: Tune,
    codecs: &mut Codecs,
) -> Result<Option<Vec<Reader<'static>>>, DecodeError> {
    let (known, mut stems) = (codecs.count(), Vec::new());
    for stem in Stem::ALL {
        if codecs.count() > known {
            return Ok(None);
        }
        stems.push(codecs.open(tune.ogg(stem))?);
    }
    Ok(Some(stems))
}
