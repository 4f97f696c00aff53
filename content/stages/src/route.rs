//! What a swim is known by, besides its stage: the direction, the seed and the way.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Which half of a run it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward the spawning ground, in autumn.
    #[default]
    Up,
    /// Toward the ocean, in spring.
    Down,
}

impl Direction {
    /// Both, up first.
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    /// `up` or `down`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

impl FromStr for Direction {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::BOTH.into_iter().find(|way| way.name() == text).ok_or("use `up` or `down`")
    }
}

/// Chooses a run's bends and pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Seed(pub u64);

/// One of a stage's ways on, counted from the left. Way 0 is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Way(pub u8);
