use anyhow::Result;
use sockeye_app::{
    FrameCap, FrameCost, FrameInput, Heat, Monitor, Pace, Quality, RenderScale, TimedInput,
};
use sockeye_audio::{MixerHandle, PlaybackClock};
use sockeye_draw::{Extent, Feedback, Frame, Load};
use sockeye_game::{Game, Setup, Streaming};
use sockeye_renderer::{Config, Renderer};
use sockeye_time::HostTime;

use crate::governor::Governor;

/// The most mesh that a metre of any stage takes.
const MESH_BYTES_PER_M: f32 = 1300.0;

/// How much of a frame the renderer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// All of it.
    Picture,
    /// All but the interface.
    Scene,
    /// Its transfers alone, to skip ahead.
    UploadsOnly,
}

/// The game joined to its renderer. Every host and benchmark runs this same frame.
pub struct Engine {
    /// The game.
    pub game: Game,
    /// With none, frames are described and not drawn.
    pub renderer: Option<Renderer>,
    /// With none, the game keeps the host's time.
    pub ear: Option<PlaybackClock>,
    /// What the host knows of its screen.
    pub monitor: Monitor,
    /// The quality that the renderer's scene is sized for.
    quality: Quality,
    /// There is one only while a window is governed.
    governor: Option<Governor>,
    frame: Frame,
    load: Load,
}

impl Engine {
    /// Starts the game.
    pub fn new(setup: Setup, renderer: Option<Renderer>) -> Result<Self> {
        let (ear, monitor, governor, frame, load) = Default::default();
        let game = Game::new(setup)?;
        let quality = game.settings().quality;
        let mut engine =
            Self { game, renderer: None, ear, monitor, quality, governor, frame, load };
        renderer.into_iter().for_each(|renderer| engine.draw_with(renderer));
        Ok(engine)
    }

    /// Gives it a renderer. It must come before the first frame, whose uploads would be lost.
    pub fn draw_with(&mut self, renderer: Renderer) {
        self.game.name_graphics(renderer.device_name(), renderer.driver_name());
        self.renderer = Some(renderer);
    }

    /// Plays through a sound device, and keeps its time.
    pub fn connect_sound(&mut self, remote: MixerHandle, ear: PlaybackClock) {
        self.game.connect_sound(remote);
        self.ear = Some(ear);
    }

    /// The renderer that `setup` needs. If it leaves the quality to the settings, a host sets
    /// [`Config::scene_short_side`] from those.
    pub fn renderer_config(setup: &Setup) -> Config {
        let scene_short_side = setup.quality.unwrap_or_default().scene_short_side();
        let mut config = Config { scene_short_side, ..Config::default() };
        if setup.streaming == Streaming::Blocking {
            let length_m = setup.first.stage().course.length_m.get();
            config.mesh_pool_bytes += (2.0 * length_m * MESH_BYTES_PER_M) as u64;
        }
        config
    }

    /// Runs one frame.
    pub fn step(
        &mut self,
        now: HostTime,
        extent: Extent,
        inputs: &[TimedInput],
        output: Output,
    ) -> Result<Feedback> {
        let heard = self.ear.as_mut().and_then(|ear| {
            ear.set_delay(self.game.audio_delay());
            ear.status(now)
        });
        let moment = FrameInput { now, heard, extent, monitor: self.monitor, inputs };
        self.game.update(moment, &mut self.frame)?;
        let quality = self.game.requests().quality;
        if std::mem::replace(&mut self.quality, quality) != quality
            && let Some(renderer) = &mut self.renderer
        {
            renderer.set_scene_short_side(quality.scene_short_side());
        }
        if output == Output::Scene {
            self.frame.overlay.clear();
        }
        self.load = self.frame.load();
        let feedback = match (&mut self.renderer, output) {
            (Some(renderer), Output::Picture | Output::Scene) => renderer.render(&self.frame)?,
            (Some(renderer), Output::UploadsOnly) => renderer.upload(&self.frame)?,
            (None, _) => Feedback::without_gpu(&self.frame),
        };
        feedback.acknowledge(&mut self.frame);
        self.game.end_frame(&feedback);
        sockeye_profile::frame_mark();
        Ok(feedback)
    }

