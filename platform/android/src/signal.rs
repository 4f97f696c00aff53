//! What Android tells only to a Java listener.

/// `AudioManager.OnAudioFocusChangeListener`'s news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusChange {
    /// The game has it again.
    Gain,
    /// Another app has taken it, such as a music player.
    Loss,
    /// Another app has it for a while, such as an alarm or an assistant.
    TransientLoss,
    /// Another app is to be heard over the game, such as a notification.
    Duck,
}

impl FocusChange {
    /// From one of `AudioManager`'s `AUDIOFOCUS_` numbers.
    pub fn from_code(code: i32) -> Option<Self> {
        Some(match code {
            1.. => Self::Gain,
            -1 => Self::Loss,
            -2 => Self::TransientLoss,
            -3 => Self::Duck,
            _ => return None,
        })
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss | Self::TransientLoss)
    }
}

/// Something that a listener has heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The audio focus has changed.
    Focus(FocusChange),
    /// Headphones have been pulled out, and the sound is about to go to the speaker.
    Unplugged,
    /// Back, on a system that no longer sends it as a key.
    Back,
}
