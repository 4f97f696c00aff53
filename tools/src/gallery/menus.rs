//! Every screen on every shape of phone: as designed, and with a cut-out and the largest text.

use anyhow::Result;
use sockeye::OffscreenGame;
use sockeye_app::{Insets, Monitor, Quality};
use sockeye_draw::Extent;
use sockeye_game::{Creature, Film, Screen, Setup, TextSize};
use sockeye_saves::SaveStore;
use sockeye_stages::{Direction, Map};
use sockeye_storage::MemoryStorage;

use super::{Gallery, Tile, setup, tile};
use crate::screens::Subject;

const SHAPES: [(&str, u32); 3] = [("16x9", 1280), ("20x9", 1600), ("4x3", 960)];
const SHORT_SIDE_PX: u32 = 720;
const CUT_OUT_PX: u32 = 64;
const BAR_PX: u32 = 40;

pub(super) fn sheets(gallery: &mut Gallery) -> Result<()> {
    for (shape, long) in SHAPES {
        let wide = (
            Extent { width: long, height: SHORT_SIDE_PX },
            Insets { left: CUT_OUT_PX, ..Insets::default() },
        );
        let tall = (
            Extent { width: SHORT_SIDE_PX, height: long },
            Insets { top: CUT_OUT_PX, ..Insets::default() },
        );
        for ((extent, insets), held, columns) in [(wide, "landscape", 4), (tall, "portrait", 7)] {
            gallery.sheet(&format!("screens-{shape}-{held}"), columns, |map| {
                tiles(map, extent, Insets::default(), TextSize::Normal)
            })?;
            gallery.sheet(&format!("screens-largest-{shape}-{held}"), columns, |map| {
                tiles(map, extent, Insets { bottom: BAR_PX, ..insets }, TextSize::Largest)
            })?;
        }
    }
    Ok(())
}

fn tiles(map: &Map, extent: Extent, insets: Insets, text_size: TextSize) -> Result<Vec<Tile>> {
    let is_shown = |subject: &Subject| match subject {
        Subject::Opening(Screen::Guide(creature)) => *creature == Creature::Spawner,
        Subject::Opening(Screen::Film(film)) => *film == Film::Intro,
        _ => true,
    };
    let picture = |subject: Subject| {
        let storage = MemoryStorage::default();
        SaveStore::open(Box::new(storage.clone()), map)?.settings_mut().text_size = text_size;
        let usual = setup(map, subject.usual_stage(), Direction::Up, Quality::Low)?;
        let mut game = subject.open(Setup { storage: Box::new(storage), ..usual }, |setup| {
            let mut game = OffscreenGame::drawn(setup, extent)?;
            game.engine.monitor = Monitor { insets, ..game.engine.monitor };
            Ok(game)
        })?;
        game.wait(subject.usual_seconds())?;
        tile(subject.name(), &mut game)
    };
    Subject::all().filter(is_shown).map(picture).collect()
}
