//! Every creature on its own, and the wildlife as it is met.

use anyhow::{Result, bail};
use sockeye::OffscreenGame;
use sockeye_app::{Key, Quality};
use sockeye_game::{Creature, Pilot, Screen, Setup};
use sockeye_stages::{Direction, Map, Seed};

use super::{Gallery, LANDSCAPE, Tile, setup, tile};
use crate::screens::Subject;

/// Where each is looked for, how many make a sighting, and how long after that it is at its best.
const WILDLIFE: [(Creature, &str, u16, f32); 9] = [
    (Creature::Humpback, "deadliest-catch", 1, 3.3),
    (Creature::Humpback, "big-blue", 1, 7.0),
    (Creature::Leatherback, "reefside", 1, 7.2),
    (Creature::Bluefin, "big-blue", 2, 3.0),
    (Creature::Sardine, "neon-harbor", 110, 2.0),
    (Creature::Krill, "big-blue", 52, 0.68),
    (Creature::Sturgeon, "alpine-lake", 1, 1.55),
    (Creature::Trout, "withering-waters", 2, 1.5),
    (Creature::GoldenTrout, "ancestral-waters", 1, 2.5),
];
/// These are best seen from under the water.
const DIVED_FOR: [Creature; 4] =
    [Creature::Sardine, Creature::Krill, Creature::Sturgeon, Creature::Trout];
const LOOKED_FOR_M: f64 = 600.0;
/// Visitors come by lot and the golden trout is rare, so it can take a few courses.
const MOST_SEEDS: u64 = 40;

pub(super) fn sheets(gallery: &mut Gallery) -> Result<()> {
    gallery.sheet("creatures", 4, |map| {
        let page = Subject::Opening(Screen::Guide(Creature::ALL[0]));
        let setup = setup(map, page.usual_stage(), Direction::Up, Quality::High)?;
        let mut game = page.open(setup, |setup| OffscreenGame::drawn(setup, LANDSCAPE))?;
        let picture = |creature: Creature| {
            game.wait(1.2)?;
            let tile = tile(creature.id(), &mut game);
            game.tap(Key::ArrowRight);
            tile
        };
        Creature::ALL.into_iter().map(picture).collect()
    })?;
    gallery.sheet("wildlife", 3, |map| {
        let met = WILDLIFE.into_iter().map(|sought| meet(map, sought));
        met.chain([0, 1, 2].map(|view| at_the_edge(map, view))).collect()
    })
}

fn meet(map: &Map, (creature, id, count, after_s): (Creature, &str, u16, f32)) -> Result<Tile> {
    for seed in (1..=MOST_SEEDS).map(Seed) {
        let setup =
            Setup { seed, pilot: Pilot::Player, ..setup(map, id, Direction::Up, Quality::High)? };
        let mut game = OffscreenGame::drawn(setup, LANDSCAPE)?;
        game.skip_to(30.0)?;
        if DIVED_FOR.contains(&creature) {
            game.tap(Key::ControlLeft);
        }
        game.skip_to(80.0)?;
        // One that has only just come into sight.
        game.skip_until(|game| {
            game.status().sightings.of(creature) < count
                || game.status().spot.along_m > LOOKED_FOR_M
        })?;
        game.skip_until(|game| {
            game.status().sightings.of(creature) >= count
                || game.status().spot.along_m > LOOKED_FOR_M
        })?;
        if game.status().spot.along_m <= LOOKED_FOR_M {
            game.wait(after_s)?;
            return tile(format_args!("{} on {id}", creature.id()), &mut game);
        }
    }
    bail!("no {} was met on {id}", creature.id())
}

/// The wall of sardines from above and from below, and the pack among the krill.
fn at_the_edge(map: &Map, view: usize) -> Result<Tile> {
    let setup =
        Setup { pilot: Pilot::Player, ..setup(map, "big-blue", Direction::Up, Quality::High)? };
    let mut game = OffscreenGame::drawn(setup, LANDSCAPE)?;
    game.skip_to(20.0)?;
    game.hold(Key::ArrowRight, view < 2);
    if view > 0 {
        game.tap(Key::ControlLeft);
    }
    game.wait(4.2)?;
    game.hold(Key::ArrowRight, false);
    game.wait(1.2)?;
    tile(["the sea's edge", "the same from below", "the pack, dived"][view], &mut game)
}
