//! The mixer's controls.

use crate::TUNE_CHANNELS;

/// A share from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Level(f32);

impl Level {
    /// None.
    pub const OFF: Self = Self(0.0);
    /// All.
    pub const FULL: Self = Self(1.0);

    /// The nearest level to `share`. What is not a number is off.
    pub const fn new(share: f32) -> Self {
        Self(if share > 0.0 { share.min(1.0) } else { 0.0 })
    }

    /// As a number.
    pub const fn get(self) -> f32 {
        self.0
    }
}

/// The player's volumes. Each is squared, so that a slider sounds even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The tunes.
    pub music: Level,
    /// Effects and ambience.
    pub effects: Level,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: Level::FULL, effects: Level::FULL }
    }
}

/// One of two ambiences that can be kept ready, so that a [`Mix`] can go between them at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmbienceLayer {
    /// The one that is heard by default.
    Main,
    /// The other.
    Alternate,
}

/// How many [`AmbienceLayer`]s there are.
pub(crate) const AMBIENCE_LAYERS: usize = 2;

/// How things sound. The mixer ramps to each change, so none clicks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// The gain of each of the tune's stems. One takes 0.8 s from off to full.
    pub stems: [Level; TUNE_CHANNELS],
    /// How far a low-pass filter on the music is closed: at full, to 700 Hz.
    pub low_pass: Level,
    /// Which ambience is heard. The change takes 0.15 s.
    pub ambience: AmbienceLayer,
    /// The player's volumes.
    pub volumes: Volumes,
}

impl Default for Mix {
    /// Everything at full, unfiltered.
    fn default() -> Self {
        Self {
            stems: [Level::FULL; TUNE_CHANNELS],
            low_pass: Level::OFF,
            ambience: AmbienceLayer::Main,
            volumes: Volumes::default(),
        }
    }
}
