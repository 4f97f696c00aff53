//! One tune, decoded into blocks.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::Producer;

use super::budget::DecodeBudget;
use crate::clip_reader::{ClipError, ClipReader};
use crate::messages::{BLOCK, Block, Bus, Cue, Route};
use crate::shared::Shared;
use crate::vorbis::Decoders;
use crate::{Bank, DecodeError, SAMPLE_RATE_HZ, TUNE_CHANNELS, TuneId};

/// However much it costs, music is decoded this far past the device's buffer: over three turns.
const LEAST_LEAD: u64 = 6 * BLOCK as u64;

pub(super) struct Deck {
    bank: &'static Bank,
    blocks: Producer<Block>,
    serial: u32,
    /// The frame of the song that is to be decoded next.
    next: u64,
    /// Whose `stems` these are. They stay open through a pause.
    tune: Option<TuneId>,
    /// Empty once a file has proved damaged. The blocks are then silent, and the song goes on.
    stems: Vec<ClipReader>,
}

impl Deck {
    pub(super) fn new(bank: &'static Bank, blocks: Producer<Block>) -> Self {
        Self { bank, blocks, serial: 0, next: 0, tune: None, stems: Vec::new() }
    }

    pub(super) fn feed(
        &mut self,
        cue: Option<Cue>,
        fed: &AtomicU32,
        decoders: &mut Decoders,
        shared: &Shared,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        let Some(cue) = cue.filter(|cue| cue.serial >= shared.sounding.load(Relaxed)) else {
            (self.tune, self.stems) = (None, Vec::new());
            return Ok(());
        };
        fed.store(cue.serial, Relaxed);
        self.fill(cue, decoders, shared, budget).inspect_err(|_| self.stems.clear())
    }

    fn fill(
        &mut self,
        cue: Cue,
        decoders: &mut Decoders,
        shared: &Shared,
        budget: &mut DecodeBudget,
    ) -> Result<(), ClipError> {
        let needed = shared.playhead(cue.playback).unwrap_or(0).max(cue.from);
        let is_new = self.serial != cue.serial;
        if is_new {
            budget.spend_all();
            let is_open = self.open(cue.tune, decoders);
            if matches!(is_open, Ok(false)) {
                return Ok(());
            }
            (self.serial, self.next) = (cue.serial, needed);
            is_open?;
        }
        if is_new || self.next < needed {
            self.next = needed;
            let frame = needed as i64 - cue.downbeat as i64;
            self.stems.iter_mut().try_for_each(|stem| stem.seek(frame, decoders))?;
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
                stem.read(&mut channels[first..][..stem.channels()], BLOCK, decoders)?;
                first += stem.channels();
            }
            let Cue { serial, playback, .. } = cue;
            let _ =
                self.blocks.push(Block { serial, playback, start: self.next, routes, channels });
            self.next += BLOCK as u64;
        }
        Ok(())
    }

    /// Goes on opening `tune`'s stems, and says whether all are open. A turn builds one decoder at
    /// most, so the first tune of all takes a turn for each stem.
    fn open(&mut self, tune: TuneId, decoders: &mut Decoders) -> Result<bool, ClipError> {
        if self.tune.replace(tune) != Some(tune) {
            self.stems.clear();
        }
        let (tune, known) = (&self.bank.tunes[usize::from(tune.0)], decoders.count());
        for stem in &tune.stems[self.stems.len()..] {
            if decoders.count() > known {
                return Ok(false);
            }
            self.stems.push(ClipReader::open(stem, tune.loop_start, decoders)?);
            if self.stems.iter().map(ClipReader::channels).sum::<usize>() > TUNE_CHANNELS {
                return Err(ClipError { name: stem.name(), cause: DecodeError::TooManyChannels });
            }
        }
        Ok(true)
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
