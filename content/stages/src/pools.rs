//! The level of the water between one waterfall and the next.

use crate::{Course, Direction, Fall};

/// The mean step going up, and how far the level after each may stray from the mean's.
const WALL_M: (f64, f64) = (3.3, 0.22);
/// The same, coming down.
const DROP_M: (f64, f64) = (-14.5, 2.4);

impl Course {
    /// The first waterfall whose face is not wholly behind `along_m`.
    pub fn fall_ahead(&self, along_m: f64) -> Option<Fall> {
        let index = self.falls.passed(along_m);
        (index < self.falls.count()).then(|| Fall {
            along_m: self.falls.site_m(index),
            step_m: (self.pool_m(index + 1) - self.pool_m(index)) as f32,
        })
    }

    /// How far the waterfalls have raised the water by `along_m`.
    pub fn stepped_m(&self, along_m: f64) -> f64 {
        let index = self.falls.passed(along_m);
        let pool_m = self.pool_m(index);
        if index == self.falls.count() || along_m <= self.falls.site_m(index) {
            return pool_m;
        }
        pool_m
            + (self.pool_m(index + 1) - pool_m) * (along_m - self.falls.site_m(index))
                / Fall::FACE_M
    }

    /// The level after so many falls. After the last it is whole, for the next stage's grid.
    fn pool_m(&self, falls: i32) -> f64 {
        let (mean_m, stray_m) = if self.direction() == Direction::Up { WALL_M } else { DROP_M };
        let count = self.falls.count();
        let total_m = libm::round(mean_m * f64::from(count));
        match falls {
            0 => 0.0,
            _ if falls == count => total_m,
            _ => {
                let stray = self.dice().fork(-1).fork(falls.into()).between(-1.0, 1.0);
                total_m * f64::from(falls) / f64::from(count) + stray_m * f64::from(stray)
            }
        }
    }
}
