//! Out of the water: rolling, steering in the air, and jumping.

use rapier3d::prelude::*;
use sockeye_stages::fish_farm::Kind;

use super::{Fish, Footing, GRACE_TICKS};
use crate::{Event, TICK_RATE, TICK_S, approach};

/// The share of its acceleration that it has on ice.
const ICE_GRIP: f32 = 0.13;
/// How fast the speed cap moves between its land and air values, in metres a second each second.
const CAP_EASE_M_S2: f32 = 1.2;
/// How fast the speed of what it jumped from is lost in the air.
const CARRY_FADE_PER_S: f32 = 0.8;
/// How fast it swings its flank round, for each radian that it is off.
const SWING_PER_S: f32 = 14.0;
/// The most that it can change its swing by, in radians a second each second. A wall can beat it.
const SWING_RAD_S2: f32 = 130.0;
/// A jump sets off at no less than this share of the top speed, in the held direction.
const KICK: f32 = 0.8;
/// Lodged on nothing that counts as ground for this long, it can jump all the same.
const LODGED_TICKS: u32 = TICK_RATE / 4;

impl Fish {
    pub(super) fn flop(&mut self, way: Vector, body: &mut RigidBody) {
        body.set_gravity_scale(1.0, false);
        let (pace, grip) = match self.footing {
            Footing::Land(Kind::Ice) => (self.build.land, ICE_GRIP),
            Footing::Land(_) => (self.build.land, 1.0),
            _ => (self.build.air, 1.0),
        };
        let faded = self.carried * (1.0 - CARRY_FADE_PER_S * TICK_S);
        self.carried = self.ground.map_or(faded, |ground| ground.velocity);
        self.cap_m_s = match self.cap_m_s {
            0.0 => pace.top_m_s,
            cap_m_s => {
                // A change of size moves it as fast as the size itself.
                let (land, air) = (self.build.land.top_m_s, self.build.air.top_m_s);
                approach(cap_m_s, pace.top_m_s, CAP_EASE_M_S2 * TICK_S)
                    .clamp(land.min(air), land.max(air))
            }
        };

        let own = (body.linvel() - self.carried).with_y(0.0);
        let push = ((way * self.cap_m_s - own) / TICK_S).clamp_length_max(pace.m_s2 * grip);
        body.add_force(push * self.build.mass_kg, false);
        // On ice it spins as it would like to go, and not as it does.
        self.roll(way, if grip < 1.0 { way * self.cap_m_s } else { own }, body);
    }

    /// Turns its flank to `way`, and rolls as `speed` would roll it.
    pub(super) fn roll(&self, way: Vector, speed: Vector, body: &mut RigidBody) {
        let spine = *body.rotation() * Vector::Z;
        let across = way.cross(Vector::Y).try_normalize();
        let level = across.or(spine.with_y(0.0).try_normalize()).unwrap_or(Vector::X);
        let goal = if level.dot(spine) < 0.0 { -level } else { level };
        let swing = body.angvel().reject_from_normalized(spine);
        let change = spine.cross(goal) * SWING_PER_S - swing;
        let swing = swing + change.clamp_length_max(SWING_RAD_S2 * TICK_S);

        let rolling = Vector::Y.cross(speed).dot(spine) / self.build.radius_m;
        let (flank, back) = (*body.rotation() * Vector::X, *body.rotation() * Vector::Y);
        let spin = match self.footing {
            // A tumble, slow enough to be seen.
            Footing::Air => 0.4 * rolling,
            // At rest it keels over on to one side, as a fish does.
            _ if speed.length_squared() < 0.01 => 12.0 * back.y * flank.y.signum(),
            _ => rolling,
        };
        body.set_angvel(swing + spine * spin, false);
    }

    pub(super) fn jump(&mut self, way: Vector, body: &mut RigidBody, tell: &mut impl FnMut(Event)) {
        let is_wanted = self.intent.jump > 0 && self.death.is_none();
        self.intent.jump = self.intent.jump.saturating_sub(1);
        if body.linvel().length_squared() > 0.04 {
            self.since.moving = 0;
        }
        let has_footing = self.since.footing <= GRACE_TICKS || self.since.moving > LODGED_TICKS;
        if !is_wanted || !has_footing || self.since.jump <= GRACE_TICKS {
            return;
        }
        let mut own = (body.linvel() - self.carried).with_y(0.0);
        if let Some(toward) = way.try_normalize() {
            let along_m_s = own.dot(toward).max(KICK * way.length() * self.build.air.top_m_s);
            own = toward * along_m_s + 0.4 * own.reject_from_normalized(toward);
        }
        let lift_m_s = self.build.take_off_m_s + self.carried.y.max(0.0);
        body.set_linvel((own + self.carried).with_y(lift_m_s), false);
        body.set_gravity_scale(1.0, false);
        tell(Event::Jumped { from_water: self.footing.water().is_some() });
        (self.intent.jump, self.since.jump, self.since.moving) = (0, 0, 0);
        (self.footing, self.ground, self.since.footing) = (Footing::Air, None, TICK_RATE);
    }
}
