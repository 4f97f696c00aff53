//! The real game through a descent, at a fixed step, with any renderer.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use sockeye_app::{App, FrameInput, Input, Key, Monitor, Quality, TimedInput};
use sockeye_draw::{Feedback, Frame};
use sockeye_game::{Game, Phase, Pilot, Setup};
use sockeye_stages::Map;

use crate::pass::{Pass, Sample};
use crate::plan::Plan;
use crate::route::{Route, SEED};
use crate::{EXTENT, pictures};

/// That of every pass.
pub const QUALITY: Quality = Quality::Low;
/// One frame at 60 a second.
const FRAME: Duration = Duration::from_nanos(16_666_667);
/// Long frames, though short of what the beat clock takes for a stall.
const STRIDE: Duration = Duration::from_millis(200);
/// Frames are drawn from about this far before the gate.
const LEAD_M: f64 = 30.0;
/// A descent takes under ten seconds.
const MOST_FRAMES: usize = 3600;
/// The short side of the narrowest phones.
pub(crate) const NARROWEST_DP: f32 = 360.0;

/// A renderer of the game's frames. It takes all of a frame's transfers, or fails.
pub trait Painter {
    /// The name that Vulkan gives its device.
    fn device(&self) -> String;
    /// Applies the frame's transfers and draws nothing.
    fn upload(&mut self, frame: &Frame) -> Result<()>;
    /// Applies them and draws, with at most two frames in flight.
    fn draw(&mut self, frame: &Frame) -> Result<()>;
    /// Waits for the last frame drawn, and returns its sRGB pixels.
    fn picture(&mut self) -> Result<Vec<u8>>;
}

/// The game on its own clock. Content arrives in the frame after it is ordered, so every pass has
/// the same frames.
pub struct Swim {
    /// The game.
    pub game: Game,
    /// Its last frame.
    pub frame: Frame,
    moment: FrameInput<'static>,
    inputs: Vec<TimedInput>,
}

impl Swim {
    /// Loads the route's first stage, and draws its first picture.
    pub fn start(route: &Route, painter: &mut dyn Painter) -> Result<Self> {
        let [old, new] = route.legs()?;
        // With no helpers, all of a frame's work is on the thread that is timed.
        let setup = Setup {
            pilot: Pilot::AutopilotToTheGate,
            seed: SEED,
            quality: Some(QUALITY),
            frame_helpers: 0,
            ..Setup::new(Map::built_in(), old).then(new)
        };
        let monitor = Monitor::phone(EXTENT.width as f32 / NARROWEST_DP, Default::default());
        let now = Default::default();
        let moment =
            FrameInput { now, shown_at: now, heard: None, extent: EXTENT, monitor, inputs: &[] };
        let mut swim =
            Self { game: Game::new(setup)?, frame: Frame::default(), moment, inputs: Vec::new() };
        while swim.game.status().phase == Phase::Loading {
            swim.step(FRAME, |frame| painter.upload(frame))?;
        }
        swim.step(FRAME, |frame| painter.draw(frame))?;
        painter.picture()?;
        Ok(swim)
    }

    /// Hurries toward the gate, and draws from there to the end of the descent, with CONTINUE
    /// pressed at once. `drawn` is called after each frame that is drawn.
    pub fn descend<P: Painter>(
        &mut self,
        painter: &mut P,
        mut drawn: impl FnMut(&Self, &mut P, Sample) -> Result<()>,
    ) -> Result<()> {
        while self.game.status().spot.along_m < self.game.course().length_m() - LEAD_M {
            self.step(STRIDE, |frame| painter.upload(frame))?;
        }
        for _ in 0..MOST_FRAMES {
            let was_descending = self.game.status().descending;
            let sample = self.step(FRAME, |frame| painter.draw(frame))?;
            match (was_descending, self.game.status().descending) {
                (true, false) => return Ok(()),
                (false, true) => self.inputs.extend([true, false].map(|down| TimedInput {
                    at: self.moment.now,
                    input: Input::Key { key: Key::Enter, down },
                })),
                _ => {}
            }
            drawn(self, painter, sample)?;
        }
        anyhow::bail!("the descent was not over after {MOST_FRAMES} frames")
    }

    fn step(&mut self, by: Duration, paint: impl FnOnce(&Frame) -> Result<()>) -> Result<Sample> {
        self.game.settle();
        self.moment.now.0 += by;
        self.moment.shown_at = self.moment.now;
        let began = ThreadTime::now();
        self.game
            .update(FrameInput { inputs: &self.inputs, ..self.moment }, &mut self.frame.transfers)
            .map_err(anyhow::Error::from_boxed)?;
        self.game.draw(&mut self.frame);
        let described = ThreadTime::now();
        paint(&self.frame)?;
        let recording = described.elapsed();
        let feedback = Feedback::without_gpu(&self.frame);
        feedback.acknowledge(&mut self.frame);
        self.game.end_frame(&feedback);
        self.inputs.clear();
        Ok(Sample { cpu: began.elapsed(), recording, ..Sample::default() })
    }
}

/// One pass, with the painter that `open` makes.
pub fn pass<P: Painter>(
    plan: Plan,
    pictures: Option<&Path>,
    open: impl FnOnce() -> Result<P>,
) -> Result<Pass> {
    let began = Instant::now();
    let mut painter = open()?;
    let mut swim = Swim::start(&plan.route, &mut painter)?;
    let mut pass = Pass::started(painter.device(), began);
    swim.descend(&mut painter, |swim, painter, sample| {
        if swim.game.status().descending {
            let number = pictures::number(pass.frames.len(), plan.descent.len());
            if let Some((start, number)) = pictures.zip(number) {
                pictures::save(&pictures::path(start, number), &painter.picture()?)?;
            }
            pass.frames.push(sample);
        }
        Ok(())
    })?;
    ensure!(pass.frames.len() == plan.descent.len(), "the descent was not the plan's");
    Ok(pass)
}
