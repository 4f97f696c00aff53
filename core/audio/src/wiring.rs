//! What passes between the frame, the sound thread and the callback. None of them ever waits.

use std::array;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::sync::{Arc, OnceLock};

use rtrb::{Producer, RingBuffer};
use sockeye_time::HostTime;

use crate::feeder::Feeder;
use crate::mixer::Mixer;
use crate::{Ambience, Effect, Mix, MixerHandle, PlaybackClock, Take, Tune};

/// One for the tune that is playing and one for the next.
pub(crate) const DECKS: usize = 2;
/// Frames in a [`Block`].
pub(crate) const BLOCK: usize = 512;
/// Music is decoded this far ahead: 0.37 s.
const BLOCKS_AHEAD: usize = 32;
/// Ambience is decoded this far ahead: 0.37 s.
const AMBIENCE_AHEAD: usize = 16_384;
/// Half a second of the shortest callbacks, or of the fastest frames.
const MESSAGES: usize = 256;

/// Frame to mixer, every frame. Each is whole, so one that finds the ring full is not missed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    /// `None` in a pause.
    pub(crate) take: Option<Take>,
    /// Whether a tune is due at the take's start, and so is to be waited for.
    pub(crate) has_music: bool,
    pub(crate) mix: Mix,
}

/// Frame to mixer: an effect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub(crate) effect: Effect,
    /// The frame of the song on which it starts, if not at once.
    pub(crate) at: Option<u64>,
    /// Left and right.
    pub(crate) gains: [f32; 2],
}

/// A tune on a deck. Of those that have begun, the one with the highest serial is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub(crate) serial: u32,
    pub(crate) take: u32,
    pub(crate) tune: Tune,
    /// The frame of the song that has the tune's first beat.
    pub(crate) downbeat: u64,
    /// The frame of the song from which it is heard.
    pub(crate) from: u64,
}

/// Frame to feeder, when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) cues: [Option<Cue>; DECKS],
    pub(crate) place: Option<Ambience>,
}

/// Feeder to mixer: a piece of a tune, which knows its place in the song. So a feeder that falls
/// behind costs some music, but never slips the beat.
pub(crate) struct Block {
    pub(crate) serial: u32,
    pub(crate) take: u32,
    pub(crate) start: u64,
    /// The base, the fill's left and right, and the hook.
    pub(crate) channels: [[f32; BLOCK]; 4],
}

/// What the mixer is doing with a take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Transport {
    /// It has let go, and will not move until there is another.
    #[default]
    Stopped,
    /// It waits for the first block.
    Cueing,
    Playing,
}

/// Mixer to ear, after every callback.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Report {
    pub(crate) stream: u32,
    pub(crate) at: HostTime,
    /// How much the stream has been given.
    pub(crate) written_s: f64,
    /// The place in the song at the end of that.
    pub(crate) song_s: f64,
    pub(crate) take: u32,
    pub(crate) transport: Transport,
}

/// Supervisor to ear: the device's own word on what it has played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    pub(crate) stream: u32,
    pub(crate) at: HostTime,
    pub(crate) played_s: f64,
}

pub(crate) struct Shared {
    /// Filled in by the feeder. The mixer only looks, which is one atomic load.
    pub(crate) effects: [OnceLock<Box<[i16]>>; Effect::ALL.len()],
    /// The serial that each deck is being fed with. Older blocks are stale.
    pub(crate) fed: [AtomicU32; DECKS],
    /// The serial that is being mixed. Older cues need no more feeding.
    pub(crate) sounding: AtomicU32,
    /// The mixer's take and its frame, in one word so that they agree.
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
    pub(crate) fn set_playhead(&self, take: u32, frame: u64) {
        self.playhead.store(frame << 16 | u64::from(take as u16), Relaxed);
    }

    /// The frame that the mixer has got to, if it is on `take`.
    pub(crate) fn playhead(&self, take: u32) -> Option<u64> {
        let packed = self.playhead.load(Relaxed);
        (packed as u16 == take as u16).then_some(packed >> 16)
    }
}

pub(crate) struct Ends {
    pub(crate) remote: MixerHandle,
    pub(crate) ear: PlaybackClock,
    pub(crate) feeder: Feeder,
    pub(crate) mixer: Box<Mixer>,
    pub(crate) stamps: Producer<Stamp>,
    pub(crate) shared: Arc<Shared>,
}

pub(crate) fn wire() -> Ends {
    let shared = Arc::new(Shared {
        effects: array::from_fn(|_| OnceLock::new()),
        fed: Default::default(),
        sounding: 0.into(),
        playhead: 0.into(),
        buffer_us: 0.into(),
        losses: 0.into(),
        absent: false.into(),
        ducked: false.into(),
    });
    let (settings, shots) = (RingBuffer::new(MESSAGES), RingBuffer::new(MESSAGES));
    let (plans, reports) = (RingBuffer::new(MESSAGES), RingBuffer::new(MESSAGES));
    let stamps = RingBuffer::new(MESSAGES);
    let [a, b] = [(); DECKS].map(|()| RingBuffer::new(BLOCKS_AHEAD));
    let [above, below] = [(); 2].map(|()| RingBuffer::new(AMBIENCE_AHEAD));
    let (decks, ambiences) = ([a.1, b.1], [above.1, below.1]);
    let mixer = Mixer::new(settings.1, shots.1, decks, ambiences, reports.0, shared.clone());
    Ends {
        remote: MixerHandle::new(settings.0, shots.0, plans.0),
        ear: PlaybackClock::new(reports.1, stamps.1, shared.clone()),
        feeder: Feeder::new(plans.1, [a.0, b.0], [above.0, below.0], shared.clone()),
        mixer: Box::new(mixer),
        stamps: stamps.0,
        shared,
    }
}
