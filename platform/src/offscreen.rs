use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sockeye_app::{Input, Key, Monitor, Pointer, PointerPhase, TimedInput};
use sockeye_draw::{Extent, Feedback, Outcome};
use sockeye_game::{Game, Phase, Setup, Status};
use sockeye_renderer::{Config, Picture, Renderer};
use sockeye_time::HostTime;

use crate::sound::Lockstep;
use crate::{Engine, Output};

/// The short side of the narrowest phones, which it is laid out for unless it is told otherwise.
const NARROWEST_DP: f32 = 360.0;

/// The game with no window, on a clock that moves only when it is told to.
pub struct Offscreen {
    /// The game and its renderer.
    pub engine: Engine,
    extent: Extent,
    now: HostTime,
    inputs: Vec<TimedInput>,
    sound: Option<Lockstep>,
}

impl Offscreen {
    /// One frame at 60 a second.
    pub const FRAME: Duration = Duration::from_nanos(16_666_667);

    /// A game that draws on an image of `extent`.
    pub fn drawn(setup: Setup, extent: Extent) -> Result<Self> {
        Self::drawn_with(Engine::renderer_config(&setup), setup, extent)
    }

    /// The same, by a renderer with this `config`.
    pub fn drawn_with(config: Config, setup: Setup, extent: Extent) -> Result<Self> {
        Self::new(setup, Some(Renderer::for_image(config, extent)?), extent)
    }

    /// A game that describes frames of `extent`, and needs no GPU.
    pub fn undrawn(setup: Setup, extent: Extent) -> Result<Self> {
        Self::new(setup, None, extent)
    }

    /// A game with that renderer, if any, whose target is of `extent`.
    pub fn new(setup: Setup, renderer: Option<Renderer>, extent: Extent) -> Result<Self> {
        let mut engine = Engine::new(setup, renderer)?;
        engine.monitor = narrow_phone(extent);
        let (now, inputs) = (HostTime::default(), Vec::with_capacity(8));
        Ok(Self { engine, extent, now, inputs, sound: None })
    }

    /// The same game, decoding and mixing its sound for a fake device and keeping that device's time.
    pub fn with_sound(mut self) -> Result<Self> {
        let (remote, ear, sound) = Lockstep::start()?;
        self.engine.connect_sound(remote, ear);
        Ok(Self { sound: Some(sound), ..self })
    }

    /// The size of its screen.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Gives it a screen of another size. An empty one is a minimised window.
    pub fn resize(&mut self, extent: Extent) {
        self.extent = extent;
        self.engine.renderer.iter_mut().for_each(|renderer| renderer.resize(extent));
        if !extent.is_empty() {
            self.engine.monitor = narrow_phone(extent);
        }
    }

    /// What its clock will say in a frame that is `elapsed` after the last.
    pub fn time_after(&self, elapsed: Duration) -> HostTime {
        HostTime(self.now.0 + elapsed)
    }

    /// The state of the last frame.
    pub fn status(&self) -> Status {
        self.engine.game.status()
    }

    /// Presses `key` and lets it go, for the next frame to find.
    pub fn tap(&mut self, key: Key) {
        self.hold(key, true);
        self.hold(key, false);
    }

    /// Presses `key`, or lets it go.
    pub fn hold(&mut self, key: Key, down: bool) {
        self.send(Input::Key { key, down });
    }

    /// Leaves `input` for the next frame to find.
    pub fn send(&mut self, input: Input) {
        self.inputs.push(TimedInput { at: self.now, input });
    }

    /// Clicks the control called `label`, and runs a frame.
    pub fn click(&mut self, label: &str) -> Result<()> {
        let survey = self.engine.game.survey();
        let control =
            survey.control(label).with_context(|| format!("there is no {label} on the screen"))?;
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            self.send(Input::Pointer { by: Pointer::Mouse, phase, at_px: control.area.centre() });
        }
        self.wait(Self::FRAME.as_secs_f32())
    }

    /// Runs a frame, `elapsed` after the last. The workers run free.
    pub fn step(&mut self, elapsed: Duration, output: Output) -> Result<Feedback> {
        self.now.0 += elapsed;
        self.sound.iter().try_for_each(|sound| sound.play_until(self.now))?;
        let feedback = self.engine.step(self.now, self.extent, &self.inputs, output);
        self.inputs.clear();
        feedback
    }

    /// Skips ahead, undrawn and in step with the workers, to the first frame that is `there`.
    pub fn skip_until(&mut self, mut there: impl FnMut(&Game) -> bool) -> Result<()> {
        while self.status().phase == Phase::Loading || !there(&self.engine.game) {
            self.engine.game.settle();
            self.step(Self::FRAME, Output::UploadsOnly)?;
        }
        Ok(())
    }

    /// Skips to `along_m`: in long frames, then in short ones for long
    /// enough that all that moves has settled.
    pub fn skip_to(&mut self, along_m: f64) -> Result<()> {
        const STRIDE: Duration = Duration::from_millis(100);
        const SETTLING_M: f64 = 70.0;
        while self.status().spot.along_m < along_m - SETTLING_M {
            self.engine.game.settle();
            self.step(STRIDE, Output::UploadsOnly)?;
        }
        self.skip_until(|game| game.status().spot.along_m >= along_m)
    }

    /// Skips so many seconds, once the game has loaded.
    pub fn wait(&mut self, seconds: f32) -> Result<()> {
        let mut frames = 0..(seconds / Self::FRAME.as_secs_f32()).round() as u32;
        self.skip_until(|_| frames.next().is_none())
    }

    /// Draws the present moment.
    pub fn picture(&mut self) -> Result<Picture> {
        self.picture_of(Output::Picture)
    }

    /// Draws that much of the present moment.
    pub fn picture_of(&mut self, output: Output) -> Result<Picture> {
        let feedback = self.step(Duration::ZERO, output)?;
        ensure!(feedback.outcome == Outcome::Drawn, "the graphics card did not draw the frame");
        Ok(self.engine.renderer.as_mut().context("this game is not drawn")?.read_image()?)
    }
}

fn narrow_phone(extent: Extent) -> Monitor {
    Monitor::phone(extent.as_vec2().min_element() / NARROWEST_DP, Default::default())
}
