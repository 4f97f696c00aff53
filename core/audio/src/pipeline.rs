//! Joins the parts with their rings.

use std::sync::Arc;

use rtrb::{Producer, RingBuffer};

use crate::feeder::Feeder;
use crate::messages::{DECKS, DevicePosition};
use crate::mix::AMBIENCE_LAYERS;
use crate::mixer::Mixer;
use crate::shared::Shared;
use crate::{Bank, MixerHandle, PlaybackClock};

/// Music is decoded this far ahead: 0.37 s.
const BLOCKS_AHEAD: usize = 32;
/// Ambience is decoded this far ahead: 0.37 s.
const AMBIENCE_AHEAD: usize = 16_384;
/// Half a second of the shortest callbacks, or of the fastest frames.
const MESSAGES: usize = 256;

/// Everything but the device.
pub(crate) struct Pipeline {
    pub(crate) handle: MixerHandle,
    pub(crate) clock: PlaybackClock,
    pub(crate) feeder: Feeder,
    pub(crate) mixer: Box<Mixer>,
    pub(crate) stamps: Producer<DevicePosition>,
    pub(crate) shared: Arc<Shared>,
}

impl Pipeline {
    pub(crate) fn new(bank: &'static Bank) -> Self {
        let shared = Arc::new(Shared::new(bank));
        let (settings, triggers) = (RingBuffer::new(MESSAGES), RingBuffer::new(MESSAGES));
        let (plans, reports) = (RingBuffer::new(MESSAGES), RingBuffer::new(MESSAGES));
        let stamps = RingBuffer::new(MESSAGES);
        let [a, b] = [(); DECKS].map(|()| RingBuffer::new(BLOCKS_AHEAD));
        let [main, alternate] = [(); AMBIENCE_LAYERS].map(|()| RingBuffer::new(AMBIENCE_AHEAD));
        let (decks, ambiences) = ([a.1, b.1], [main.1, alternate.1]);
        let mixer = Mixer::new(
            bank.voices,
            settings.1,
            triggers.1,
            decks,
            ambiences,
            reports.0,
            shared.clone(),
        );
        Self {
            handle: MixerHandle::new(bank, shared.clone(), settings.0, triggers.0, plans.0),
            clock: PlaybackClock::new(reports.1, stamps.1, shared.clone()),
            feeder: Feeder::new(bank, plans.1, [a.0, b.0], [main.0, alternate.0], shared.clone()),
            mixer: Box::new(mixer),
            stamps: stamps.0,
            shared,
        }
    }
}
