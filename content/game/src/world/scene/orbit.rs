//! The water lab's camera, which goes along with the salmon and can be put anywhere round it.

use glam::{DVec3, EulerRot, FloatExt, Quat, Vec2, Vec3, vec3};
use sockeye_draw::{Camera, Extent};
use sockeye_stages::{LEAD_IN_M, Spot};

use super::camera::Shot;
use super::motion::Motion;
use crate::effects::closed;
use crate::world::run::Run;
use crate::world::window::behind_m;

/// The tangent of half the view, on the screen's short side.
const LENS: f32 = 0.55;
/// The course's heading is taken over this much to either side, which evens out its bends.
const HEADING_M: f64 = 20.0;

/// Where the camera is, measured from the water that the salmon is on and the way that runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewpoint {
    /// To the left of straight ahead, in radians.
    pub(crate) turn: f32,
    /// Down from level.
    pub(crate) tilt: f32,
    /// From what it looks at.
    pub(crate) distance_m: f32,
    /// From the salmon to what it looks at: right, up and back.
    pub(crate) shift_m: Vec3,
    /// Where that is on the screen, which a panel can partly cover: from -1 to 1, right and down.
    pub(crate) centre: Vec2,
    /// Whether the salmon is swimming on the spot.
    pub(crate) is_resting: bool,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            turn: 0.5,
            tilt: 0.36,
            distance_m: 9.0,
            shift_m: Vec3::ZERO,
            centre: Vec2::ZERO,
            is_resting: false,
        }
    }
}

impl Viewpoint {
    pub(crate) fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.turn, -self.tilt, 0.0)
    }

    /// From the salmon to the eye: right, up and back.
    pub(crate) fn offset_m(&self) -> Vec3 {
        self.shift_m + self.rotation() * Vec3::Z * self.distance_m
    }
}

#[derive(Debug, Default)]
pub(super) struct Orbit {
    /// How far across it has followed the salmon, and how high in the world; `None` at first.
    followed: Option<(f32, f64)>,
}

impl Orbit {
    /// "Across" is now measured from further right.
    pub(super) fn shift(&mut self, by_m: f32) {
        self.followed.iter_mut().for_each(|(across_m, _)| *across_m -= by_m);
    }

    /// Also returns how far it can see before the water ends behind the salmon.
    pub(super) fn follow(
        &mut self,
        run: &Run,
        (salmon, viewpoint): (&Motion, Viewpoint),
        extent: Extent,
        step_s: f32,
    ) -> (Shot, f32) {
        let (spot, course) = (salmon.spot, run.here().segment.course());
        // It follows no dive, so that which side of the surface it is on is the player's choice.
        let height_m = course.ceiling_m(spot.along_m) + 0.7 * spot.height_m.max(0.0);
        let level = run.point(Spot { height_m, ..spot }).y;
        let share = closed(7.0, step_s);
        let (across_m, level) = self.followed.map_or((spot.across_m, level), |last| {
            (last.0.lerp(spot.across_m, share), last.1.lerp(level, share.into()))
        });
        self.followed = Some((across_m, level));

        let water = |ahead_m: f64| -> DVec3 {
            run.point(Spot { along_m: spot.along_m + ahead_m, across_m, height_m: 0.0 })
        };
        let ahead = (water(HEADING_M) - water(-HEADING_M)).as_vec3();
        let heading = Quat::from_rotation_y((-ahead.x).atan2(-ahead.z));
        let offset_m = viewpoint.offset_m();
        let eye = water(0.0).with_y(level) + (heading * offset_m).as_dvec3();

        let size = extent.as_vec2().max(Vec2::ONE);
        let tan_half_fov = LENS * size / size.min_element();
        let aside = (viewpoint.centre * tan_half_fov).map(f32::atan);
        let (turn, tilt) = (viewpoint.turn + aside.x, viewpoint.tilt - aside.y);
        let aim = Viewpoint { turn, tilt, ..viewpoint }.rotation();

        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]]
            .map(|[x, y]| (aim * vec3(x * tan_half_fov.x, y * tan_half_fov.y, -1.0)).with_y(0.0));
        let backward = corners.iter().map(|ray| ray.normalize_or_zero().z).fold(1e-3, f32::max);
        let kept_m = behind_m(run).min(spot.along_m + LEAD_IN_M) as f32 - offset_m.z;

        let origin = eye.round();
        let camera =
            Camera { eye: (eye - origin).as_vec3(), rotation: heading * aim, tan_half_fov };
        let eye_height_m = (eye.y - water((-offset_m.z).into()).y) as f32;
        (Shot { origin, camera, eye_height_m }, kept_m / backward)
    }
}
