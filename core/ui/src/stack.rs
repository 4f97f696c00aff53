use arrayvec::ArrayVec;

use crate::{Focus, FocusPlace};

/// The most screens that can lie under the top one.
const DEEPEST: usize = 6;

/// A pile of screens, of which the top one is seen and answers. `S` is a game's name for a screen.
#[derive(Clone, Debug)]
pub struct ScreenStack<S> {
    top: S,
    /// Those under it, each with the player's place on it.
    under: ArrayVec<(S, FocusPlace), DEEPEST>,
}

impl<S: Copy> ScreenStack<S> {
    /// One that holds `screen` alone.
    pub fn new(screen: S, focus: &mut Focus) -> Self {
        focus.leave_for(FocusPlace::default());
        Self { top: screen, under: ArrayVec::new() }
    }

    /// The screen that is seen.
    pub fn top(&self) -> S {
        self.top
    }

    /// Every screen, from the top down.
    pub fn screens(&self) -> impl Iterator<Item = S> {
        std::iter::once(self.top).chain(self.under.iter().rev().map(|under| under.0))
    }

    /// Puts `screen` on top, unless there are seven already.
    pub fn push(&mut self, screen: S, focus: &mut Focus) {
        if !self.under.is_full() {
            self.under.push((self.top, focus.leave_for(FocusPlace::default())));
            self.top = screen;
        }
    }

    /// Replaces the top one, and keeps the player's place.
    pub fn replace(&mut self, screen: S) {
        self.top = screen;
    }

    /// Takes the top one off, unless it is the only one. Returns whether it did.
    pub fn pop(&mut self, focus: &mut Focus) -> bool {
        let Some((screen, place)) = self.under.pop() else { return false };
        focus.leave_for(place);
        self.top = screen;
        true
    }
}
