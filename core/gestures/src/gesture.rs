//! What goes into the recogniser and what comes out.

use std::f32::consts::FRAC_PI_8;
use std::time::Duration;

use glam::Vec2;

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "trace", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum TouchPhase {
    /// It landed.
    Down,
    /// It moved.
    Move,
    /// It lifted.
    Up,
    /// The system took it away, so whatever it had begun is dropped.
    Cancel,
}

/// One report of one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// When it happened, on any monotonic clock.
    pub at: Duration,
    /// Which finger.
    pub id: u64,
    /// What it did.
    pub phase: TouchPhase,
    /// Where it is; y grows downward.
    pub at_mm: Vec2,
}

/// A side, or a way of turning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    /// Leftward, or anticlockwise on the screen.
    Left,
    /// Rightward, or clockwise on the screen.
    Right,
}

/// One of eight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Compass {
    /// -1 for left, 0, or 1 for right.
    pub x: i8,
    /// -1 for down, 0, or 1 for up.
    pub y: i8,
}

impl Compass {
    /// The nearest to a unit vector whose y grows upward.
    pub(crate) fn nearest(way: Vec2) -> Self {
        let step = |part: f32| if part.abs() > FRAC_PI_8.sin() { part.signum() as i8 } else { 0 };
        Self { x: step(way.x), y: step(way.y) }
    }
}

/// Which gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A quick straight stroke. In two-way mode it is only ever up or down.
    Swipe(Compass),
    /// A fast flat stroke that ends well past the stick's reach.
    Flick(Hand),
    /// Quick strokes to and fro, in two-way mode. It repeats for as long as they go on.
    Wiggle,
    /// A turn of the finger. It repeats with each further turn.
    Circle(Hand),
    /// The finger stayed still after this swipe, in eight-way mode.
    Grab(Compass),
}

impl Kind {
    /// The name that `sockeye-tools gestures` prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::Swipe(Compass { x, y }) => match (x, y) {
                (..0, 1..) => "swipe-up-left",
                (1.., 1..) => "swipe-up-right",
                (..0, ..0) => "swipe-down-left",
                (1.., ..0) => "swipe-down-right",
                (..0, 0) => "swipe-left",
                (1.., 0) => "swipe-right",
                (0, ..0) => "swipe-down",
                (0, 0..) => "swipe-up",
            },
            Self::Flick(Hand::Left) => "flick-left",
            Self::Flick(Hand::Right) => "flick-right",
            Self::Wiggle => "wiggle",
            Self::Circle(Hand::Left) => "circle-ccw",
            Self::Circle(Hand::Right) => "circle-cw",
            Self::Grab(_) => "grab",
        }
    }

    pub(crate) fn exists(self, eight_way: bool) -> bool {
        match self {
            Self::Swipe(way) => eight_way || way.x == 0,
            Self::Flick(_) | Self::Circle(_) => true,
            Self::Wiggle => !eight_way,
            Self::Grab(_) => eight_way,
        }
    }
}

/// A gesture and its times, on the clock of [`Touch::at`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// Which gesture.
    pub kind: Kind,
    /// When its stroke set off. A grab has the time of its swipe, and a repeat of a wiggle or
    /// circle has the time at which the one before was recognised.
    pub began: Duration,
    /// When it became certain.
    pub recognised: Duration,
}
