//! What no event tells of, and so is looked at a few times a second: whether the window can be seen,
//! whether the screen must stay awake, and the keyboard's layout.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use sockeye_app::{Input, Key, KeyboardLayout};
use sockeye_draw::Outcome;
use sockeye_runtime::mailbox::Sender;

use crate::keys::Characters;
use crate::system::System;

const PERIOD: Duration = Duration::from_millis(200);
/// A desktop does not count a pad as the player's being there, so in the menus this does.
const AWAKE_AFTER_PAD: Duration = Duration::from_secs(30);

/// What the frame thread leaves for the window's. Unlike a request, it allocates nothing.
#[derive(Debug, Default)]
pub struct Activity {
    frames_drawn: AtomicU64,
    keep_awake: AtomicBool,
}

impl Activity {
    /// Takes in a frame that has ended.
    pub fn note(&self, keep_awake: bool, outcome: Outcome) {
        self.frames_drawn.fetch_add((outcome == Outcome::Drawn).into(), Release);
        self.keep_awake.store(keep_awake, Relaxed);
    }
}

pub struct Watch {
    system: Box<dyn System>,
    activity: Arc<Activity>,
    characters: Characters,
    pad_pressed: Option<Instant>,
    /// When to look next.
    pub due: Instant,
    /// Whether the window was minimised or on another workspace, at the last look.
    pub is_hidden: bool,
}

impl Watch {
    pub fn new(system: Box<dyn System>, activity: Arc<Activity>) -> Self {
        let (characters, pad_pressed, is_hidden) = Default::default();
        Self { system, activity, characters, pad_pressed, due: Instant::now(), is_hidden }
    }

    pub fn look(&mut self, now: Instant, mail: &mut Sender) {
        self.due = now + PERIOD;
        self.is_hidden = self.system.is_hidden(self.activity.frames_drawn.load(Acquire));

        if mail.take_pad_press() {
            self.pad_pressed = Some(now);
        }
        let is_in_use = self.activity.keep_awake.load(Relaxed)
            || self.pad_pressed.is_some_and(|at| now < at + AWAKE_AFTER_PAD);
        // A lock screen takes the focus, and must be let go dark over a game that plays itself.
        self.system.keep_awake(is_in_use && !self.is_hidden && !mail.is_away());

        if let Some(characters) = self.system.characters().filter(|new| *new != self.characters) {
            characters.iter().for_each(|&(key, types)| mail.send(Input::Layout { key, types }));
            log::info!("the keyboard's top row begins {}", top_row(&characters));
            self.characters = characters;
        }
    }
}

/// What layouts are known by, such as AZERTY.
fn top_row(characters: &Characters) -> String {
    let mut layout = KeyboardLayout::default();
    characters.iter().for_each(|&(key, types)| layout.set(key, types));
    [Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y].map(|key| layout.name(key)).concat()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use sockeye_app::{PadButton, PadEvent, PadId};
    use sockeye_runtime::mailbox;

    use super::*;

    struct Desk {
        is_awake: Rc<Cell<bool>>,
    }

    impl System for Desk {
        fn is_hidden(&mut self, _: u64) -> bool {
            false
        }

        fn keep_awake(&mut self, awake: bool) {
            self.is_awake.set(awake);
        }

        fn characters(&mut self) -> Option<Characters> {
            Some(vec![(Key::Q, Some('a'))])
        }
    }

    #[test]
    fn play_or_a_pad_keeps_the_screen_awake_and_a_layout_is_sent_once() {
        let ([mut mail, mut pads], mut inbox) = mailbox::open();
        let (is_awake, activity) = (Rc::new(Cell::new(false)), Arc::<Activity>::default());
        let mut watch = Watch::new(Box::new(Desk { is_awake: is_awake.clone() }), activity.clone());
        let mut now = Instant::now();
        let mut awake_after = |seconds, is_in_play| {
            activity.note(is_in_play, Outcome::Drawn);
            now += Duration::from_secs(seconds);
            watch.look(now, &mut mail);
            is_awake.get()
        };
        assert_eq!([true, false].map(|is_in_play| awake_after(1, is_in_play)), [true, false]);
        let sent = Vec::from_iter(inbox.take().0.iter().map(|timed| timed.input));
        assert_eq!(sent, [Input::Layout { key: Key::Q, types: Some('a') }]);

        let event = PadEvent::Button { button: PadButton::Down, down: true };
        pads.send(Input::Pad { pad: PadId(0), event });
        assert_eq!([1, 20, 20].map(|s| awake_after(s, false)), [true, true, false]);
        pads.send(Input::FocusLost);
        assert!(!awake_after(1, true));
    }
}
