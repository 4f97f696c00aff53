use anyhow::{Error, Result};
use sockeye_app::{
    App, FrameCap, FrameCost, FrameInput, Heat, HostEvent, Monitor, Pace, Quality, RenderScale,
    RenderSetup, Startup, TimedInput,
};
use sockeye_audio::{MixerHandle, PlaybackClock};
use sockeye_draw::{Extent, Feedback, Frame, Load};
use sockeye_renderer::{Config, Renderer};
use sockeye_time::HostTime;

use crate::governor::Governor;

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

/// The renderer that an app has declared, with its scene sized for `quality`.
pub fn renderer_config(setup: RenderSetup, quality: Quality) -> Config {
    let RenderSetup { materials, mesh_pool_bytes } = setup;
    Config {
        materials,
        mesh_pool_bytes,
        scene_short_side: quality.scene_short_side(),
        ..Config::default()
    }
}

/// An app joined to its renderer. Every host and benchmark runs this same frame.
pub struct Engine<A> {
    /// The app.
    pub app: A,
    /// With none, frames are described and not drawn.
    pub renderer: Option<Renderer>,
    /// What the host knows of its screen.
    pub monitor: Monitor,
    /// With none, the app keeps the host's time.
    playback_clock: Option<PlaybackClock>,
    render_setup: RenderSetup,
    /// The quality that the renderer's scene is sized for.
    quality: Quality,
    /// There is one only while a window is governed.
    governor: Option<Governor>,
    frame: Frame,
    load: Load,
}

impl<A: App> Engine<A> {
    /// Starts the app, with no renderer and no sound yet.
    pub fn new(options: A::Options, startup: Startup) -> Result<Self> {
        let (renderer, monitor, playback_clock, governor, frame, load) = Default::default();
        let render_setup = A::render_setup(&options);
        let app = A::new(options, startup).map_err(Error::from_boxed)?;
        let quality = app.requests().quality;
        Ok(Self {
            app,
            renderer,
            monitor,
            playback_clock,
            render_setup,
            quality,
            governor,
            frame,
            load,
        })
    }

    /// The renderer that the app needs.
    pub fn renderer_config(&self) -> Config {
        renderer_config(self.render_setup, self.quality)
    }

    /// Gives it a renderer. It must come before the first frame, whose uploads would be lost.
    pub fn draw_with(&mut self, renderer: Renderer) {
        let (gpu, driver) = (renderer.device_name(), renderer.driver_name());
        self.app.handle_event(HostEvent::Graphics { gpu, driver });
        self.renderer = Some(renderer);
    }

    /// Plays through a sound device, and keeps its time.
    pub fn connect_sound(&mut self, mixer: MixerHandle, playback_clock: PlaybackClock) {
        self.app.connect_sound(mixer);
        self.playback_clock = Some(playback_clock);
    }

    /// Runs one frame.
    pub fn step(
        &mut self,
        now: HostTime,
        extent: Extent,
        inputs: &[TimedInput],
        output: Output,
    ) -> Result<Feedback> {
        let heard = self.playback_clock.as_mut().and_then(|clock| {
            clock.set_delay(self.app.audio_delay());
            clock.status(now)
        });
        let input = FrameInput { now, heard, extent, monitor: self.monitor, inputs };
        self.app.update(input, &mut self.frame.transfers).map_err(Error::from_boxed)?;
        self.frame.clear();
        self.app.draw(&mut self.frame);
        let quality = self.app.requests().quality;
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
        self.app.end_frame(&feedback);
        sockeye_profile::frame_mark();
        Ok(feedback)
    }

