//! What the host says of the frames that it draws.

use std::time::Duration;

use crate::{FrameCap, RenderScale};

/// How hot the system says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    /// Not at all, or it does not say.
    #[default]
    Cool,
    /// Near throttling: nothing is raised.
    Warm,
    /// Throttling: the picture is lowered, though frames are on time.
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
    /// How much the governor let it draw.
    pub render_scale: RenderScale,
    /// The cap, by the player's choice and the governor's.
    pub frame_cap: FrameCap,
    /// How long the sound device says that sound takes to be heard, while there is one.
    pub sound_latency: Option<Duration>,
}
