//! One stage of a run.

use std::sync::Arc;

use crate::{Course, Direction, Entry, Seed, Stage, StageFile, Way};

/// A stage, the direction that it is swum in, and by which way.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The stage.
    pub file: StageFile,
    /// The direction.
    pub direction: Direction,
    /// Coming down, the way that it starts on. Going up, the way is chosen at the fork.
    pub way: Way,
}

impl Leg {
    /// By the default way.
    pub fn new(file: StageFile, direction: Direction) -> Self {
        Self { file, direction, way: Way(0) }
    }

    /// The stage in this direction's season.
    pub fn stage(&self) -> &Arc<Stage> {
        self.file.season(self.direction)
    }

    /// Lays it out.
    pub fn course(&self, seed: Seed, entry: Option<Entry>) -> Course {
        let course = Course::new(self.stage().clone(), self.direction, seed, entry);
        if self.direction == Direction::Down { course.on_way(self.way) } else { course }
    }

    /// The id of the stage that `way` leads up to.
    pub(crate) fn leads_to(&self, way: Way) -> Option<&str> {
        self.stage().leads_to.get(usize::from(way.0)).map(|id| id.as_str())
    }

    /// The way that leads up to the stage called `id`.
    pub fn way_to(&self, id: &str) -> Option<Way> {
        self.stage().leads_to.iter().position(|to| to.as_str() == id).map(|way| Way(way as u8))
    }
}
