//! Turns the Breakout into a picture.
//!
//! The level is at the size of life, and is drawn [`SCALE`] times as large: the near plane, the foam
//! and the spray are all made for a river.

mod camera;
mod fish;
mod marks;
mod rooms;
mod trimmings;

use std::time::Duration;

use glam::{DVec3, Vec2, Vec3};
use sockeye_art::Ambience;
use sockeye_breakout::{Escape, Event, FishState, Footing};
use sockeye_draw::{Frame, Frustum, Instance};
use sockeye_profile::zone;
use sockeye_stages::fish_farm::Level;
use sockeye_stages::look::Wake;

use self::camera::Follower;
use self::fish::Fish;
use self::marks::Marks;
use super::spray::{Spray, Throw};
use super::weather::Weather;
use super::{Staging, View, closed, on_screen};
use crate::breakout::{AttemptId, Breakout};
use crate::stream::{Captives, CommonModels, Streamer};

const SCALE: f32 = 5.0;
/// The view is stretched by less than the level, so that the horizon stays within the depth buffer's reach.
const VIEW_SCALE: f32 = 2.5;
/// Indoors, what moves is lit from the lamps, and a little from behind the camera.
const TO_LAMPS: Vec3 = Vec3::new(0.25, 0.85, 0.46);

/// One frame of the Breakout, as it is put together.
struct Set<'a> {
    escape: &'a Escape,
    level: &'a Level,
    fish: FishState,
    /// How far through the last tick it is.
    share: f32,
    seconds: f32,
    step_s: f32,
    view: View,
    common: CommonModels<'a>,
    captives: Captives,
    frame: &'a mut Frame,
}

#[derive(Default)]
pub(crate) struct Plant {
    /// The attempt and the cut that all here has followed from.
    follows: Option<(AttemptId, Duration)>,
    drawn_at: Duration,
    follower: Follower,
    fish: Fish,
    marks: Marks,
    spray: Spray,
    weather: Weather,
    /// 0 under the lamps, and 1 under the sun.
    daylight: f32,
}

impl Plant {
    /// Answers something that has just happened in the rules.
    pub(crate) fn notice(&mut self, escape: &Escape, event: Event) {
        let fish = escape.fish(1.0);
        let (at, velocity) = (scaled(fish.placement.at), SCALE * Vec3::from(fish.velocity));
        self.fish.notice(event);
        let strength = match event {
            Event::Splashed { fall_m_s } => 0.7 + 0.2 * fall_m_s,
            Event::Jumped { from_water: true } => 0.9,
            Event::Landed { .. } | Event::Jumped { .. } | Event::Struck => {
                self.marks.slap(escape, &fish);
                return self.spray.throw(Throw::SHED, at.as_dvec3(), velocity);
            }
            Event::Reached(_) | Event::Escaped | Event::Grew | Event::Shrank => {
                return self.spray.throw(Throw::SPARKS, at.as_dvec3(), velocity);
            }
            _ => return,
        };
        if let Some(pool) = escape.level().pool(fish.last_water) {
            let surface = scaled(pool.surface);
            let (at, radius_m) = match pool.is_large {
                true => (at.with_y(surface.y), strength * (0.5 + fish.length_m)),
                false => (surface, 0.55 * SCALE * pool.half[0]),
            };
            self.spray.splash(at.as_dvec3(), 0.3 * velocity, radius_m);
        }
    }

    /// Describes the scene, and returns where the fish is on the screen.
    pub(crate) fn compose(
        &mut self,
        breakout: &Breakout,
        (streamer, common): (&Streamer, CommonModels),
        Staging { extent, calm, .. }: Staging,
        frame: &mut Frame,
    ) -> Option<Vec2> {
        zone!("scene");
        let (escape, captives, played) =
            (breakout.escape()?, streamer.captives()?, breakout.played());
        let (level, share) = (&**escape.level(), breakout.share());
        let sees_the_sun = breakout.rooms_near().take(3).any(|room| level.room(room).outdoors);
        let follows = Some((breakout.attempt()?, breakout.news.cut_at));
        if follows != self.follows {
            let daylight = f32::from(sees_the_sun);
            *self = Self { follows, drawn_at: played, daylight, ..Self::default() };
        }
        let step_s = (played - std::mem::replace(&mut self.drawn_at, played)).as_secs_f32();
        let fish = escape.fish(share);
        frame.camera = self.follower.follow(escape, &fish, (extent, calm), step_s);

        self.daylight += (f32::from(sees_the_sun) - self.daylight) * closed(1.0, step_s);
        let mut still = Ambience::new(&level.sky, &level.light, &level.water, &Wake::default());
        still.atmosphere.to_sun =
            TO_LAMPS.lerp(still.atmosphere.to_sun, self.daylight).normalize_or(Vec3::Y);
        still.atmosphere.view_m *= VIEW_SCALE;
        let ambience = self.weather.animate(still, DVec3::ZERO, SCALE, f32::INFINITY, step_s);
        (frame.atmosphere, frame.water) = (ambience.atmosphere, ambience.water);

        let (camera, atmosphere) = (frame.camera, frame.atmosphere);
        let view = View {
            origin: DVec3::ZERO,
            frustum: Frustum::new(&camera, atmosphere.view_m),
            atmosphere,
        };
        let seconds = played.as_secs_f32();
        let set =
            &mut Set { escape, level, fish, share, seconds, step_s, view, common, captives, frame };
        self.fish.draw(set, breakout.direction);
        rooms::draw(set, breakout.rooms_near().map(|room| (room, streamer.room(room))));
        trimmings::marker(set);
        self.marks.draw(set);
        if matches!(fish.footing, Footing::Swimming(_)) {
            fish::wake(set);
        }
        self.spray.age(step_s);
        self.spray.draw(&view, (common, ambience.spray), frame);
        Some(on_screen(
            camera.rotation.conjugate() * (scaled(fish.placement.at) - camera.eye),
            &camera,
        ))
    }
}

/// A point of the level, in the picture.
fn scaled(point: impl Into<Vec3>) -> Vec3 {
    SCALE * point.into()
}

/// A mesh that is at the size of life, put at a point of the level.
fn life_size(point: impl Into<Vec3>) -> Instance {
    Instance { scale: Vec3::splat(SCALE), ..Instance::at(scaled(point)) }
}
