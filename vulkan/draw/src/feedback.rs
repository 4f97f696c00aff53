use std::time::Duration;

use crate::{Accepted, Epoch, Frame};

/// What became of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// It was drawn.
    #[default]
    Drawn,
    /// It was not drawn, and the next may be: a wait ran out, or something had to be rebuilt.
    Skipped,
    /// There is nothing to draw on until the window changes.
    Hidden,
}

/// Where the renderer's time went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timings {
    /// Spent blocked on the GPU or the display.
    pub waited: Duration,
    /// The GPU's own time on the latest frame that it has finished, where it can tell.
    pub gpu: Option<Duration>,
}

/// A renderer's answer to a [`Frame`], and the only way back to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// Whether it was drawn.
    pub outcome: Outcome,
    /// The transfers that were taken. The rest must be offered again.
    pub accepted: Accepted,
    /// The device that now holds the meshes and textures.
    pub epoch: Epoch,
    /// Where the time went.
    pub timings: Timings,
    /// Whether the driver still has pipelines to compile, as it has at first and after a lost device.
    /// A game that asks for [`WarmUp::Gradual`](crate::WarmUp::Gradual) holds back play until then.
    pub is_warming_up: bool,
}

impl Feedback {
    /// The answer of a renderer that takes everything and draws nothing.
    pub fn without_gpu(frame: &Frame) -> Self {
        let (accepted, epoch) = (frame.transfers.pending(), frame.transfers.epoch());
        Self { accepted, epoch, ..Self::default() }
    }

    /// Takes off `frame` the transfers that were accepted, or all of them if the device was lost.
    pub fn acknowledge(&self, frame: &mut Frame) {
        frame.transfers.retire(self.accepted);
        frame.transfers.follow(self.epoch);
    }
}
