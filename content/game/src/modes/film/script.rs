//! What each film says, and where it is set.

use sockeye_art::Set;

use crate::Film;

/// A moment of a film, which is cut into shots of one caption each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Take {
    pub(super) film: Film,
    /// Counted from 0.
    pub(super) shot: usize,
    pub(super) caption: &'static str,
    /// Into the shot.
    pub(super) seconds: f32,
    /// Of the shot.
    pub(super) length_s: f32,
}

impl Take {
    /// How far through the shot it is, from 0 to 1.
    pub(super) fn share(self) -> f32 {
        self.seconds / self.length_s
    }
}

impl Film {
    /// Each shot's length in seconds, and its caption.
    pub fn shots(self) -> &'static [(f32, &'static str)] {
        match self {
            Self::Intro => &[
                (4.5, "Two years in the open Pacific have made you big and silver."),
                (4.0, "Now something turns you toward the lake where you hatched."),
                (3.0, "Swim home."),
            ],
            Self::Spawning => &[
                (5.0, "With her tail, she digs a nest in the gravel: the redd."),
                (5.0, "She lays her eggs, and he fertilises them."),
                (4.5, "She covers them. Within days, both parents die."),
                (6.0, "In winter the eggs hatch. Each alevin lives on its yolk."),
                (5.0, "In spring the fry set off. One of them is you."),
            ],
            Self::Captivity => &[
                (5.0, "There is no river here. A tray of gravel will have to do."),
                (5.0, "The eggs are laid, and fertilised."),
                (4.5, "They are covered, and someone counts them."),
                (6.0, "Safe from floods and trout, they hatch into alevins."),
                (5.0, "In spring a gate opens for the fry. One of them is you."),
            ],
            Self::Outro => &[
                (4.0, "You began as an egg the size of a pea."),
                (4.5, "Of thousands in the redd, only a few get this far."),
                (4.0, "One day it will be your turn to go home."),
            ],
        }
    }

    pub(super) fn set(self) -> Set {
        match self {
            Self::Intro | Self::Outro => Set::OpenSea,
            Self::Spawning => Set::Shallows,
            Self::Captivity => Set::Raceway,
        }
    }

    /// The moment `seconds` in, unless it is over.
    pub(super) fn at(self, mut seconds: f32) -> Option<Take> {
        for (shot, &(length_s, caption)) in self.shots().iter().enumerate() {
            if seconds < length_s {
                return Some(Take { film: self, shot, caption, seconds, length_s });
            }
            seconds -= length_s;
        }
        None
    }
}
