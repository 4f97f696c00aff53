use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use sockeye_draw::{Atmosphere, Camera, Frustum, Sphere};

/// What has sunk this far below where the eye is level with is behind the nearer ground or water.
const SUNK_M: f32 = 10.0;

/// What one frame can see.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// The point in the world that the frame is measured from. It is in whole metres, so chunks
    /// stay on their common grid, and near the eye, so single precision will do.
    pub(crate) origin: DVec3,
    pub(crate) frustum: Frustum,
    pub(crate) atmosphere: Atmosphere,
}

impl View {
    pub(crate) fn new(origin: DVec3, camera: &Camera, atmosphere: Atmosphere) -> Self {
        Self { origin, frustum: Frustum::new(camera, atmosphere.view_m), atmosphere }
    }

    pub(crate) fn local(&self, world: DVec3) -> Vec3 {
        (world - self.origin).as_vec3()
    }

    /// How far off `bounds` is, if any of it may show.
    pub(crate) fn sees(&self, bounds: Sphere) -> Option<f32> {
        // Far things are drawn lower than they are, which can bring them into view from above.
        let distance_m = self.frustum.sees(Sphere { radius: bounds.radius + 1.0, ..bounds })?;
        let sink_m = self.atmosphere.sink_m(distance_m - bounds.radius);
        (sink_m < SUNK_M || bounds.centre.y + bounds.radius - sink_m > -2.0 * SUNK_M)
            .then_some(distance_m)
    }
}

/// Where a point in the camera's own axes is, as shares of the screen from its top left.
pub(crate) fn on_screen(seen: Vec3, camera: &Camera) -> Vec2 {
    0.5 + Vec2::new(0.5, -0.5) * seen.xy() / (-seen.z.min(-1.0) * camera.tan_half_fov)
}