    /// Takes in what a frame cost, and sets how much the next may draw. Only a host with a window
    /// calls it, so that pictures and benchmarks never depend on the machine's speed.
    pub(crate) fn govern(&mut self, cost: FrameCost, heat: Heat, screen_hz: f32) {
        self.note_frame(cost, heat, screen_hz);
        let requests = self.game.requests();
        let picture = match requests.governed {
            Some(quality) => {
                let fresh = || Governor::new(quality, requests.frame_cap, screen_hz);
                let governor = self.governor.get_or_insert_with(fresh);
                governor.ask_for(quality, requests.frame_cap, screen_hz);
                // An idle menu's frames are slow by choice.
                if !requests.is_idle {
                    governor.note(cost, heat);
                }
                governor.allowance().picture
            }
            None => {
                self.governor = None;
                RenderScale::full(requests.quality)
            }
        };
        self.game.govern(picture);
        let refreshes = self.frame_cap().refreshes(screen_hz);
        if let Some(renderer) = &mut self.renderer {
            renderer.limit_scene(Some(picture.scene_short_side(requests.quality)));
            renderer.show_frames_for(refreshes, screen_hz);
        }
    }

    /// Tells the game what a frame cost, for its graph and its test. A `FrameLoop` does this itself.
    pub fn note_frame(&mut self, cost: FrameCost, heat: Heat, screen_hz: f32) {
        let allowed = self.governor.as_ref().map(|governor| governor.allowance().picture);
        let picture = allowed.unwrap_or(RenderScale::full(self.quality));
        let (frame_cap, sound_latency) =
            (self.frame_cap(), self.ear.as_ref().and_then(PlaybackClock::latency));
        self.game.note_frame(Pace { cost, heat, screen_hz, picture, frame_cap, sound_latency });
    }

    /// The most frames a second, by the player's choice and the governor's. An idle menu has the
    /// fewest, to spare the battery.
    pub(crate) fn frame_cap(&self) -> FrameCap {
        let requests = self.game.requests();
        let allowed = self.governor.as_ref().map(|governor| governor.allowance().frame_cap);
        if requests.is_idle { FrameCap::Thirty } else { allowed.unwrap_or(requests.frame_cap) }
    }

    /// What the last frame asked of the GPU.
    pub fn load(&self) -> Load {
        self.load
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use sockeye_app::Key;
    use sockeye_game::Screen;
    use sockeye_stages::{Direction, Leg, Map};

    use super::*;
    use crate::Offscreen;

    /// Runs light frames at the cap's pace, as a window would, and returns the cap that it ends on.
    fn cap_after(game: &mut Offscreen, seconds: u64) -> FrameCap {
        let (mut left, work) = (Duration::from_secs(seconds), Duration::from_millis(1));
        while !left.is_zero() {
            let interval = Offscreen::FRAME * game.engine.frame_cap().refreshes(60.0);
            game.step(interval, Output::Picture).unwrap();
            game.engine.govern(FrameCost { interval, work, gpu: None }, Heat::Cool, 60.0);
            left = left.saturating_sub(interval);
        }
        game.engine.frame_cap()
    }

    fn game_at(screen: Screen) -> Offscreen {
        let map = Map::built_in();
        let first = Leg::new(map.stages()[0].clone(), Direction::Up);
        let setup = Setup { screen, quality: None, ..Setup::new(map, first) };
        Offscreen::undrawn(setup, Extent { width: 640, height: 360 }).unwrap()
    }

    #[test]
    fn a_menu_left_alone_slows_down_until_a_key_and_loses_no_quality_for_it() {
        let mut game = game_at(Screen::Title);
        assert_eq!(cap_after(&mut game, 9), FrameCap::Sixty);
        let allowance = |game: &Offscreen| game.engine.governor.as_ref().unwrap().allowance();
        let before = allowance(&game);
        assert_eq!(cap_after(&mut game, 5), FrameCap::Thirty);
        game.tap(Key::ArrowDown);
        assert_eq!(cap_after(&mut game, 1), FrameCap::Sixty);
        assert_eq!(allowance(&game), before);
    }

    #[test]
    fn a_race_with_no_input_keeps_its_pace() {
        assert_eq!(cap_after(&mut game_at(Screen::Race), 12), FrameCap::Sixty);
    }
}
