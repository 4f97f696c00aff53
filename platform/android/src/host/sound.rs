//! Keeps the sound in step with the audio focus.

use sockeye_app::{Input, PadEvent, PointerPhase};

use super::Host;
use crate::Phone;
use crate::audio_focus::AudioFocus;
use crate::frame_thread::Order;

/// Whether it shows that the player has come back. A lifted finger or a drifting stick does not.
pub(super) fn is_press(input: Input) -> bool {
    matches!(
        input,
        Input::Back
            | Input::Key { down: true, .. }
            | Input::Pad { event: PadEvent::Button { down: true, .. }, .. }
            | Input::Pointer { phase: PointerPhase::Down, .. }
    )
}

impl<P: Phone> Host<P> {
    pub(super) fn change_focus(&mut self, change: impl FnOnce(&mut AudioFocus, &mut P)) {
        let before = self.audio_focus.loudness();
        change(&mut self.audio_focus, &mut self.phone);
        if self.audio_focus.loudness() != before {
            self.order(Order::Sound(self.audio_focus.loudness()));
        }
    }

    /// Takes the focus back from an app that took it, since the player has turned to the game again.
    pub(super) fn reclaim_focus(&mut self) {
        if self.audio_focus == AudioFocus::Lost {
            self.audio_focus = AudioFocus::Absent;
            self.poll_conditions();
        }
    }
}
