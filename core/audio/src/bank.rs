//! The sounds that a game has.

/// The rate at which sound is stored and mixed. The mix is resampled for the device.
pub const SAMPLE_RATE_HZ: u32 = 44_100;

/// The most channels that a tune's stems may have between them, and so the most stems.
pub const TUNE_CHANNELS: usize = 4;

/// An effect, by its index in [`Bank::effects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectId(pub u16);

/// A tune, by its index in [`Bank::tunes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TuneId(pub u16);

/// An ambience, by its index in [`Bank::ambiences`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AmbienceId(pub u16);

/// Every sound that a game can play. It is constant data, given to [`connect`](crate::connect).
#[derive(Clone, Copy, Debug)]
pub struct Bank {
    /// Short sounds, which are decoded once and kept in memory, in mono.
    pub effects: &'static [Clip],
    /// Effects to decode before the rest, since they can be wanted in the first moments.
    pub load_first: &'static [EffectId],
    /// How many effects can sound at once. With no voice free, the oldest gives way.
    pub voices: usize,
    /// Music, which is decoded as it plays.
    pub tunes: &'static [TuneDesc],
    /// Background loops, which are decoded as they play, in mono.
    pub ambiences: &'static [Clip],
}

impl Bank {
    /// The bank of a silent game.
    pub const EMPTY: Self = Self::of_effects(&[]);

    /// A bank of `effects` alone, with 16 voices.
    pub const fn of_effects(effects: &'static [Clip]) -> Self {
        Self { effects, load_first: &[], voices: 16, tunes: &[], ambiences: &[] }
    }
}

/// A piece of music that loops. Its first beat is on frame 0.
#[derive(Clone, Copy, Debug)]
pub struct TuneDesc {
    /// Layers of one length that play together, each at its own [gain](crate::Mix::stems). A mono
    /// one takes one of the [`TUNE_CHANNELS`], and a stereo one takes two.
    pub stems: &'static [Clip],
    /// The frame to which it goes back from its end. What comes before is an intro, heard once.
    pub loop_start: u32,
}

/// One sound, and a name by which the log knows it.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    pub(crate) name: &'static str,
    pub(crate) source: Source,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Ogg(&'static [u8]),
    Synth { frames: u64, wave: fn(f32) -> f32 },
}

impl Clip {
    /// An Ogg Vorbis file: mono or stereo, at [`SAMPLE_RATE_HZ`].
    pub const fn ogg(name: &'static str, file: &'static [u8]) -> Self {
        Self { name, source: Source::Ogg(file) }
    }

    /// A mono sound that lasts `seconds`. `wave` is given the seconds since its start, and returns
    /// a sample from -1 to 1. It is called on the sound thread, never in a frame or a callback.
    pub const fn synth(name: &'static str, seconds: f32, wave: fn(f32) -> f32) -> Self {
        let frames = (seconds as f64 * SAMPLE_RATE_HZ as f64 + 0.5) as u64;
        Self { name, source: Source::Synth { frames, wave } }
    }

    /// Its name.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}
