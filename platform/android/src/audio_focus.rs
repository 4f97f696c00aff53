//! The right to be heard. It is held only while the game is played.

use crate::{FocusChange, Phone};

/// How the game may sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loudness {
    /// With its stream closed.
    Silent,
    Ducked,
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AudioFocus {
    /// It has not been asked for, or was refused.
    #[default]
    Absent,
    /// The request stands, though another app may have the focus for a while.
    Requested(Loudness),
    /// Another app has taken it. To ask again unbidden would stop that app's music.
    Lost,
}

impl AudioFocus {
    /// Asks for it, if it is merely absent. A refusal is for now, so ask again later.
    pub(crate) fn ask(&mut self, phone: &mut impl Phone) {
        if *self == Self::Absent && phone.request_audio_focus() {
            *self = Self::Requested(Loudness::Full);
        }
    }

    pub(crate) fn give_up(&mut self, phone: &mut impl Phone) {
        if let Self::Requested(_) = std::mem::take(self) {
            phone.abandon_audio_focus();
        }
    }

    /// News of a request that has been given up since is stale.
    pub(crate) fn follow(&mut self, change: FocusChange, phone: &mut impl Phone) {
        let Self::Requested(loudness) = self else { return };
        match change {
            FocusChange::Gain => *loudness = Loudness::Full,
            FocusChange::Duck => *loudness = Loudness::Ducked,
            FocusChange::TransientLoss => *loudness = Loudness::Silent,
            FocusChange::Loss => {
                self.give_up(phone);
                *self = Self::Lost;
            }
        }
    }

    pub(crate) fn loudness(self) -> Loudness {
        match self {
            Self::Requested(loudness) => loudness,
            Self::Absent | Self::Lost => Loudness::Silent,
        }
    }
}
