//! One tune, decoded into blocks.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::Producer;

use super::budget::DecodeBudget;
use crate::clip_reader::{ClipError, ClipReader};
use crate::messages::{BLOCK, Block, Bus, Cue, Route};
use crate::shared::Shared;
use crate::vorbis::Codecs;
use crate::{Bank, DecodeError, SAMPLE_RATE_HZ, TUNE_CHANNELS, TuneDesc};

/// However much it costs, music is decoded this far past the device's buffer: over three turns.
const LEAST_LEAD: u64 = 6 * BLOCK as u64;

pub(super) struct Deck {
    bank: &'static Bank,
    blocks: Producer<Block>,
    serial: u32,
    /// The frame of the song that is to be decoded next.
    next: u64,
    /// Empty once a file has proved damaged. The blocks are then silent, and the song goes on.
    stems: Vec<ClipReader>,
}

impl Deck {
    pub(super) fn new(bank: &'static Bank, blocks: Producer<Block>) -> Self {
        Self { bank, blocks, serial: 0, next: 0, stems: Vec::new() }
    }

    pub(super) fn feed(
        &mut self,
        cue: Option<Cue>,
        fed: &AtomicU32,
        codecs: &mut Codecs,
        shared: &Shared,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        let Some(cue) = cue.filter(|cue| cue.serial >= shared.sounding.load(Relaxed)) else {
            return Ok(());
        };
        fed.store(cue.serial, Relaxed);
        self.fill(cue, codecs, shared, budget).inspect_err(|_| self.stems.clear())
    }

    fn fill(
        &mut self,
        cue: Cue,
        codecs: &mut Codecs,
        shared: &Shared,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        let needed = shared.playhead(cue.playback).unwrap_or(0).max(cue.from);
        let is_new = self.serial != cue.serial;
        if is_new {
            budget.spend_all();
            let tune = &self.bank.tunes[usize::from(cue.tune.0)];
            let Some(stems) = open_stems(tune, codecs).transpose() else { return Ok(()) };
            (self.serial, self.next) = (cue.serial, needed);
            self.stems = stems?;
        }
        if is_new || self.next < needed {
            self.next = needed;
            let frame = needed as i64 - cue.downbeat as i64;
            self.stems.iter_mut().try_for_each(|stem| stem.seek(frame))?;
        }
        let buffer =
            u64::from(shared.buffer_us.load(Relaxed)) * u64::from(SAMPLE_RATE_HZ) / 1_000_000;
        let routes = self.routes();
        // Counted first, so that a fast mixer cannot keep this from returning.
        for _ in 0..self.blocks.slots() {
            let mut channels = [[0.0; BLOCK]; TUNE_CHANNELS];
            if !budget.spend(channels.len()) && self.next >= needed + buffer + LEAST_LEAD {
                break;
            }
            let mut first = 0;
            for stem in &mut self.stems {
                stem.read(&mut channels[first..][..stem.channels()], BLOCK)?;
                first += stem.channels();
            }
            let Cue { serial, playback, .. } = cue;
            let _ =
                self.blocks.push(Block { serial, playback, start: self.next, routes, channels });
            self.next += BLOCK as u64;
        }
        Ok(())
    }

    fn routes(&self) -> [Option<Route>; TUNE_CHANNELS] {
        let mut routes = self.stems.iter().zip(0..).flat_map(|(reader, stem)| {
            let buses: &[Bus] =
                if reader.channels() == 1 { &[Bus::Centre] } else { &[Bus::Left, Bus::Right] };
            buses.iter().map(move |&bus| Route { stem, bus })
        });
        std::array::from_fn(|_| routes.next())
    }
}

/// `None` if that takes another turn. Each unpacks one new setup header at most, so the first tune
/// of all takes a turn for each stem.
fn open_stems(tune: &TuneDesc, codecs: &mut Codecs) -> Result<Option<Vec<ClipReader>>, ClipError> {
    let (known, mut stems) = (codecs.count(), Vec::new());
    for stem in tune.stems {
        if codecs.count() > known {
            return Ok(None);
        }
        stems.push(ClipReader::open(stem, tune.loop_start, codecs)?);
        if stems.iter().map(ClipReader::channels).sum::<usize>() > TUNE_CHANNELS {
            return Err(ClipError { name: stem.name(), cause: DecodeError::TooManyChannels });
        }
    }
    Ok(Some(stems))
}
