//! Turns the run into a picture. Nothing here feeds back into the rules.

mod camera;
mod exhibit;
mod export;
mod films;
mod gait;
mod ghost;
mod hero;
mod immersion;
mod life;
mod motes;
mod motion;
mod orbit;
mod pieces;
mod plant;
mod scenery;
mod spray;
mod wake;
mod weather;

use std::io;

use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use sockeye_audio::SongTime;
use sockeye_draw::{Atmosphere, Camera, Extent, Frame, Frustum, Sphere};
use sockeye_jobs::FrameLane;
use sockeye_profile::zone;
use sockeye_rules::{Event, Playback};

use self::camera::{Chase, Shot};
pub(crate) use self::exhibit::{backdrop, exhibit};
pub use self::export::export_stage;
pub(crate) use self::films::shoot;
use self::hero::Hero;
use self::life::{Life, Surroundings};
use self::motes::Motes;
use self::motion::Motion;
use self::orbit::Orbit;
pub(crate) use self::orbit::Viewpoint;
use self::plant::Plant;
use self::scenery::Scenery;
use self::spray::Spray;
use self::weather::Weather;
pub(crate) use self::weather::wanted_view_m;
use crate::lab::Waters;
use crate::run::Run;
use crate::stream::{CommonModels, Streamer};
use crate::{Setup, Sightings};
use sockeye_app::Quality;

/// What has sunk this far below where the eye is level with is behind the nearer ground or water.
const SUNK_M: f32 = 10.0;
/// Further off than this, the ghost is too small to point out.
const GHOST_SEEN_M: f32 = 120.0;

/// What one frame can see.
#[derive(Clone, Copy)]
struct View {
    /// The point in the world that the frame is measured from. It is in whole metres, so chunks
    /// stay on their common grid, and near the eye, so single precision will do.
    origin: DVec3,
    frustum: Frustum,
    atmosphere: Atmosphere,
}

impl View {
    fn local(&self, world: DVec3) -> Vec3 {
        (world - self.origin).as_vec3()
    }

    /// How far off `bounds` is, if any of it may show.
    fn sees(&self, bounds: Sphere) -> Option<f32> {
        // Far things are drawn lower than they are, which can bring them into view from above.
        let distance_m = self.frustum.sees(Sphere { radius: bounds.radius + 1.0, ..bounds })?;
        let sink_m = self.atmosphere.sink_m(distance_m - bounds.radius);
        (sink_m < SUNK_M || bounds.centre.y + bounds.radius - sink_m > -2.0 * SUNK_M)
            .then_some(distance_m)
    }
}

/// What a scene depends on besides the run.
#[derive(Clone, Copy)]
pub(crate) struct Staging<'a> {
    pub(crate) extent: Extent,
    /// The horizon is no further off than this.
    pub(crate) reach_m: f32,
    pub(crate) quality: Quality,
    /// Whether the camera should swing and zoom as little as it can.
    pub(crate) calm: bool,
    pub(crate) ghost: Option<&'a Playback>,
    pub(crate) waters: &'a Waters,
    /// The water lab's camera, in place of the chase.
    pub(crate) viewpoint: Option<Viewpoint>,
}

/// Where things are, as shares of the screen from its top left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OnScreen {
    pub(crate) salmon: Vec2,
    pub(crate) ghost: Option<Vec2>,
}

pub(crate) struct Scene {
    lane: FrameLane,
    drawn_at: SongTime,
    /// When the countdown began that all here has followed from.
    cut_at: SongTime,
    motion: Motion,
    chase: Chase,
    orbit: Orbit,
    hero: Hero,
    spray: Spray,
    motes: Motes,
    life: Life,
    weather: Weather,
    scenery: Scenery,
    pub(crate) plant: Plant,
}

impl Scene {
    pub(crate) fn new(setup: &Setup) -> io::Result<Self> {
        Ok(Self {
            lane: FrameLane::new(setup.frame_helpers)?,
            drawn_at: SongTime::default(),
            cut_at: SongTime::default(),
            motion: Motion::default(),
            chase: Chase::default(),
            orbit: Orbit::default(),
            hero: Hero::default(),
            spray: Spray::default(),
            motes: Motes::default(),
            life: Life::default(),
            weather: Weather::default(),
            scenery: Scenery::new(),
            plant: Plant::default(),
        })
    }

