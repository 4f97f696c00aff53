//! The autopilot's swim behind the title.

use sockeye_stages::Direction;

use super::Game;
use crate::run::Swimmer;
use crate::{Film, Screen};

impl Game {
    /// Whether the run is being swum for show. Nothing of it is heard, scored or kept.
    pub(super) fn is_on_the_cover(&self) -> bool {
        self.has_cover && self.stack.bottom() == Screen::Title && self.stack.top() != Screen::Lab
    }

    /// Whether that swim is in the picture, in place of the still model.
    pub(super) fn shows_the_cover(&self) -> bool {
        let is_seen = self.stack.top() == Screen::Title && !self.settings().reduced_motion;
        self.has_cover && is_seen && !self.loading
    }

    /// Starts the swim, takes it on through each descent, and ends it.
    pub(super) fn tend_the_cover(&mut self) {
        let seed = self.run.seed();
        if self.is_on_the_cover() {
            if Film::due(&self.run).is_some() {
                self.run.restart_on(self.run.map().ocean(), seed, Swimmer::Autopilot);
            }
            self.run.press_continue();
        } else if std::mem::take(&mut self.has_cover) {
            self.run.cut();
        } else if self.stack.top() == Screen::Title && !self.settings().reduced_motion {
            self.has_cover = true;
            // Water that is there already spares the title a wait.
            let here = self.run.here().segment;
            match (here.swim.tick().0, here.leg.direction) {
                (0, Direction::Up) => self.run.hand_to_the_autopilot(),
                _ => self.run.restart_on(self.run.map().ocean(), seed, Swimmer::Autopilot),
            }
        }
    }
}
