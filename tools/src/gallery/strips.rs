//! Runs of pictures through the moments at which a seam or a pop would show. They are drawn as the
//! weakest phones would draw them.

use anyhow::{Context, Result};
use sockeye::OffscreenGame;
use sockeye_app::{Key, Quality};
use sockeye_game::{Pilot, Setup};
use sockeye_renderer::Config;
use sockeye_stages::{Direction, Map, Way};

use super::{Gallery, LANDSCAPE, Tile, setup, tile};

const PICTURES: usize = 16;

fn start(map: &Map, id: &str, direction: Direction, pilot: Pilot) -> Result<OffscreenGame> {
    let setup = Setup { pilot, way: Way(1), ..setup(map, id, direction, Quality::Low)? };
    OffscreenGame::drawn_with(
        Config { weakest: true, ..sockeye::renderer_config(&setup) },
        setup,
        LANDSCAPE,
    )
}

/// With each key in `script` pressed, or let go, before the picture that it numbers.
fn strip(
    game: &mut OffscreenGame,
    every_s: f32,
    script: &[(usize, Key, bool)],
) -> Result<Vec<Tile>> {
    let picture = |number: usize| {
        script
            .iter()
            .filter(|cue| cue.0 == number)
            .for_each(|&(_, key, down)| game.hold(key, down));
        game.wait(every_s)?;
        tile(format_args!("{:.0} m", game.status().spot.along_m), game)
    };
    (0..PICTURES).map(picture).collect()
}

pub(super) fn sheets(gallery: &mut Gallery) -> Result<()> {
    use Direction::{Down, Up};
    gallery.sheet("strip-dive", 4, |map| {
        let mut game = start(map, "reefside", Up, Pilot::Player)?;
        game.skip_to(100.0)?;
        strip(
            &mut game,
            0.1,
            &[(1, Key::ControlLeft, true), (2, Key::ControlLeft, false), (8, Key::ArrowUp, true)],
        )
    })?;
    gallery.sheet("strip-trick", 4, |map| {
        let mut game = start(map, "alpine-lake", Up, Pilot::Autopilot)?;
        game.skip_to(700.0)?;
        game.skip_until(|game| game.status().spot.height_m == 0.0)?;
        game.skip_until(|game| game.status().spot.height_m > 0.0)?;
        strip(&mut game, 0.085, &[])
    })?;
    for direction in [Up, Down] {
        gallery.sheet(&format!("strip-waterfall-{}", direction.name()), 4, |map| {
            let mut game = start(map, "riptide-rapids", direction, Pilot::Autopilot)?;
            let fall = game.engine.app.course().fall_ahead(400.0).context("it has no waterfall")?;
            game.skip_to(fall.along_m - 55.0)?;
            strip(&mut game, 0.17, &[])
        })?;
    }
    gallery.sheet("strip-fork", 4, |map| {
        let mut game = start(map, "withering-waters", Up, Pilot::Autopilot)?;
        let fork_m = game.engine.app.course().fork().context("it has no fork")?.start_m;
        game.skip_to(fork_m - 130.0)?;
        strip(&mut game, 0.55, &[])
    })?;
    gallery.sheet("strip-descent", 4, |map| {
        let mut game = start(map, "harbor", Down, Pilot::AutopilotToTheGate)?;
        game.skip_to(game.engine.app.course().length_m() + 40.0)?;
        strip(&mut game, 0.47, &[(1, Key::Enter, true)])
    })
}
