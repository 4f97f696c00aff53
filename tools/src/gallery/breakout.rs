//! The Breakout from the play camera, as the pilot goes through it.

use anyhow::{Context, Result};
use sockeye::OffscreenGame;
use sockeye_app::Quality;
use sockeye_game::Screen;
use sockeye_stages::Direction;

use super::{Gallery, LANDSCAPE, PORTRAIT, setup, tile};
use crate::screens::Subject;

pub(super) fn sheets(gallery: &mut Gallery) -> Result<()> {
    let sheets = [(LANDSCAPE, "landscape", 6, 2.0), (PORTRAIT, "portrait", 8, 6.0)];
    for (extent, held, columns, every_s) in sheets {
        gallery.sheet(&format!("breakout-{held}"), columns, |map| {
            let setup = setup(map, "fish-farm", Direction::Up, Quality::Low)?;
            let start = |setup| OffscreenGame::drawn(setup, extent);
            let mut game = Subject::Opening(Screen::BREAKOUT).open(setup, start)?;
            let mut tiles = Vec::new();
            game.wait(0.5)?;
            loop {
                let escape = game.engine.app.escape().context("the Breakout has ended")?;
                let is_last = escape.since_escape().is_some_and(|since| since.as_secs() >= 3);
                let name = escape.level().room(escape.room()).name.clone();
                tiles.push(tile(name, &mut game)?);
                if is_last {
                    return Ok(tiles);
                }
                game.wait(every_s)?;
            }
        })?;
    }
    Ok(())
}
