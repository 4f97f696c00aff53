//! A span of water across a course.

use crate::Direction;

/// Water between two edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edges {
    /// How far across the left one is.
    pub left_m: f32,
    /// How far across the right one is.
    pub right_m: f32,
}

impl Edges {
    pub(crate) fn either_side(half_m: f32) -> Self {
        Self { left_m: -half_m, right_m: half_m }
    }

    pub(crate) fn moved(self, by_m: f64) -> Self {
        Self { left_m: self.left_m + by_m as f32, right_m: self.right_m + by_m as f32 }
    }

    pub(crate) fn facing(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self,
            Direction::Down => Self { left_m: -self.right_m, right_m: -self.left_m },
        }
    }
}
