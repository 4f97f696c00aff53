//! The films and the retro filter.

use anyhow::Result;
use sockeye::OffscreenGame;
use sockeye_app::Quality;
use sockeye_draw::Retro;
use sockeye_game::{Film, Screen, Setup};
use sockeye_stages::{Direction, Map};

use super::stages::go_to_landmark;
use super::{Gallery, LANDSCAPE, PORTRAIT, Tile, setup, tile};
use crate::screens::Subject;

pub(super) fn sheets(gallery: &mut Gallery) -> Result<()> {
    for (extent, held, columns) in [(LANDSCAPE, "landscape", 4), (PORTRAIT, "portrait", 8)] {
        gallery.sheet(&format!("films-{held}"), columns, |map| {
            let mut tiles = Vec::new();
            for film in Film::ALL {
                let subject = Subject::Opening(Screen::Film(film));
                let mut game = subject.open(
                    setup(map, subject.usual_stage(), Direction::Up, Quality::Low)?,
                    |setup| OffscreenGame::drawn(setup, extent),
                )?;
                for &(length_s, _) in film.shots() {
                    game.wait(0.6 * length_s)?;
                    tiles.push(tile(film.name(), &mut game)?);
                    game.wait(0.4 * length_s)?;
                }
            }
            Ok(tiles)
        })?;
    }
    gallery.sheet("retro", 3, |map| {
        let off = Retro::default();
        let filters = [
            ("off", off),
            ("as it comes", sockeye_saves::Settings::default().retro.into()),
            ("pixel size", Retro { pixel_size: 1.0, ..off }),
            ("dither", Retro { dither: 1.0, pixel_size: 0.33, ..off }),
            ("wobble", Retro { wobble: 1.0, ..off }),
            ("dark corners", Retro { dark_corners: 1.0, ..off }),
        ];
        filters.into_iter().map(|filter| filtered(map, filter)).collect()
    })
}

fn filtered(map: &Map, (name, retro): (&str, Retro)) -> Result<Tile> {
    let setup =
        Setup { retro: Some(retro), ..setup(map, "bubbling-brook", Direction::Up, Quality::High)? };
    let mut game = OffscreenGame::drawn(setup, LANDSCAPE)?;
    go_to_landmark(&mut game)?;
    tile(name, &mut game)
}
