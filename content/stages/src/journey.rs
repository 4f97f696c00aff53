//! A run's route: up by the ways that are chosen, and down by the same water.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::{Course, Direction, Entry, Map, Seed, Stage, StageFile, Way};

/// A player's own stage, and then at most one of each step.
const LONGEST: usize = 7;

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
    fn leads_to(&self, way: Way) -> Option<&str> {
        self.stage().leads_to.get(usize::from(way.0)).map(|id| id.as_str())
    }

    /// The way that leads up to the stage called `id`.
    pub fn way_to(&self, id: &str) -> Option<Way> {
        self.stage().leads_to.iter().position(|to| to.as_str() == id).map(|way| Way(way as u8))
    }
}

/// Remembers the way up, so as to come down it.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    to_come_down: ArrayVec<Leg, LONGEST>,
}

impl Journey {
    /// What follows `leg`, which was finished by `way`; or `None` at the ocean, where a run ends.
    /// Below where a run began, it comes down by default ways where there are any.
    pub fn after(&mut self, map: &Map, leg: &Leg, way: Way) -> Option<Leg> {
        if leg.direction == Direction::Down {
            return self.to_come_down.pop().or_else(|| below(map, leg.stage()));
        }
        let back = Leg { direction: Direction::Down, way, ..leg.clone() };
        match leg.leads_to(way).and_then(|id| map.stage(id)) {
            Some(file) if self.to_come_down.try_push(back.clone()).is_ok() => {
                Some(Leg::new(file.clone(), Direction::Up))
            }
            _ => Some(back),
        }
    }
}

fn below(map: &Map, stage: &Stage) -> Option<Leg> {
    let legs = map.stages().iter().map(|file| Leg::new(file.clone(), Direction::Down));
    let leading_here =
        legs.filter_map(|leg| Some(Leg { way: leg.way_to(stage.id.as_str())?, ..leg }));
    leading_here.min_by_key(|leg| leg.way.0)
}
