//! The water's surface, and the wake that is left in it.

use serde::Deserialize;

use super::Colour;
use crate::{Count, Ranged};

/// The water's surface.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    /// Over the shallows.
    pub shallow: Colour,
    /// Where no bottom shows.
    pub deep: Colour,
    /// Foam, lines and rims.
    pub foam: Colour,
    /// The depth at which things fade from sight.
    pub clarity_m: Ranged<1, 30>,
    /// How much drifting foam there is.
    #[serde(default)]
    pub foam_cover: Ranged<0, 1>,
    /// How bold the lines on it are.
    #[serde(default = "half")]
    pub lines: Ranged<0, 1>,
    /// Foam rims whatever is less deep than about this.
    #[serde(default = "usual_rim")]
    pub rim_m: Ranged<0, 2>,
    /// How many glints there are.
    #[serde(default = "half")]
    pub glints: Ranged<0, 1>,
    /// Over 1, glints are squares of this many pixels a side.
    #[serde(default)]
    pub glint_px: Count<1, 8>,
    /// How fast the foam drifts toward the sea.
    #[serde(default)]
    pub current_m_s: Ranged<0, 10>,
    /// From the lowest trough to the highest crest.
    #[serde(default)]
    pub swell_height_m: Ranged<0, 3>,
    /// From crest to crest of the longest waves.
    #[serde(default)]
    pub swell_length_m: Ranged<8, 120>,
    /// How fast those crests travel.
    #[serde(default)]
    pub swell_speed_m_s: Ranged<0, 20>,
}

impl Surface {
    /// A wider course has its vertices further apart, and they cannot show a short swell.
    pub(crate) fn fit_swell_to(&mut self, course_width_m: f32) {
        const LONG_ENOUGH_M: f32 = 40.0;
        self.swell_length_m = Ranged::of(course_width_m.min(LONG_ENOUGH_M));
    }
}

fn half() -> Ranged<0, 1> {
    Ranged::of(0.5)
}

fn usual_rim() -> Ranged<0, 2> {
    Ranged::of(0.2)
}

/// The V of foam behind a swimmer.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wake {
    /// From its point to its ends.
    pub length_m: Ranged<0, 12>,
    /// From one end to the other.
    pub width_m: Ranged<0, 8>,
    /// How far its arms wander.
    pub wiggle: Ranged<0, 1>,
    /// How broken they are.
    pub gaps: Ranged<0, 1>,
    /// How much froth lies between them.
    pub froth: Ranged<0, 1>,
    /// How bold a second pair of arms is.
    pub second_arms: Ranged<0, 1>,
}

impl Default for Wake {
    fn default() -> Self {
        Self {
            length_m: Ranged::of(5.5),
            width_m: Ranged::of(3.2),
            wiggle: Ranged::of(0.45),
            gaps: Ranged::of(0.5),
            froth: Ranged::of(0.75),
            second_arms: Ranged::of(0.6),
        }
    }
}
