//! The pile of screens, of which the top one is seen and answers.

use arrayvec::ArrayVec;
use sockeye_audio::SongTime;

use crate::Screen;
use crate::kit::{Focus, Place};

/// Race, pause, settings and bindings, with some to spare.
const DEEPEST: usize = 6;

pub(crate) struct ScreenStack {
    top: Screen,
    /// Those under it, each with the player's place on it.
    under: ArrayVec<(Screen, Place), DEEPEST>,
    pub(crate) focus: Focus,
    /// When the top one came up, or was last turned.
    pub(crate) since: SongTime,
}

impl ScreenStack {
    /// `screen`, over what it is usually reached from.
    pub(crate) fn new(screen: Screen, now: SongTime) -> Self {
        let under = match screen {
            Screen::Race | Screen::Breakout | Screen::Film(_) | Screen::Title => None,
            Screen::Pause => Some(Screen::Race),
            _ => Some(Screen::Title),
        };
        let under = under.into_iter().map(|screen| (screen, Place::default())).collect();
        Self { top: screen, under, focus: Focus::default(), since: now }
    }

    pub(crate) fn top(&self) -> Screen {
        self.top
    }

    pub(crate) fn bottom(&self) -> Screen {
        self.under.first().map_or(self.top, |under| under.0)
    }

    /// Whether menus lie over play.
    pub(crate) fn is_paused(&self) -> bool {
        self.bottom().is_play() && !self.top.is_play()
    }

    pub(crate) fn seconds(&self, now: SongTime) -> f32 {
        now.since(self.since).as_secs_f32()
    }

    pub(crate) fn open(&mut self, screen: Screen, now: SongTime) {
        if !self.under.is_full() {
            self.under.push((self.top, self.focus.leave_for(Place::default())));
            self.turn(screen, now);
        }
    }

    /// Replaces the top one, and keeps the player's place.
    pub(crate) fn turn(&mut self, screen: Screen, now: SongTime) {
        (self.top, self.since) = (screen, now);
    }

    /// Takes the top one off, unless it is the only one.
    pub(crate) fn close(&mut self, now: SongTime) {
        if let Some((screen, place)) = self.under.pop() {
            self.focus.leave_for(place);
            self.turn(screen, now);
        }
    }
}
