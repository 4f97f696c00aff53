use sockeye_audio::{BeatClock, MixerHandle};
use sockeye_sound::Effect;

/// The song's clock, and the mixer if there is one.
pub(crate) struct Sound {
    pub(crate) clock: BeatClock,
    pub(crate) mixer: Option<MixerHandle>,
    /// Whether a device is playing.
    pub(crate) is_heard: bool,
    /// Where the sound is going, which the audio delay is kept under.
    pub(crate) output: &'static str,
}

impl Default for Sound {
    fn default() -> Self {
        Self { clock: BeatClock::default(), mixer: None, is_heard: false, output: "default" }
    }
}

impl Sound {
    pub(crate) fn play(&mut self, effect: Effect) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(effect);
        }
    }
}
