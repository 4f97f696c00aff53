use sockeye_audio::PlaybackStatus;
use sockeye_draw::Extent;
use sockeye_time::HostTime;

use crate::{Monitor, TimedInput};

/// What the host knows as a frame begins.
#[derive(Clone, Copy, Debug)]
pub struct FrameInput<'a> {
    /// The time.
    pub now: HostTime,
    /// When the frame is expected to reach the screen. Draw for this moment, and keep the rules to
    /// `now` and each input's own stamp: it is a prediction. Off screen it is `now`.
    pub shown_at: HostTime,
    /// What the sound device is playing. With none, there is only the host's time to keep.
    pub heard: Option<PlaybackStatus>,
    /// The size of the screen.
    pub extent: Extent,
    /// Its density and its cut-outs.
    pub monitor: Monitor,
    /// What the player has done since the last frame, oldest first.
    pub inputs: &'a [TimedInput],
}
