//! From track space to the frame's.

use glam::{DVec3, Quat, Vec3};
use sockeye_draw::Instance;
use sockeye_stages::{Course, Spot};

/// A course, and where its start is in the frame.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub(super) course: &'a Course,
    pub(super) start: DVec3,
}

impl Track<'_> {
    /// The same stage by another way. Each way starts at its own origin, so coming down, where
    /// they start apart, the other's is off to one side.
    pub(super) fn beside<'b>(&self, other: &'b Course) -> Track<'b> {
        let from_sea_m = self.course.from_sea_m(0.0);
        let apart_m = self.course.fork().map_or(0.0, |fork| {
            fork.offset_m(other.way(), from_sea_m) - fork.offset_m(self.course.way(), from_sea_m)
        });
        Track { course: other, start: self.start + DVec3::X * f64::from(other.hand()) * apart_m }
    }

    pub(super) fn point(&self, spot: Spot) -> Vec3 {
        (self.start + DVec3::from(self.course.point(spot))).as_vec3()
    }

    /// Something at `spot` that faces down the course.
    pub(super) fn place(&self, spot: Spot) -> Instance {
        let section = self.course.section(spot.along_m);
        let at = |across_m, height_m| DVec3::from(section(across_m, height_m));
        let right = (at(1.0, 0.0) - at(0.0, 0.0)).as_vec3();
        // The half-angle form, which needs no trigonometry.
        let rotation = Quat::from_xyzw(0.0, -right.z, 0.0, 1.0 + right.x).normalize();
        let position = (self.start + at(spot.across_m, spot.height_m)).as_vec3();
        Instance { rotation, ..Instance::at(position) }
    }
}
