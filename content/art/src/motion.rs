//! The ways in which a prop can move.

/// Weather falls from this high to the water.
pub(crate) const FALL_M: f32 = 12.0;

/// How a prop moves. Lengths are in the model's own metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Still,
    /// Bends to and fro.
    Sway {
        reach_m: f32,
    },
    /// Rolls from side to side.
    Rock {
        radians: f32,
    },
    /// Turns about its own Z.
    Spin,
    /// Swims or flies round a level circle, beating its tail or its wings.
    Circle {
        radius_m: f32,
        tail_m: f32,
        wings_m: f32,
        beats: f32,
    },
    /// Goes round an upright circle whose top is out of the water.
    Leap {
        radius_m: f32,
    },
    /// Rises and falls, trailing what hangs from it.
    Hover {
        reach_m: f32,
    },
    /// Comes down from [`FALL_M`] over its place, whatever its size, again and again.
    Fall,
}

impl Motion {
    /// How far it can take any point of a model of `radius_m`: level, and up or down.
    pub fn reach_m(self, radius_m: f32) -> (f32, f32) {
        match self {
            Self::Still | Self::Spin | Self::Fall => (0.0, 0.0),
            Self::Sway { reach_m } => (reach_m, 0.0),
            Self::Rock { radians } => (radians * radius_m, radians * radius_m),
            Self::Circle { radius_m, tail_m, wings_m, .. } => (radius_m + tail_m, wings_m),
            Self::Leap { radius_m: leap_m } => (leap_m + radius_m, 2.0 * leap_m + radius_m),
            Self::Hover { reach_m } => (reach_m, reach_m),
        }
    }
}
