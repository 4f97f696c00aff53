use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How much is drawn. It should never change the rules of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// For the weakest phones; the budgets are set here.
    #[default]
    Low,
    /// For most phones.
    Medium,
    /// For desktops.
    High,
}

impl Quality {
    /// Lowest first.
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    /// What a phone draws on its first start, whatever quality is asked for: low detail, and a scene of
    /// 360 pixels on its short side. The governor climbs from there if there is room.
    pub const FIRST_START: Self = Self::Low;

    /// About how many pixels the scene has on its short side.
    pub fn scene_short_side(self) -> u32 {
        match self {
            Self::Low => 360,
            Self::Medium => 540,
            Self::High => 1080,
        }
    }

    /// How many times further out props keep their detail.
    pub fn detail_reach(self) -> f32 {
        match self {
            Self::Low => 1.0,
            Self::Medium => 1.5,
            Self::High => 2.5,
        }
    }
}

impl FromStr for Quality {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "low" => Ok(Self::Low),
            "medium" => Ok(Self::Medium),
            "high" => Ok(Self::High),
            _ => Err("use `low`, `medium` or `high`"),
        }
    }
}
