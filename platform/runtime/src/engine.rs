use anyhow::{Context, Error, Result};
use sockeye_app::{
    App, FrameCap, FrameCost, FrameInput, Heat, HostEvent, HostRequests, Monitor, Pace, Quality,
    RenderScale, RenderSetup, Screenshot, Startup, TimedInput,
};
use sockeye_audio::{MixerHandle, PlaybackClock};
use sockeye_draw::{Extent, Feedback, Frame, Load};
use sockeye_profile::zone;
use sockeye_renderer::{Config, Picture, Renderer};
use sockeye_time::HostTime;

use crate::Presenter;
use crate::governor::{FrameLoad, Governor, Start};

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
pub struct Engine<A, P = Renderer> {
    /// The app.
    pub app: A,
    /// With none, frames are described and not drawn.
    pub renderer: Option<P>,
    /// What the host knows of its screen.
    pub monitor: Monitor,
    /// With none, the app keeps the host's time.
    playback_clock: Option<PlaybackClock>,
    render_setup: RenderSetup,
    /// The quality that the renderer's scene is sized for.
    quality: Quality,
    /// There is one only while a window is governed.
    pub(crate) governor: Option<Governor>,
    frame: Frame,
    load: Load,
}

impl<A: App> Engine<A> {
    /// Starts the app, with no renderer and no sound yet.
    pub fn new(options: A::Options, startup: Startup) -> Result<Self> {
        Self::start(options, startup)
    }
}

