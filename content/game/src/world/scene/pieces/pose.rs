//! Posing one part from another.

use glam::{Quat, Vec3};
use sockeye_draw::{Flex, Instance};

/// Each step is in the instance's own axes.
pub(super) trait Pose: Sized {
    fn moved(self, by: Vec3) -> Self;
    fn turned(self, by: Quat) -> Self;
    fn stretched(self, by: Vec3) -> Self;
    fn flexed(self, flex: Flex) -> Self;
    /// Aims what runs for `length_m` along -Z at `end`, and segments it to get there.
    fn reaching(self, end: Vec3, length_m: f32) -> Self;

    fn sized(self, by: f32) -> Self {
        self.stretched(Vec3::splat(by))
    }
}

impl Pose for Instance {
    fn moved(self, by: Vec3) -> Self {
        Self { position: self.position + self.rotation * (by * self.scale), ..self }
    }

    fn turned(self, by: Quat) -> Self {
        Self { rotation: self.rotation * by, ..self }
    }

    fn stretched(self, by: Vec3) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    fn flexed(self, flex: Flex) -> Self {
        Self { flex, ..self }
    }

    fn reaching(self, end: Vec3, length_m: f32) -> Self {
        let (heading, reach_m) = (end - self.position).normalize_and_length();
        let rotation = Quat::look_to_rh(heading, Vec3::Y).inverse();
        Self { rotation, scale: self.scale.with_z(reach_m / length_m), ..self }
    }
}
