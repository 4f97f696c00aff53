//! Pressing at random.

use sockeye_stages::Dice;

use crate::{Action, Aim, Axis, Grab, Side, Tick};

/// About as fast as a hand can go.
const PRESSES_A_SECOND: u32 = 10;

pub(super) fn press(dice: &mut Dice) -> Option<Action> {
    if dice.below(Tick::RATE) >= PRESSES_A_SECOND {
        return None;
    }
    let side = if dice.below(2) == 0 { Side::Left } else { Side::Right };
    let aim = Aim { right: dice.below(3) as i8 - 1, up: dice.below(3) as i8 - 1 };
    Some(match dice.below(12) {
        0..=2 => Action::Jump,
        3 | 4 => Action::Swipe(aim),
        5 => Action::Hold(aim),
        6 => Action::Steer(Axis::new(dice.between(-1.0, 1.0))),
        7 => Action::Boost(side == Side::Left),
        8 => Action::Dive,
        9 => Action::Dash(side),
        10 => Action::Flick(side),
        _ => Action::Grab(Grab::toward(aim).filter(|_| side == Side::Left)),
    })
}
