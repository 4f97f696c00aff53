//! What the screens remember from one frame to the next.

use sockeye_audio::Calibration;
use sockeye_saves::{Move, SaveStore};
use sockeye_stages::{Leg, Map};

use super::bindings::Column;
use crate::checkup::{Checkup, Findings};
use crate::lab::Lab;
use crate::scene::OnScreen;
use crate::ui::Pins;
use crate::ui::calls::Calls;

pub(crate) struct State {
    pub(super) pins: Pins,
    /// The stage whose card the globe has, and the one before that.
    pub(crate) cards: [Leg; 2],
    pub(crate) calls: Calls,
    pub(crate) on_screen: OnScreen,
    /// While play is counted back in after a pause.
    pub(crate) beats_to_resume: Option<f32>,
    pub(crate) column: Column,
    /// The move that is waiting for a key or a pad's control.
    pub(crate) binding: Option<Move>,
    /// While its screen is up.
    pub(crate) calibration: Option<Calibration>,
    /// How far the player has turned the field guide's model, in radians.
    pub(crate) turned: Option<f32>,
    pub(crate) lab: Lab,
    /// While the one-minute test runs.
    pub(crate) checkup: Option<Checkup>,
    /// What the last one found.
    pub(crate) findings: Findings,
}

impl State {
    pub(crate) fn new(map: &Map, leg: &Leg, saves: &SaveStore) -> Self {
        Self {
            pins: Pins::new(map),
            cards: [leg.clone(), leg.clone()],
            calls: Calls::default(),
            on_screen: OnScreen::default(),
            beats_to_resume: None,
            column: Column::FirstKeys,
            binding: None,
            calibration: None,
            turned: None,
            lab: Lab::new(saves),
            checkup: None,
            findings: Findings::default(),
        }
    }
}
