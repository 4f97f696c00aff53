//! Finds every part of a stage that can never work.

use std::time::Duration;

use anyhow::Result;
use sockeye::OffscreenGame;
use sockeye_app::App;
use sockeye_art::{Models, PHONE_TRIANGLES, heaviest_rule, scenery_flaws};
use sockeye_draw::Extent;
use sockeye_game::{Phase, Pilot, Setup};
use sockeye_rules::goal_flaw;
use sockeye_runtime::Output;
use sockeye_stages::{Direction, Flaw, Leg, Map, StageFile};

/// A cheap phone on its side, where the view is widest.
const SIDEWAYS: Extent = Extent { width: 1600, height: 720 };
/// Long frames, though short of what the beat clock takes for a stall.
const STRIDE: Duration = Duration::from_millis(200);
/// A pilot that is slower than this over the whole stage is stuck, and is waited for no longer.
const SLOWEST_M_S: f64 = 10.0;

pub fn find(map: &Map, file: &StageFile, models: &Models) -> Result<Vec<Flaw>> {
    let mut flaws = file.course_flaws();
    flaws.extend(goal_flaw(file));
    flaws.extend(file.challenge_flaws());
    flaws.extend(scenery_flaws(file, models));
    for direction in Direction::BOTH {
        flaws.extend(too_heavy(map, Leg::new(file.clone(), direction), models)?);
    }
    Ok(flaws)
}

/// Plays `leg` with no GPU, and counts the triangles of the game's own frames.
fn too_heavy(map: &Map, leg: Leg, models: &Models) -> Result<Option<Flaw>> {
    let (pilot, direction) = (Pilot::AutopilotToTheGate, leg.direction);
    let setup = Setup { pilot, models: models.clone(), ..Setup::new(map.clone(), leg) };
    let mut game = OffscreenGame::undrawn(setup, SIDEWAYS)?;
    game.skip_until(|_| true)?;
    let frames = game.engine.app.course().length_m() / SLOWEST_M_S / STRIDE.as_secs_f64();
    let (mut most, mut along_m, mut tan_half_fov) = (0, 0.0, 1.0);
    for _ in 0..frames as u32 {
        game.engine.app.settle();
        game.step(STRIDE, Output::UploadsOnly)?;
        if game.engine.load().triangles > most {
            (most, along_m) = (game.engine.load().triangles, game.status().spot.along_m);
            tan_half_fov = game.engine.frame().camera.tan_half_fov.min_element();
        }
        if game.status().phase == Phase::Results {
            break;
        }
    }
    if most <= PHONE_TRIANGLES {
        return Ok(None);
    }
    let cause = format!(
        "the stage is too heavy for a phone: {along_m:.0} m along, a frame has {most} triangles, \
         and the limit is {PHONE_TRIANGLES}"
    );
    let (course, reach) =
        (game.engine.app.course(), game.engine.app.requests().quality.detail_reach());
    Ok(Some(match heaviest_rule(course, along_m, tan_half_fov, reach, models) {
        Some(name) => {
            let cause = cause + "; this rule has the most, so use fewer or a simpler model";
            Flaw::new(direction, &["look", "scenery", name, "per_100_m"], cause)
        }
        None => Flaw::new(direction, &["look"], cause),
    }))
}
