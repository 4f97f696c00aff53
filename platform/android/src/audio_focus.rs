//! The right to be heard.
//!
//! It is held only while the game is played. Android tells of its loss only to a Java listener, so
//! the host goes by the window's focus, and polls for calls. Any other loss passes unnoticed.

use crate::Phone;

#[derive(Debug, Default)]
pub(crate) struct AudioFocus {
    is_held: bool,
}

impl AudioFocus {
    /// Asks for it, unless it is held already. A refusal is for now, so ask again later.
    pub(crate) fn take(&mut self, phone: &mut impl Phone) -> bool {
        self.is_held = self.is_held || phone.request_audio_focus();
        self.is_held
    }

    pub(crate) fn give_up(&mut self, phone: &mut impl Phone) {
        if std::mem::take(&mut self.is_held) {
            phone.abandon_audio_focus();
        }
    }

    pub(crate) fn is_held(&self) -> bool {
        self.is_held
    }
}
