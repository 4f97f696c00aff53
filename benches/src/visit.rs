//! Getting to the part of a run that is to be measured.

use std::time::Duration;

use anyhow::Result;
use sockeye::OffscreenGame;
use sockeye_draw::Extent;
use sockeye_game::{Coverage, Game, Phase, Screen, Setup, Status};
use sockeye_runtime::Output;
use sockeye_stages::motion::CRUISE_M_S;
use sockeye_stages::{Direction, Leg, Map, StageFile};

/// A cheap phone's screen.
pub const UPRIGHT: Extent = Extent { width: 720, height: 1600 };
/// The same on its side, where the view is widest.
pub const SIDEWAYS: Extent = Extent { width: 1600, height: 720 };
/// Long frames, though short of what the beat clock takes for a stall.
pub const STRIDE: Duration = Duration::from_millis(200);

/// Every built-in stage, both ways.
pub fn all_legs(map: &Map) -> Vec<Leg> {
    let both_ways =
        |file: &StageFile| Direction::BOTH.map(|direction| Leg::new(file.clone(), direction));
    map.stages().iter().flat_map(both_ways).collect()
}

/// The legs from which a descent leads to `leg`.
pub fn legs_linked_to(leg: &Leg) -> Vec<Leg> {
    let is_linked = |from: &Leg| match (from.direction, leg.direction) {
        (Direction::Up, Direction::Up) => from.way_to(leg.stage().id.as_str()).is_some(),
        (Direction::Down, Direction::Down) => leg.way_to(from.stage().id.as_str()).is_some(),
        _ => false,
    };
    all_legs(&Map::built_in()).into_iter().filter(is_linked).collect()
}

/// The autopilot on the way into `leg`: from each stage that is linked to it, or where a run starts
/// or turns round, from itself.
pub fn setups_into(leg: &Leg) -> Vec<Setup> {
    let (map, mut firsts) = (Map::built_in(), legs_linked_to(leg));
    if firsts.is_empty() {
        let other = Direction::BOTH[usize::from(leg.direction == Direction::Up)];
        firsts.push(Leg::new(leg.file.clone(), other));
    }
    firsts
        .into_iter()
        .map(|first| Setup {
            saves_everything: true,
            ..Setup::new(map.clone(), first).then(leg.clone())
        })
        .collect()
}

/// Hurries, in step with the workers, to about `lead` before the gate.
pub fn hurry_to_gate(game: &mut OffscreenGame, lead: Duration) -> Result<()> {
    let mark_m =
        game.engine.app.course().length_m() - (lead + STRIDE).as_secs_f64() * f64::from(CRUISE_M_S);
    loop {
        game.engine.app.settle();
        game.step(STRIDE, Output::UploadsOnly)?;
        let status = game.status();
        if status.phase != Phase::Loading
            && status.coverage == Coverage::Whole
            && status.spot.along_m >= mark_m
        {
            return Ok(());
        }
    }
}

/// Calls `frame` for each frame from the first gate to the second: a descent and a whole stage.
pub fn descent_and_stage(
    game: &mut OffscreenGame,
    mut frame: impl FnMut(&mut OffscreenGame) -> Result<()>,
) -> Result<()> {
    descent(game, &mut frame)?;
    until(game, frame, |status| status.phase == Phase::Results)
}

/// Calls `frame` for each frame from the first gate until the next race is on and the old stage gone.
pub fn descent(
    game: &mut OffscreenGame,
    mut frame: impl FnMut(&mut OffscreenGame) -> Result<()>,
) -> Result<()> {
    hurry_to_gate(game, STRIDE)?;
    until(game, &mut frame, |status| status.phase == Phase::Results)?;
    until(game, frame, |status| status.phase == Phase::Racing && !status.descending)
}

fn until(
    game: &mut OffscreenGame,
    mut frame: impl FnMut(&mut OffscreenGame) -> Result<()>,
    is_there: fn(Status) -> bool,
) -> Result<()> {
    while !is_there(game.status()) {
        game.engine.app.settle();
        frame(game)?;
    }
    Ok(())
}

/// The pilot at the start of the Breakout.
pub fn breakout() -> Setup {
    let map = Map::built_in();
    let first = all_legs(&map).swap_remove(0);
    Setup { screen: Screen::BREAKOUT, ..Setup::new(map, first) }
}

/// Whether the fish has escaped, and its report is up.
pub fn is_free(game: &Game) -> bool {
    game.escape().and_then(|escape| escape.since_escape()) >= Some(Duration::from_secs(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_of_the_map_is_found_once_each_way() {
        let map = Map::built_in();
        let ways_on = |file: &StageFile| file.season(Direction::Up).leads_to.len();
        let links: usize = map.stages().iter().map(ways_on).sum();
        let found = all_legs(&map).iter().flat_map(legs_linked_to).count();
        assert_eq!((links, found), (26, 52));
    }
}