    /// Takes in what a frame cost, and sets how much the next may draw. Only a host with a window
    /// calls it, so that pictures and benchmarks never depend on the machine's speed.
    pub(crate) fn govern(&mut self, cost: FrameCost, heat: Heat, screen_hz: f32) {
        self.note_frame(cost, heat, screen_hz);
        let requests = self.app.requests();
        let render_scale = if requests.is_governed {
            let fresh = || Governor::new(requests.quality, requests.frame_cap, screen_hz);
            let governor = self.governor.get_or_insert_with(fresh);
            governor.ask_for(requests.quality, requests.frame_cap, screen_hz);
            // An idle menu's frames are slow by choice.
            if !requests.is_idle {
                governor.note(cost, heat);
            }
            governor.limits().render_scale
        } else {
            self.governor = None;
            RenderScale::full(requests.quality)
        };
        self.app.handle_event(HostEvent::RenderScale(render_scale));
        let refreshes = self.frame_cap().refreshes(screen_hz);
        if let Some(renderer) = &mut self.renderer {
            renderer.limit_scene(Some(render_scale.scene_short_side(requests.quality)));
            renderer.show_frames_for(refreshes, screen_hz);
        }
    }

    /// Tells the app what a frame cost. A [`FrameLoop`](crate::FrameLoop) does this itself.
    pub fn note_frame(&mut self, cost: FrameCost, heat: Heat, screen_hz: f32) {
        let allowed = self.governor.as_ref().map(|governor| governor.limits().render_scale);
        let render_scale = allowed.unwrap_or(RenderScale::full(self.quality));
        let frame_cap = self.frame_cap();
        let sound_latency = self.playback_clock.as_ref().and_then(PlaybackClock::latency);
        let pace = Pace { cost, heat, screen_hz, render_scale, frame_cap, sound_latency };
        self.app.handle_event(HostEvent::Pace(pace));
    }

    /// The most frames a second, by the player's choice and the governor's. An idle menu has the
    /// fewest, to spare the battery.
    pub(crate) fn frame_cap(&self) -> FrameCap {
        let requests = self.app.requests();
        let allowed = self.governor.as_ref().map(|governor| governor.limits().frame_cap);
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

    use super::*;
    use crate::FRAME;
    use crate::test_app::TestApp;

    fn on_high_quality() -> Engine<TestApp> {
        let mut engine = Engine::<TestApp>::new((), Startup::default()).unwrap();
        engine.app.requests.quality = Quality::High;
        engine
    }

    /// Runs frames of this much `work` at the cap's pace, as a window would, and returns the cap and
    /// the scale that it ends on.
    fn after(
        engine: &mut Engine<TestApp>,
        seconds: u64,
        work: Duration,
    ) -> (FrameCap, RenderScale) {
        let mut left = Duration::from_secs(seconds);
        while !left.is_zero() {
            let interval = work.max(FRAME * engine.frame_cap().refreshes(60.0));
            engine.govern(FrameCost { interval, work, gpu: None }, Heat::Cool, 60.0);
            left = left.saturating_sub(interval);
        }
        (engine.frame_cap(), engine.app.render_scale.unwrap())
    }

    #[test]
    fn an_idle_app_slows_down_until_it_stirs_and_loses_no_quality_for_it() {
        let (mut engine, full) = (on_high_quality(), RenderScale::full(Quality::High));
        for (is_idle, cap) in
            [(false, FrameCap::Sixty), (true, FrameCap::Thirty), (false, FrameCap::Sixty)]
        {
            engine.app.requests.is_idle = is_idle;
            assert_eq!(after(&mut engine, 5, Duration::from_millis(1)), (cap, full));
        }
    }

    #[test]
    fn late_frames_are_answered_only_while_the_app_asks_to_be_governed() {
        let (mut engine, late) = (on_high_quality(), Duration::from_millis(40));
        let (cap, scale) = after(&mut engine, 10, late);
        assert_eq!((cap, scale.quality), (FrameCap::Thirty, Quality::Low));
        engine.app.requests.is_governed = false;
        assert_eq!(
            after(&mut engine, 1, late),
            (FrameCap::Sixty, RenderScale::full(Quality::High))
        );
    }
}
