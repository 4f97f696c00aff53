use sockeye_stages::{Count, Tempo};

use super::{BAKED_HZ, baked};

/// The music of one step of the map. Its first beat is on sample 0, and it loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    /// Step 1: deep and spacious.
    Abyssal,
    /// Step 2: jungle and dub.
    ReefBreak,
    /// Step 3: liquid funk.
    RiverMouth,
    /// Step 4: an anthem.
    Upriver,
    /// Step 5: fast and fierce.
    WhiteWater,
    /// Step 6: the first tune's theme, in the major.
    Homecoming,
}

/// A layer of a tune. The three add up to the full mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stem {
    /// Always heard: drums, bass and a figure on keys.
    Base,
    /// Comes in with the flow: pads, tops and a second break.
    Fill,
    /// The melody, for a high flow.
    Hook,
}

impl Stem {
    /// Every one, each at the index of its discriminant.
    pub const ALL: [Self; 3] = [Self::Base, Self::Fill, Self::Hook];

    /// How many channels its file has.
    pub(crate) const fn channels(self) -> usize {
        match self {
            Self::Base | Self::Hook => 1,
            Self::Fill => 2,
        }
    }
}

macro_rules! stems {
    ($($name:literal),+) => {
        [$([
            baked!("tunes/", $name, "-base"),
            baked!("tunes/", $name, "-fill"),
            baked!("tunes/", $name, "-hook"),
        ]),+]
    };
}

static FILES: [[&[u8]; 3]; 6] =
    stems!("abyssal", "reef-break", "river-mouth", "upriver", "white-water", "homecoming");

impl Tune {
    /// Every one, in the order of the steps.
    pub const ALL: [Self; 6] = [
        Self::Abyssal,
        Self::ReefBreak,
        Self::RiverMouth,
        Self::Upriver,
        Self::WhiteWater,
        Self::Homecoming,
    ];

    /// The tune of a step of the map.
    pub fn of_step(step: Count<1, 6>) -> Self {
        Self::ALL[step.get() as usize - 1]
    }

    /// Its title.
    pub const fn name(self) -> &'static str {
        ["Abyssal", "Reef Break", "River Mouth", "Upriver", "White Water", "Homecoming"]
            [self as usize]
    }

    /// The tempo that the rules grade by.
    pub fn tempo(self) -> Tempo {
        Tempo::of_step((self as i64 + 1).try_into().expect("there is one tune for each step"))
    }

    /// Beats a minute.
    pub fn bpm(self) -> u32 {
        self.tempo().bpm()
    }

    /// The length of its loop in bars of four beats.
    pub const fn bars(self) -> u32 {
        48
    }

    /// The length of its loop in samples of one channel, which is its bars' to the nearest sample.
    pub fn frames(self) -> u32 {
        (self.bars() * 240 * BAKED_HZ + self.bpm() / 2) / self.bpm()
    }

    /// The file of one of its stems.
    pub fn ogg(self, stem: Stem) -> &'static [u8] {
        FILES[self as usize][stem as usize]
    }
}
