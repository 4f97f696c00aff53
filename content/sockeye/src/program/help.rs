//! The keys, as `--help` gives them.

use sockeye_saves::{Bindings, Move};

/// What the keys do until they are rebound.
pub fn keys() -> String {
    let bindings = Bindings::default();
    let key = |the_move| bindings.of(the_move).keys[0].name();
    let [ahead, left, brake, right] =
        [Move::Forward, Move::Left, Move::Brake, Move::Right].map(key);
    let [jump, dive, boost] = [Move::Jump, Move::Dive, Move::Boost].map(key);
    let cluster = [ahead, left, brake, right].join(" ");
    let dashes = [Move::DashLeft, Move::DashRight].map(key).join(" and ");
    let grabs = [Move::GrabUp, Move::GrabLeft, Move::GrabDown, Move::GrabRight].map(key).join(" ");
    format!(
        "\
Steer with {left} and {right}, the arrows or a mouse drag; {ahead} and {brake} swim harder and brake.
Hold {jump} and let go on the beat to jump, or swipe up. In the air, {cluster}
spin and flip, {dashes} corkscrew, and {grabs} grab. In the water, {dashes} dash,
{dive} dives, and {boost} boosts.
In the Breakout, {cluster} swim and roll, {jump} jumps, and {dashes} change size.
Enter confirms, Escape pauses or goes back, F11 or Alt+Enter fills the screen,
and F10 quits. These are places on a US keyboard: in the game, Pause and then
MOVES names your own keys. A pad works too, and the settings rebind both."
    )
}
