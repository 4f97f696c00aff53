//! An attempt, as the actions that made it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sockeye_stages::fish_farm::Level;

use crate::{Action, Escape, Outcome, Pilot, TICK_RATE};

/// A pilot that has not escaped by then never will.
const LONGEST_TICKS: u32 = 600 * TICK_RATE;

/// Each action with its tick, and what came of them.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Recording {
    /// As it was when it was recorded.
    pub outcome: Outcome,
    /// The tick that it ends on.
    ticks: u32,
    actions: Vec<(u32, Action)>,
}

impl Recording {
    /// The committed solution of the built-in level.
    pub fn solution() -> Self {
        serde_json::from_str(include_str!("../solution.json")).expect("a test reads this file")
    }

    /// Has `pilot` play the built-in level.
    pub fn of(mut pilot: Pilot) -> Self {
        let (mut escape, mut actions) = (Escape::new(Arc::new(Level::built_in())), Vec::new());
        while escape.since_escape().is_none() && escape.tick() < LONGEST_TICKS {
            for action in pilot.act(&escape) {
                actions.push((escape.tick(), action));
                escape.act(action);
            }
            escape.step(&mut |_| ());
        }
        Self { outcome: escape.outcome(), ticks: escape.tick(), actions }
    }

    /// As it is committed.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it is plain data") + "\n"
    }

    /// Plays it again in `level`, through the physics.
    pub fn play(self, level: Arc<Level>) -> Outcome {
        let (mut escape, ticks, mut player) = (Escape::new(level), self.ticks, Player::new(self));
        while escape.tick() < ticks {
            player.act_on(&mut escape);
            escape.step(&mut |_| ());
        }
        escape.outcome()
    }
}

/// Hands out a recording's actions as they fall due.
struct Player {
    recording: Recording,
    next: usize,
}

impl Player {
    /// At the start of `recording`.
    fn new(recording: Recording) -> Self {
        Self { recording, next: 0 }
    }

    /// Call it before each tick.
    fn act_on(&mut self, escape: &mut Escape) {
        while let Some(&(tick, action)) = self.recording.actions.get(self.next)
            && tick <= escape.tick()
        {
            escape.act(action);
            self.next += 1;
        }
    }
}
