//! State that every thread can read without waiting.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use crate::Bank;
use crate::messages::DECKS;

#[derive(Default)]
pub(crate) struct Shared {
    /// Filled in by the feeder. The mixer only looks, which is one atomic load.
    pub(crate) effects: Box<[OnceLock<Box<[i16]>>]>,
    /// Whether the song has begun, or an effect has been asked for that does not wait for it.
    pub(crate) has_begun: AtomicBool,
    /// The serial that each deck is being fed with. Older blocks are stale.
    pub(crate) fed: [AtomicU32; DECKS],
    /// The serial that is being mixed. Older cues need no more feeding.
    pub(crate) sounding: AtomicU32,
    /// The mixer's playback and its frame, in one word so that they agree.
    playhead: AtomicU64,
    /// The length of the device's buffer.
    pub(crate) buffer_us: AtomicU32,
    /// How many streams have broken.
    pub(crate) losses: AtomicU32,
    /// Whether the supervisor has found no device.
    pub(crate) absent: AtomicBool,
    /// Whether another app is to be heard over the game.
    pub(crate) ducked: AtomicBool,
}

impl Shared {
    pub(crate) fn new(bank: &Bank) -> Self {
        Self { effects: bank.effects.iter().map(|_| OnceLock::new()).collect(), ..Self::default() }
    }

    pub(crate) fn set_playhead(&self, playback: u32, frame: u64) {
        self.playhead.store(frame << 16 | u64::from(playback as u16), Relaxed);
    }

    /// The frame that the mixer has got to, if it is on `playback`.
    pub(crate) fn playhead(&self, playback: u32) -> Option<u64> {
        let packed = self.playhead.load(Relaxed);
        (packed as u16 == playback as u16).then_some(packed >> 16)
    }
}
