//! `--frame-log`: hands each frame to the log.

use std::path::PathBuf;

use anyhow::Result;
use sockeye_desktop::Observer;
use sockeye_game::Game;
use sockeye_runtime::{Engine, FrameReport};

use crate::frame_log::{FrameLog, Record};
use crate::outputs::Inputs;

pub struct Recorder {
    path: PathBuf,
    /// What the log must not be written over.
    inputs: Inputs,
    log: Option<FrameLog>,
}

impl Recorder {
    pub fn new(path: PathBuf, inputs: Inputs) -> Self {
        Self { path, inputs, log: None }
    }
}

impl Observer<Game> for Recorder {
    fn start(&mut self) -> Result<()> {
        let file = self.inputs.create_frame_log(&self.path)?;
        self.log = Some(FrameLog::start(self.path.clone(), file)?);
        Ok(())
    }

    fn observe(&mut self, frame: u64, engine: &Engine<Game>, report: FrameReport) {
        let (course, status) = (engine.app.course().clone(), engine.app.status());
        if let Some(log) = &mut self.log {
            log.add(Record { frame, report, course, status, load: engine.load() });
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.log.take().map_or(Ok(()), FrameLog::finish)
    }
}
