//! The two stages of a descent, and their chunks as the game builds them.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sockeye_art::{Chunk, Detail, Models};
use sockeye_stages::{ChunkIndex, Course, Direction, Entry, Leg, Map, Seed};

/// That of every pass.
pub const SEED: Seed = Seed(1);

/// Two built-in stages, going up.
#[derive(Clone, Debug, Deserialize, Serialize, clap::Args)]
pub struct Route {
    /// The built-in stage that is finished, going up
    #[arg(long, default_value = "bubbling-brook", value_name = "ID")]
    pub from: String,
    /// A stage that it leads to
    #[arg(long, default_value = "emerald-plunge", value_name = "ID")]
    pub to: String,
}

/// One of a route's stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Side {
    /// The one that is finished.
    Old,
    /// The one that comes next.
    New,
}

impl Side {
    /// In the order of [`Route::legs`] and [`Route::courses`].
    pub const BOTH: [Self; 2] = [Self::Old, Self::New];
}

impl Route {
    /// Its stages.
    pub fn legs(&self) -> Result<[Leg; 2]> {
        let map = Map::built_in();
        let leg = |id: &str| {
            let file = map.stage(id).with_context(|| format!("there is no stage called `{id}`"))?;
            anyhow::Ok(Leg::new(file.clone(), Direction::Up))
        };
        Ok([leg(&self.from)?, leg(&self.to)?])
    }

    /// Their courses, each by the way that the salmon is on during the descent.
    pub fn courses(&self) -> Result<[Course; 2]> {
        let ([old, new], Self { from, to }) = (self.legs()?, self);
        let way = old.way_to(to).with_context(|| format!("{from} does not lead to {to}"))?;
        let entry = Entry { from: old.stage().clone(), direction: Direction::Up, way };
        Ok([old.course(SEED, None).on_way(way), new.course(SEED, Some(entry))])
    }
}

/// The chunk that is shown at `index`. Past the run-out it is always the same.
pub fn chunk(course: &Course, index: ChunkIndex) -> Chunk {
    let (way, index) = (course.chunk_way(index), index.min(course.endless_chunk()));
    Chunk::build(&course.on_way(way), index, Detail::Fine, &Models::default())
}
