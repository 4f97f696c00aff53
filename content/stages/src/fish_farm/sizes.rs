//! The fish's three sizes.

use serde::{Deserialize, Serialize};

use super::fixed_list;
use crate::Positive;

/// The Breakout keeps the Earth's own.
pub const GRAVITY_M_S2: f32 = 9.81;

/// One of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    /// Fits anywhere and lasts longest, but is slow and jumps low.
    Small,
    /// What it starts as.
    #[default]
    Medium,
    /// Fast, heavy and a high jumper, but soon dry.
    Large,
}

impl Size {
    /// From small to large.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// What files and messages call it.
    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }

    /// The next one up.
    pub fn larger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The next one down.
    pub fn smaller(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}

/// The body and the powers of one size.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handling {
    /// From nose to tail.
    pub length_m: Positive<2>,
    /// Through its middle. It passes no gap that is any lower.
    pub girth_m: Positive<1>,
    /// What it shoves loose things with.
    pub mass_kg: Positive<50>,
    /// How high a jump lifts it.
    pub jump_m: Positive<3>,
    /// Nothing throws it upward any faster.
    pub top_upward_m_s: Positive<8>,
    /// Out of the water, before the modifiers.
    pub top_speed_m_s: Positive<5>,
    /// Likewise.
    pub acceleration_m_s2: Positive<50>,
    /// What those two are multiplied by on land.
    #[serde(deserialize_with = "fixed_list::read")]
    pub land: [Positive<2>; 2],
    /// And in the air.
    #[serde(deserialize_with = "fixed_list::read")]
    pub air: [Positive<2>; 2],
    /// In large water.
    pub swim_speed_m_s: Positive<6>,
    /// Likewise.
    pub swim_acceleration_m_s2: Positive<50>,
    /// How long its health lasts out of the water.
    pub dries_in_s: Positive<600>,
}

/// All three.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    small: Handling,
    medium: Handling,
    large: Handling,
}

impl Sizes {
    /// That of `size`.
    pub fn of(&self, size: Size) -> &Handling {
        [&self.small, &self.medium, &self.large][size as usize]
    }
}
