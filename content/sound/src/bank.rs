use sockeye_audio::Bank;

use crate::{Effect, ambience, effect, tune};

/// Every sound in the game.
pub static BANK: Bank = Bank {
    effects: &effect::CLIPS,
    load_first: &[Effect::Count.id(), Effect::Press.id(), Effect::Focus.id(), Effect::Go.id()],
    voices: 24,
    tunes: &tune::TUNES,
    ambiences: &ambience::CLIPS,
};
