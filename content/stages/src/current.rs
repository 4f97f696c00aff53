//! Tunnels of fast water.

use std::f32::consts::{PI, TAU};

use crate::{Course, Spot, smoothstep};

/// The shape of a current.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CurrentKind {
    /// It snakes from side to side.
    Winding,
    /// It is short, and climbs to throw the salmon into the air.
    Ramp,
    /// It makes one loop of a corkscrew.
    Corkscrew,
    /// It is as wide as a current can be.
    Huge,
    /// It is long, low and straight.
    Straight,
    /// It runs between the surface and a submerged stage, and cannot be missed or left.
    Passage,
}

/// An open tunnel that carries the salmon at boost speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Current {
    /// Its shape.
    pub kind: CurrentKind,
    /// The middle of its near end, with the height measured from the course's ceiling.
    pub mouth: Spot,
    /// Measured along the course.
    pub length_m: f32,
    /// From its axis to its wall.
    pub radius_m: f32,
    /// How far it winds or loops, and to which side first.
    pub swing_m: f32,
}

impl Current {
    /// The least radius.
    pub(crate) const NARROWEST_M: f32 = 3.0;
    /// The greatest.
    pub(crate) const WIDEST_M: f32 = 7.5;

    /// How far along its far end is.
    pub fn end_m(&self) -> f64 {
        self.mouth.along_m + f64::from(self.length_m)
    }

    /// Its middle at `along_m`.
    pub fn axis(&self, course: &Course, along_m: f64) -> Spot {
        let share = ((along_m - self.mouth.along_m) as f32 / self.length_m).clamp(0.0, 1.0);
        let eased = |from| smoothstep(from, 1.0, share.into()) as f32;
        let (across_m, rise_m) = match self.kind {
            CurrentKind::Winding => {
                (self.swing_m * libm::sinf(TAU * share) * libm::sinf(PI * share), 0.0)
            }
            CurrentKind::Ramp => (0.0, -self.mouth.height_m * share * share),
            CurrentKind::Corkscrew => {
                let (sin, cos) = libm::sincosf(TAU * eased(0.0));
                (self.swing_m * sin, self.swing_m.abs() * (1.0 - cos))
            }
            CurrentKind::Huge | CurrentKind::Straight | CurrentKind::Passage => (0.0, 0.0),
        };
        Spot {
            along_m,
            across_m: self.mouth.across_m + across_m,
            height_m: course.ceiling_m(along_m) + self.mouth.height_m + rise_m,
        }
    }

    /// Whether it ends by throwing the salmon into the air.
    pub fn throws(&self, course: &Course) -> bool {
        matches!(self.kind, CurrentKind::Ramp | CurrentKind::Passage)
            && course.ceiling_m(self.end_m()) > -0.01
    }
}
