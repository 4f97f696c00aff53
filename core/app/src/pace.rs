//! What the host says of the frames that it draws.

use std::time::Duration;

use crate::RenderScale;

/// How hot the system says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    /// Not at all, or it does not say.
    #[default]
    Cool,
    /// Near throttling: nothing is raised.
    Warm,
    /// Throttling: nothing is raised, and one late frame is enough to lower the picture.
    Hot,
}

/// What one drawn frame took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameCost {
    /// Since the frame before it.
    pub interval: Duration,
    /// The frame thread's time, less its waits.
    pub work: Duration,
    /// The GPU's time, where it can tell.
    pub gpu: Option<Duration>,
}

/// A drawn frame, and the conditions that it was drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// What it took.
    pub cost: FrameCost,
    /// How hot the system was.
    pub heat: Heat,
    /// The screen's refreshes a second.
    pub screen_hz: f32,
    /// The rate that the system has been asked for, where it can be asked.
    pub requested_hz: Option<f32>,
    /// How much the governor let it draw.
    pub render_scale: RenderScale,
    /// How many refreshes it was to be shown for, by the player's cap and the governor's.
    pub refreshes: u32,
    /// From reading input to the screen, for the latest frame that the display has reported.
    pub input_to_screen: Option<Duration>,
    /// How long the sound device says that sound takes to be heard, while there is one.
    pub sound_latency: Option<Duration>,
}

impl Pace {
    /// The frames a second that were aimed at.
    pub fn frames_a_second(&self) -> f32 {
        self.screen_hz / self.refreshes as f32
    }
}