impl<A: App, P: Presenter> Engine<A, P> {
    pub(crate) fn start(options: A::Options, startup: Startup) -> Result<Self> {
        sockeye_jobs::lengthen_time_slice();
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
    pub fn draw_with(&mut self, renderer: P) {
        let (gpu, driver) = (renderer.device_name(), renderer.driver_name());
        self.app.handle_event(HostEvent::Graphics { gpu, driver });
        self.renderer = Some(renderer);
    }

    /// Plays through a sound device, and keeps its time.
    pub fn connect_sound(&mut self, mixer: MixerHandle, playback_clock: PlaybackClock) {
        self.app.connect_sound(mixer);
        self.playback_clock = Some(playback_clock);
    }

    /// Runs one frame, which is drawn for the moment `now`.
    pub fn step(
        &mut self,
        now: HostTime,
        extent: Extent,
        inputs: &[TimedInput],
        output: Output,
    ) -> Result<Feedback> {
        self.step_for([now; 2], extent, inputs, output)
    }

    /// Runs one frame, which is drawn for a later moment than it begins at.
    pub(crate) fn step_for(
        &mut self,
        [now, shown_at]: [HostTime; 2],
        extent: Extent,
        inputs: &[TimedInput],
        output: Output,
    ) -> Result<Feedback> {
        sockeye_profile::frame_mark();
        let heard = self.playback_clock.as_mut().and_then(|clock| {
            clock.set_delay(self.app.audio_delay());
            clock.status(now)
        });
        let input = FrameInput { now, shown_at, heard, extent, monitor: self.monitor, inputs };
        {
            zone!("update");
            self.app.update(input, &mut self.frame.transfers).map_err(Error::from_boxed)?;
        }
        {
            zone!("draw");
            self.frame.clear();
            self.app.draw(&mut self.frame);
        }
        let HostRequests { quality, screenshot, .. } = self.app.requests();
        if std::mem::replace(&mut self.quality, quality) != quality
            && let Some(renderer) = &mut self.renderer
        {
            renderer.set_scene_short_side(quality.scene_short_side());
        }
        if output == Output::Scene {
            self.frame.overlay.clear();
        }
        self.load = self.frame.load();
        let feedback = self.render(output)?;
        if screenshot {
            let screenshot = self.screenshot().map_err(Error::into_boxed_dyn_error);
            self.app.receive_screenshot(screenshot);
        }
        zone!("end frame");
        feedback.acknowledge(&mut self.frame);
        self.app.end_frame(&feedback);
        Ok(feedback)
    }

    fn render(&mut self, output: Output) -> Result<Feedback> {
        zone!("render");
        match (&mut self.renderer, output) {
            (Some(renderer), Output::Picture | Output::Scene) => renderer.render(&self.frame),
            (Some(renderer), Output::UploadsOnly) => renderer.upload(&self.frame),
            (None, _) => Ok(Feedback::without_gpu(&self.frame)),
        }
    }

    fn screenshot(&mut self) -> Result<Screenshot> {
        zone!("screenshot");
        let renderer = self.renderer.as_mut().context("nothing is being drawn")?;
        let Picture { extent, rgba } = renderer.screenshot(&self.frame)?;
        Ok(Screenshot { extent, rgba })
    }

    /// Sets how much the next frame may draw. A governor that it has to make begins at `start`. Only
    /// a host with a window calls it, so that pictures and benchmarks never depend on the machine's speed.
    pub(crate) fn limit(&mut self, screen_hz: f32, start: Start) -> RenderScale {
        let HostRequests { quality, frame_cap, is_governed, .. } = self.app.requests();
        if is_governed {
            let fresh = || Governor::new(quality, frame_cap, screen_hz, start);
            self.governor.get_or_insert_with(fresh).ask_for(quality, frame_cap, screen_hz);
        } else {
            self.governor = None;
        }
        let render_scale = self.render_scale(quality);
        self.app.handle_event(HostEvent::RenderScale(render_scale));
        if let Some(renderer) = &mut self.renderer {
            renderer.limit_scene(Some(render_scale.scene_short_side(quality)));
        }
        render_scale
    }

    /// Tells the governor of a frame that the GPU has finished.
    pub(crate) fn govern(&mut self, load: FrameLoad, heat: Heat) {
        // An idle menu's frames are slow by choice.
        if let Some(governor) = self.governor.as_mut().filter(|_| !self.app.requests().is_idle) {
            governor.note(load, heat);
        }
    }

    /// Tells the app what a frame cost. A [`FrameLoop`](crate::FrameLoop) does this itself.
    pub fn note_frame(&mut self, cost: FrameCost, heat: Heat, screen_hz: f32) {
        self.app.handle_event(HostEvent::Pace(self.pace(cost, heat, screen_hz)));
    }

    /// All that it knows of a frame's pace, which leaves out the display's part.
    pub(crate) fn pace(&self, cost: FrameCost, heat: Heat, screen_hz: f32) -> Pace {
        Pace {
            cost,
            heat,
            screen_hz,
            requested_hz: None,
            render_scale: self.render_scale(self.quality),
            refreshes: self.refreshes(screen_hz),
            input_to_screen: None,
            sound_latency: self.playback_clock.as_ref().and_then(PlaybackClock::latency),
        }
    }

    /// How many refreshes a frame is shown for, by the player's cap and the governor's. An idle menu has
    /// the most, to spare the battery.
    pub(crate) fn refreshes(&self, screen_hz: f32) -> u32 {
        let HostRequests { frame_cap, is_idle, .. } = self.app.requests();
        let asked = if is_idle { FrameCap::Thirty } else { frame_cap }.refreshes(screen_hz);
        self.governor.as_ref().map_or(asked, |governor| asked.max(governor.limits().refreshes))
    }

    fn render_scale(&self, asked: Quality) -> RenderScale {
        let allowed = self.governor.as_ref().map(|governor| governor.limits().render_scale);
        allowed.unwrap_or(RenderScale::full(asked))
    }

    /// The last frame that the app described.
    pub fn frame(&self) -> &Frame {
        &self.frame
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

    /// Runs frames of this much `work` at the cap's pace, as a window would, and returns the
    /// refreshes to a frame and the scale that it ends on.
    fn after(engine: &mut Engine<TestApp>, seconds: u64, work: Duration) -> (u32, RenderScale) {
        let mut left = Duration::from_secs(seconds);
        while !left.is_zero() {
            engine.limit(60.0, Start::Top);
            let (interval, gpu) = (work.max(FRAME * engine.refreshes(60.0)), Duration::ZERO);
            let load = FrameLoad { interval, has_missed: false, cpu: work, gpu, can_overlap: true };
            engine.govern(load, Heat::Cool);
            left = left.saturating_sub(interval);
        }
        (engine.refreshes(60.0), engine.app.render_scale.unwrap())
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn its_thread_gets_the_same_long_time_slice_as_the_lanes() {
        let slice_after = |start: fn()| {
            let thread = std::thread::spawn(move || {
                start();
                let sched = std::fs::read_to_string("/proc/thread-self/sched").unwrap_or_default();
                sched.lines().find(|line| line.starts_with("se.slice ")).map(str::to_owned)
            });
            thread.join().unwrap()
        };
        let long = slice_after(sockeye_jobs::lengthen_time_slice);
        assert_eq!(slice_after(|| drop(on_high_quality())), long);
    }

    #[test]
    fn an_idle_app_slows_down_until_it_stirs_and_loses_no_quality_for_it() {
        let (mut engine, full) = (on_high_quality(), RenderScale::full(Quality::High));
        for (is_idle, refreshes) in [(false, 1), (true, 2), (false, 1)] {
            engine.app.requests.is_idle = is_idle;
            assert_eq!(after(&mut engine, 5, Duration::from_millis(1)), (refreshes, full));
        }
    }

    #[test]
    fn late_frames_are_answered_only_while_the_app_asks_to_be_governed() {
        let (mut engine, late) = (on_high_quality(), Duration::from_millis(40));
        let (refreshes, scale) = after(&mut engine, 10, late);
        assert_eq!((refreshes, scale.quality), (2, Quality::Low));
        engine.app.requests.is_governed = false;
        assert_eq!(after(&mut engine, 1, late), (1, RenderScale::full(Quality::High)));
    }
}
