//! Follows the fish from behind, and keeps out of walls.
//!
//! It never turns about the upright, so that up the screen is always along the room. To see past
//! something it rises or stoops, and only then comes closer.

use glam::{FloatExt, Quat, Vec2, Vec3, vec3};
use sockeye_breakout::{Escape, FishState, Footing};
use sockeye_draw::{Camera, Extent};

use super::{SCALE, scaled, trimmings};
use crate::effects::closed;

/// How far it looks down, in radians, from the best liked on.
const PITCHES: [f32; 8] = [0.53, 0.78, 1.04, 1.3, 0.28, LOWEST_PITCH, 1.56, 1.8];
const LOWEST_PITCH: f32 = 0.06;
/// A pitch is chosen only if one that is this much lower would do too, so that it has time to move.
const PITCH_MARGIN: f32 = 0.12;
/// It is chosen for where the fish will be by then, as well as for where it is.
const FORESIGHT_S: f32 = 0.3;
/// The tangent of half the view across an upright screen, and across a wide one.
const LENS: (f32, f32) = (0.5, 1.0);
/// The fish is at least this far below the middle of the picture, in radians, which shows more of the way on.
const LEAD: f32 = 0.18;
/// Its pitch and its distance once the fish is free.
const FAREWELL: (f32, f32) = (0.2, 4.4);

#[derive(Debug, Default)]
pub(super) struct Follower {
    /// What it turns about. `None` before the first frame.
    pivot: Option<Vec3>,
    /// The height of what the fish last stood on or swam in.
    floor_m: f32,
    pitch: f32,
    lead: f32,
    distance_m: f32,
}

impl Follower {
    pub(super) fn follow(
        &mut self,
        escape: &Escape,
        fish: &FishState,
        (extent, calm): (Extent, bool),
        step_s: f32,
    ) -> Camera {
        let size = extent.as_vec2().max(Vec2::ONE);
        let tan_half_fov = (0.5 * size.x / size.y).clamp(LENS.0, LENS.1) * size / size.x;
        // After a cut it is in place at once.
        let step_s = if self.pivot.is_some() { step_s } else { f32::INFINITY };
        let pivot = self.follow_pivot(escape, fish, step_s);

        let is_free = escape.since_escape().is_some();
        let usual_m = if calm { 2.5 } else { 1.25 + 1.8 * fish.length_m };
        let (pitch, wanted_m) =
            if is_free { FAREWELL } else { (best_pitch(escape, pivot, fish, usual_m), usual_m) };
        let haste = if is_free { 0.25 } else { 1.0 };
        self.pitch = self
            .pitch
            .lerp(pitch, closed(haste * if pitch > self.pitch { 7.0 } else { 2.5 }, step_s));
        self.distance_m = self.distance_m.lerp(wanted_m, closed(haste * 3.5, step_s));
        let back = behind(self.pitch);
        self.distance_m *= escape.sight(pivot.into(), (pivot + back * self.distance_m).into());

        // To the corners of the near plane.
        let clearance_m = 1.05 * Camera::NEAR_M / SCALE * tan_half_fov.extend(1.0).length();
        let eye = pivot + back * (self.distance_m - 0.02).max(0.0);
        let eye = Vec3::from(escape.pushed_clear(eye.into(), clearance_m));
        let to = pivot - eye;
        let down = (-to.y).atan2(-to.z).clamp(-0.6, 2.2);

        // At rest it looks up, if that will show the next water.
        let (half_view, to_goal) =
            (tan_half_fov.y.atan(), trimmings::goal(escape).map(|at| at - eye));
        let to_goal = to_goal.filter(|_| fish.footing.water().is_some());
        let lead = to_goal.map_or(0.0, |to| (to.y + 0.3).atan2(-to.z) + down - 0.9 * half_view);
        self.lead = self.lead.lerp(lead.min(0.72 * half_view).max(LEAD), closed(3.0, step_s));
        Camera { eye: scaled(eye), rotation: Quat::from_rotation_x(self.lead - down), tan_half_fov }
    }

    /// It rides only part of a jump, so that the landing stays in the picture.
    fn follow_pivot(&mut self, escape: &Escape, fish: &FishState, step_s: f32) -> Vec3 {
        let at = Vec3::from(fish.placement.at);
        if fish.footing != Footing::Air || at.y < self.floor_m || self.pivot.is_none() {
            self.floor_m = at.y;
        }
        // It gets up to a ledge before the fish lands on it.
        let ahead = at + Vec3::from(fish.velocity).with_y(0.0) * FORESIGHT_S;
        self.floor_m = self.floor_m.max(escape.floor_under(ahead.into()).unwrap_or(f32::MIN));
        let goal = at.with_y(self.floor_m.lerp(at.y, 0.6) + 0.2);
        let last = self.pivot.unwrap_or(goal);
        let shares = Vec3::from(
            [9.0, if goal.y < last.y { 9.0 } else { 5.0 }, 12.0].map(|rate| closed(rate, step_s)),
        );
        let pivot = last + (goal - last) * shares;
        // It trails the fish, which may have gone round a corner or under something.
        let share = escape.sight(at.into(), pivot.into());
        *self.pivot.insert(if share < 1.0 { at.lerp(pivot, 0.8 * share) } else { pivot })
    }
}

fn behind(pitch: f32) -> Vec3 {
    vec3(0.0, pitch.sin(), pitch.cos())
}

fn best_pitch(escape: &Escape, pivot: Vec3, fish: &FishState, distance_m: f32) -> f32 {
    let sight = |from: Vec3, to: Vec3| escape.sight(from.into(), to.into());
    let heading = Vec3::from(fish.velocity).with_y(fish.velocity[1].min(0.0)) * FORESIGHT_S;
    let soon = pivot + 0.9 * heading * sight(pivot, pivot + heading);
    let belly = Vec3::from(fish.placement.at) - 0.6 * fish.radius_m * Vec3::Y;
    let worth = |(rank, &pitch): (usize, &f32)| {
        let eye = |from: Vec3, pitch: f32| from + behind(pitch) * distance_m;
        let lower = (pitch - PITCH_MARGIN).max(LOWEST_PITCH);
        let now = sight(belly, eye(pivot, lower)).min(sight(pivot, eye(pivot, pitch)));
        let clear = now.min(0.85) + 0.5 * now.min(sight(soon, eye(soon, pitch))).min(0.85);
        (clear - 0.05 * rank as f32, pitch)
    };
    let best = PITCHES.iter().enumerate().map(worth).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(PITCHES[0], |(_, pitch)| pitch)
}
