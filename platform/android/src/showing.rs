//! Where the player is, for the log: a report from a phone is read beside it.

use std::fmt;

use arrayvec::ArrayString;
use sockeye_game::{Game, Phase, Screen};
use sockeye_stages::Label;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Showing {
    screen: Screen,
    phase: Phase,
    paused: bool,
    /// Empty on a menu, behind which stages come and go.
    stage: ArrayString<{ Label::MAX_CHARS }>,
}

impl Showing {
    /// It does not allocate.
    pub(crate) fn of(game: &Game) -> Self {
        let (status, mut stage) = (game.status(), ArrayString::new());
        if status.phase != Phase::Menu {
            stage = ArrayString::from(game.course().stage().id.as_str()).unwrap_or_default();
        }
        Self { screen: status.screen, phase: status.phase, paused: status.paused, stage }
    }
}

impl fmt::Display for Showing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { screen, phase, paused, stage } = self;
        let (screen, phase) = (screen.name(), phase.name());
        write!(out, "showing screen={screen} phase={phase} paused={paused} stage={stage}")
    }
}
