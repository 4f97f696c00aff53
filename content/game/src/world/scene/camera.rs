//! The chase camera. It lives in track space, over the course, so it cannot enter the scenery.

use glam::{DVec3, EulerRot, FloatExt, Quat, Vec2};
use sockeye_draw::{Camera, Extent};
use sockeye_stages::Spot;
use sockeye_stages::motion::{BOOST_M_S, CRUISE_M_S, STEER_M_S};

use super::motion::Motion;
use crate::effects::closed;
use crate::world::run::Run;

const BEHIND_M: f32 = 6.2;
const ABOVE_M: f32 = 3.1;
/// Under water it rides this far over the salmon, or less to stay this far under the surface.
const DIVED_ABOVE_M: f32 = 1.9;
const UNDER_SURFACE_M: f32 = 0.65;
/// It looks down the course to here, so it starts into a bend before the salmon does.
const LOOK_AHEAD_M: f64 = 16.0;
/// It lags this much of the salmon's height, up to a limit, which shows the jump.
const LAG: (f32, f32) = (0.22, 1.6);
const FULL_TURN_DEG: f32 = 30.0;
/// On a narrow screen it turns less, by this much of the half view, to keep the way ahead in sight.
const TURN_OF_VIEW: f32 = 0.55;
const FULL_LEAN_DEG: f32 = 2.5;

/// Where a frame is seen from.
pub(super) struct Shot {
    pub(super) origin: DVec3,
    /// Measured from the origin.
    pub(super) camera: Camera,
    /// Over the mean surface just there.
    pub(super) eye_height_m: f32,
}

#[derive(Debug, Default)]
pub(super) struct Chase {
    across_m: f32,
    /// Over the water that the salmon is on, and how far waterfalls had raised that; `None` at first.
    height: Option<(f32, f64)>,
    /// From -1 to 1.
    steer: f32,
    /// 0 at cruising speed and 1 on boost.
    haste: f32,
    /// How much further down it looks than it does over a salmon on the surface.
    dip: f32,
}

impl Chase {
    /// "Across" is now measured from further right.
    pub(super) fn shift(&mut self, by_m: f32) {
        self.across_m -= by_m;
    }

    pub(super) fn follow(
        &mut self,
        run: &Run,
        salmon: &Motion,
        extent: Extent,
        calm: bool,
        step_s: f32,
    ) -> Shot {
        let liveliness = if calm { 0.0 } else { 1.0 };
        let haste = liveliness * (salmon.speed_m_s() - CRUISE_M_S) / (BOOST_M_S - CRUISE_M_S);
        self.haste = self.haste.lerp(haste.clamp(-0.4, 1.2), closed(3.0, step_s));
        let steer = liveliness * (salmon.drift_m_s / STEER_M_S).clamp(-1.0, 1.0);
        self.steer = self.steer.lerp(steer, closed(2.2, step_s));
        self.across_m = self.across_m.lerp(salmon.spot.across_m, closed(16.0, step_s));

        let size = extent.as_vec2().max(Vec2::ONE);
        let aspect = size.x / size.y;
        // Upright, the width is what must be kept; on its side, the height.
        let tan_x = (0.6 * aspect).clamp(0.55, 1.25).min(1.4 * aspect) * (1.0 + 0.12 * self.haste);
        let tan_half_fov = Vec2::new(tan_x, tan_x / aspect);
        let turn = self.steer * FULL_TURN_DEG.to_radians().min(TURN_OF_VIEW * tan_x.atan());

        // It swings round the salmon, and aims by the river's slope and not by its steps.
        let course = run.here().segment.course();
        let behind_m = BEHIND_M + 0.4 * self.haste;
        let eye_m = salmon.spot.along_m - f64::from(behind_m * turn.cos());
        let edges = course.edges_m(eye_m, self.across_m);
        let swung_m = self.across_m - behind_m * turn.sin();
        let across_m =
            swung_m.clamp(edges.left_m.min(self.across_m), edges.right_m.max(self.across_m));
        let at = |along_m| {
            run.point(Spot { along_m, across_m, height_m: -course.stepped_m(along_m) as f32 })
        };
        let ahead = (at(salmon.spot.along_m + LOOK_AHEAD_M) - at(eye_m)).as_vec3().normalize();
        let eye_height_m = self.climb(run, salmon, eye_m, step_s);
        let eye = run.point(Spot { along_m: eye_m, across_m, height_m: eye_height_m });

        // The salmon sits a little over half way down from the middle. An upright screen has height
        // to spare, and shares it between sky and water.
        let dip = ((ABOVE_M / BEHIND_M).atan() - (0.56 * tan_half_fov.y).atan()).max(0.11);
        let rotation = Quat::from_euler(
            EulerRot::YXZ,
            (-ahead.x).atan2(-ahead.z) - turn,
            ahead.y.asin() - dip - self.dip,
            -FULL_LEAN_DEG.to_radians() * self.steer,
        );
        let origin = eye.round();
        Shot {
            origin,
            camera: Camera { eye: (eye - origin).as_vec3(), rotation, tan_half_fov },
            eye_height_m,
        }
    }

    /// Returns the eye's height over the water at `eye_m`, which a waterfall can make another pool.
    fn climb(&mut self, run: &Run, salmon: &Motion, eye_m: f64, step_s: f32) -> f32 {
        let (course, salmon_m) = (run.here().segment.course(), salmon.spot.height_m);
        let (wanted_m, dip) = if salmon_m < -0.9 {
            ((salmon_m + DIVED_ABOVE_M).min(-UNDER_SURFACE_M), -0.08)
        } else {
            let lag_m = (LAG.0 * salmon_m).min(LAG.1);
            (salmon_m + ABOVE_M - lag_m, ((salmon_m - 6.0) / 40.0).clamp(0.0, 0.3))
        };
        self.dip = self.dip.lerp(dip, closed(5.0, step_s));
        let pool_m = course.stepped_m(salmon.spot.along_m);
        // A new stage counts its steps from nothing.
        let last = self.height.map(|(height_m, last_m)| {
            height_m - if salmon.spot.along_m < 100.0 { 0.0 } else { (pool_m - last_m) as f32 }
        });
        let height_m = last.map_or(wanted_m, |last_m| last_m.lerp(wanted_m, closed(14.0, step_s)));
        self.height = Some((height_m, pool_m));
        match (pool_m - course.stepped_m(eye_m)) as f32 {
            drop_m @ ..0.0 => (height_m + drop_m).max(UNDER_SURFACE_M),
            rise_m => height_m + rise_m,
        }
    }
}
