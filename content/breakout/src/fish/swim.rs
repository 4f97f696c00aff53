//! In the water.

use rapier3d::prelude::*;
use sockeye_stages::fish_farm::{Level, ThingId};

use super::Fish;
use crate::{TICK_S, approach};

const TURN_RAD_S: f32 = 9.0;
/// The share of its speed that each radian of a sharp turn costs.
const TURN_COST: f32 = 0.55;
/// A turn that wants less than this much is not sharp.
const GENTLE_RAD: f32 = 0.5;
/// With nothing held it glides to rest at this share of its acceleration.
const GLIDE: f32 = 0.55;
const SIDESLIP_FADE_PER_S: f32 = 7.0;
/// The spring that floats it, in radians a second, and the share of critical damping.
const BOB: (f32, f32) = (13.0, 0.75);
/// How fast small water draws it to the middle, for each metre that it is off.
const CENTRING_PER_S: f32 = 12.0;

impl Fish {
    pub(super) fn swim(
        &mut self,
        level: &Level,
        water: ThingId,
        way: Vector,
        body: &mut RigidBody,
    ) {
        let Some(pool) = level.pool(water) else { return };
        body.set_gravity_scale(0.0, false);
        self.carried = Vector::NEG_Z * level.thing(water).flow_m_s.get();
        let own = (body.linvel() - self.carried).with_y(0.0);
        let mut speed_m_s = own.dot(self.heading);
        let sideslip = (own - self.heading * speed_m_s) * (1.0 - SIDESLIP_FADE_PER_S * TICK_S);

        if way != Vector::ZERO {
            let off = libm::atan2f(self.heading.cross(way).y, self.heading.dot(way));
            let turn = approach(0.0, off, TURN_RAD_S * TICK_S);
            self.heading = (Rotation::from_rotation_y(turn) * self.heading).normalize();
            if off.abs() > GENTLE_RAD {
                speed_m_s *= 1.0 - TURN_COST * turn.abs();
            }
        }
        // It gathers no speed until it faces the way.
        let pace = self.build.water;
        let (goal_m_s, facing) =
            (pace.top_m_s * way.length(), way.normalize_or_zero().dot(self.heading));
        let effort = if goal_m_s > speed_m_s.max(0.0) { facing.max(0.0) } else { GLIDE };
        speed_m_s = approach(speed_m_s, goal_m_s, pace.m_s2 * effort * TICK_S);

        let ((rate, damping), rise_m_s) = (BOB, body.linvel().y);
        let lift = rate * rate * (pool.surface[1] - body.translation().y)
            - 2.0 * damping * rate * rise_m_s;
        let velocity = self.heading * speed_m_s + sideslip + self.carried;
        body.set_linvel(velocity.with_y(rise_m_s + lift * TICK_S), false);

        let upright = Rotation::from_rotation_y(libm::atan2f(-self.heading.x, -self.heading.z));
        let error = upright * body.rotation().inverse();
        let error = if error.w < 0.0 { -error } else { error };
        body.set_angvel((error.to_scaled_axis() * 22.0).clamp_length_max(14.0), false);
    }

    /// In small water it can do nothing but jump.
    pub(super) fn sit(&mut self, level: &Level, water: ThingId, body: &mut RigidBody) {
        let Some(pool) = level.pool(water) else { return };
        body.set_gravity_scale(1.0, false);
        self.carried = Vector::ZERO;
        let inward = (Vector::from(pool.surface) - body.translation()).with_y(0.0) * CENTRING_PER_S;
        body.set_linvel(inward.clamp_length_max(3.0).with_y(body.linvel().y), false);
        self.roll(Vector::ZERO, Vector::ZERO, body);
    }
}