    /// Answers something that has just happened in the rules.
    pub(crate) fn notice(&mut self, event: Event) {
        if let Event::Chose { shift_m, .. } = event {
            self.motion.spot.across_m -= shift_m;
            self.chase.shift(shift_m);
            self.orbit.shift(shift_m);
            self.life.shift(shift_m);
        }
        self.hero.notice(event);
        self.life.notice(event);
        self.spray.notice(event, &self.motion);
    }

    pub(crate) fn sightings(&self) -> Sightings {
        self.life.sightings
    }

    pub(crate) fn has_golden_trout(&self) -> bool {
        self.life.golden.has_joined
    }

    pub(crate) fn set_golden_trout(&mut self, has_joined: bool) {
        self.life.golden.has_joined = has_joined;
    }

    /// Describes the scene.
    pub(crate) fn compose(
        &mut self,
        run: &Run,
        streamer: &Streamer,
        common: CommonModels,
        Staging { extent, reach_m, quality, calm, ghost, waters, viewpoint }: Staging,
        frame: &mut Frame,
    ) -> Option<OnScreen> {
        zone!("scene");
        let salmon = streamer.salmon(run)?;
        let counted_from = SongTime(run.now().0 - run.since_countdown());
        if std::mem::replace(&mut self.cut_at, counted_from) != counted_from {
            self.cut(run);
        }
        let step_s = run.now().since(self.drawn_at).as_secs_f32();
        self.drawn_at = run.now();
        let is_resting = viewpoint.is_some_and(|viewpoint| viewpoint.is_resting);
        if is_resting {
            self.motion.rest(run, step_s);
        } else {
            self.motion.follow(run, step_s);
        }
        let (Shot { origin, camera, eye_height_m }, kept_m) = match viewpoint {
            Some(viewpoint) => self.orbit.follow(run, (&self.motion, viewpoint), extent, step_s),
            None => (self.chase.follow(run, &self.motion, extent, calm, step_s), reach_m),
        };
        let ambience =
            self.weather.follow((run, waters), origin, eye_height_m, reach_m.min(kept_m), step_s);
        (frame.camera, frame.atmosphere, frame.water) =
            (camera, ambience.atmosphere, ambience.water);

        let frustum = Frustum::new(&camera, frame.atmosphere.view_m);
        let view = View { origin, frustum, atmosphere: frame.atmosphere };
        // Near things go first, so that the depth test spares the GPU what they hide.
        self.hero.draw(run, &self.motion, &view, (common, salmon), step_s, frame);
        // These go by the salmon's speed, and it has none.
        if !is_resting {
            let around = Surroundings::new(run, &self.motion, &view, frame.water, step_s);
            let cast = (common, salmon, streamer.menagerie());
            self.life.draw(
                &around,
                self.hero.trick(),
                cast,
                (&mut self.lane, &mut self.spray),
                frame,
            );
            self.spray.age(step_s);
            self.spray.trail(&self.motion, step_s);
            self.spray.draw(&view, (common, ambience.spray), frame);
        }
        self.motes.draw(&self.motion, &view, common, step_s, frame);
        pieces::draw(run, streamer, &view, common, frame);
        let ghost = ghost.and_then(|best| ghost::draw(run, best, &view, salmon, frame));
        self.scenery.detail_reach = quality.detail_reach();
        self.scenery.draw(run, streamer, &view, &mut self.lane, frame);

        let seen = |point: Vec3| camera.rotation.conjugate() * (point - camera.eye);
        let on_screen = |seen: Vec3| on_screen(seen, &camera);
        Some(OnScreen {
            salmon: on_screen(seen(view.local(self.motion.position))),
            ghost: ghost
                .map(seen)
                .filter(|seen| (-GHOST_SEEN_M..-1.0).contains(&seen.z))
                .map(on_screen),
        })
    }

    /// Forgets all that moved smoothly up to now.
    fn cut(&mut self, run: &Run) {
        self.drawn_at = run.now();
        (self.motion, self.chase, self.hero, self.spray, self.motes, self.weather) =
            Default::default();
        self.orbit = Orbit::default();
        self.life.cut(run);
    }
}

/// Where a point in the camera's own axes is, as shares of the screen from its top left.
fn on_screen(seen: Vec3, camera: &Camera) -> Vec2 {
    0.5 + Vec2::new(0.5, -0.5) * seen.xy() / (-seen.z.min(-1.0) * camera.tan_half_fov)
}

/// The share of a gap that is closed in `step_s` at `rate` a second, whatever the frame rate.
fn closed(rate: f32, step_s: f32) -> f32 {
    1.0 - (-rate * step_s).exp()
}
