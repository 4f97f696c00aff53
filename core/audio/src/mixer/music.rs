//! The place in the song, and the stems that belong there.

use std::sync::atomic::Ordering::Relaxed;
use std::{array, mem};

use rtrb::Consumer;

use super::ramp::{Ramp, Tail};
use super::{CHUNK, Chunk};
use crate::messages::{BLOCK, Block, DECKS, Transport};
use crate::shared::Shared;
use crate::{Level, Playback, SAMPLE_RATE_HZ, TUNE_CHANNELS};

/// A tune that starts, perhaps in mid-wave, rises over this many frames.
const ONSET: f32 = 48.0;
/// Two tempos cannot overlap, so the old tune sinks over this many frames before the change.
const HANDOVER: f32 = 0.7 * SAMPLE_RATE_HZ as f32;
/// How far it sinks.
const SUNK: f32 = 0.35;

pub(super) struct Music {
    decks: [Consumer<Block>; DECKS],
    playback: u32,
    transport: Transport,
    /// The frame of the song that is to be mixed next.
    frame: u64,
    /// The serial of the last frame mixed, if it had any music.
    serial: Option<u32>,
    /// The gain for the onset and the handover.
    presence: f32,
    last: [f32; 2],
    tail: Tail,
    /// Each stem's gain.
    stems: [Ramp; TUNE_CHANNELS],
}

impl Music {
    pub(super) fn new(decks: [Consumer<Block>; DECKS]) -> Self {
        let (playback, transport, frame, serial, presence, last, tail) = Default::default();
        let stems = [Ramp::over(0.8); TUNE_CHANNELS];
        Self { decks, playback, transport, frame, serial, presence, last, tail, stems }
    }

    /// Its playback, what it is doing with it, and the frame that it has got to.
    pub(super) fn state(&self) -> (u32, Transport, u64) {
        (self.playback, self.transport, self.frame)
    }

    pub(super) fn follow(&mut self, playback: Option<Playback>, has_music: bool) {
        match playback {
            None => self.stop(),
            Some(playback) if playback.number == self.playback => {}
            Some(Playback { number, from }) => {
                (self.playback, self.transport, self.frame) =
                    (number, Transport::Cueing, from.frame());
            }
        }
        if self.transport == Transport::Cueing && !has_music {
            self.transport = Transport::Playing;
        }
    }

    pub(super) fn stop(&mut self) {
        self.transport = Transport::Stopped;
    }

    /// A new stream starts from silence.
    pub(super) fn forget_last_sample(&mut self) {
        (self.last, self.tail) = Default::default();
    }

    /// The next chunk and, if the song is moving, the frame that it starts at.
    pub(super) fn next(
        &mut self,
        levels: [Level; TUNE_CHANNELS],
        shared: &Shared,
    ) -> (Chunk, Option<u64>) {
        let (mut chunk, start) = ([[0.0; CHUNK]; 2], self.frame);
        self.drop_spent_blocks(shared);
        if self.transport == Transport::Cueing && self.choose(shared).0.is_some() {
            self.transport = Transport::Playing;
        }
        if self.transport != Transport::Playing {
            self.cut_to(None);
            self.tail.add_to(&mut chunk, 0..CHUNK);
            return (chunk, None);
        }
        let gains = array::from_fn(|stem| self.stems[stem].toward(levels[stem].get()));
        let mut done = 0;
        while done < CHUNK {
            let count = self.mix_some(&mut chunk, done, &gains, shared);
            self.tail.add_to(&mut chunk, done..done + count);
            (self.frame, done) = (self.frame + count as u64, done + count);
            self.drop_spent_blocks(shared);
        }
        (chunk, Some(start))
    }

    /// Mixes from `done` to the end of the chunk, the block or the tune, and returns how far that is.
    fn mix_some(
        &mut self,
        [left, right]: &mut Chunk,
        done: usize,
        gains: &[[f32; CHUNK]; TUNE_CHANNELS],
        shared: &Shared,
    ) -> usize {
        let (playing, change) = self.choose(shared);
        let until_change = change.map_or(u64::MAX, |start| start - self.frame);
        let count = until_change.min((CHUNK - done) as u64) as usize;
        self.cut_to(playing.map(|(serial, _)| serial));
        let Some(block) = playing.and_then(|(_, deck)| self.decks[deck].peek().ok()) else {
            return count;
        };
        shared.sounding.store(block.serial, Relaxed);

        let into = (self.frame - block.start) as usize;
        let count = count.min(BLOCK - into);
        let mut buses = [[0.0; CHUNK]; 3];
        for (channel, route) in block.channels.iter().zip(block.routes) {
            let Some(route) = route else { break };
            let (samples, gains) = (&channel[into..], &gains[usize::from(route.stem)][done..]);
            for ((sum, sample), gain) in
                buses[route.bus as usize][..count].iter_mut().zip(samples).zip(gains)
            {
                *sum += gain * sample;
            }
        }
        let [centre, only_left, only_right] = buses.each_ref().map(|bus| &bus[..count]);
        let (left, right) = (&mut left[done..][..count], &mut right[done..][..count]);
        let target = SUNK + (1.0 - SUNK) * (until_change as f32 / HANDOVER).min(1.0);
        let rise = (target - self.presence) / ONSET.max(count as f32);
        for at in 0..count {
            let presence = self.presence + rise * (at as i32 + 1) as f32;
            left[at] = presence * (centre[at] + only_left[at]);
            right[at] = presence * (centre[at] + only_right[at]);
        }
        self.presence += rise * count as f32;
        self.last = [left[count - 1], right[count - 1]];
        count
    }

    /// The serial and deck to play now, and the frame at which a later one takes over.
    fn choose(&self, shared: &Shared) -> (Option<(u32, usize)>, Option<u64>) {
        // Each ring is looked at once, since the feeder may add to it at any moment.
        let heads = self.decks.each_ref().map(|deck| deck.peek().ok());
        let sounding = shared.sounding.load(Relaxed);
        let heads = heads.into_iter().enumerate().filter_map(|(deck, block)| {
            let is_live =
                |block: &&Block| block.playback == self.playback && block.serial >= sounding;
            block.filter(is_live).map(|block| (block.serial, deck, block.start))
        });
        let playing = heads
            .clone()
            .filter(|&(.., start)| (start..start + BLOCK as u64).contains(&self.frame))
            .map(|(serial, deck, _)| (serial, deck))
            .max();
        let change = heads
            .filter(|&(serial, deck, start)| start > self.frame && Some((serial, deck)) > playing)
            .map(|(.., start)| start)
            .min();
        (playing, change)
    }

    fn drop_spent_blocks(&mut self, shared: &Shared) {
        for (deck, fed) in self.decks.iter_mut().zip(&shared.fed) {
            while deck.peek().is_ok_and(|block| {
                let is_past =
                    block.playback == self.playback && block.start + BLOCK as u64 <= self.frame;
                is_past || block.playback < self.playback || block.serial < fed.load(Relaxed)
            }) {
                // Unlike `pop`, this does not copy the block out.
                deck.read_chunk(1).into_iter().for_each(|block| block.commit_all());
            }
        }
    }

    fn cut_to(&mut self, serial: Option<u32>) {
        if mem::replace(&mut self.serial, serial) != serial {
            self.tail.catch(mem::take(&mut self.last));
            self.presence = 0.0;
        }
    }
}
