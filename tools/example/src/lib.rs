//! A small game that uses the engine alone: a sky that changes colour and chimes at a touch.

use glam::vec3;
use sockeye_app::{
    App, AppError, FrameInput, HostRequests, Identity, Input, PointerPhase, Startup,
};
use sockeye_audio::{Bank, Clip, EffectId, MixerHandle};
use sockeye_draw::Frame;

#[cfg(target_os = "android")]
sockeye_android::android_main!(Hills, ());

const CHIME: EffectId = EffectId(0);

/// The game.
#[derive(Default)]
pub struct Hills {
    mixer: Option<MixerHandle>,
    is_dusk: bool,
    quit: bool,
}

impl App for Hills {
    type Options = ();

    const IDENTITY: Identity =
        Identity::new("Hills", "org.sockeye.hills", env!("CARGO_PKG_VERSION"));

    const BANK: &'static Bank =
        &Bank::of_effects(&[Clip::synth("chime", 0.4, |t| (5500.0 * t).sin() * (0.4 - t))]);

    fn new((): (), _: Startup) -> Result<Self, AppError> {
        Ok(Self::default())
    }

    fn update(&mut self, input: FrameInput, frame: &mut Frame) -> Result<(), AppError> {
        for timed in input.inputs {
            match timed.input {
                Input::Pointer { phase: PointerPhase::Down, .. } => {
                    self.is_dusk = !self.is_dusk;
                    self.mixer.iter_mut().for_each(|mixer| mixer.play(CHIME));
                }
                Input::Back => self.quit = true,
                _ => {}
            }
        }
        frame.clear();
        let sky = &mut frame.atmosphere;
        (sky.zenith, sky.horizon) = match self.is_dusk {
            false => (vec3(0.1, 0.3, 0.8), vec3(0.6, 0.75, 0.9)),
            true => (vec3(0.1, 0.05, 0.3), vec3(0.9, 0.4, 0.2)),
        };
        Ok(())
    }

    fn connect_sound(&mut self, mixer: MixerHandle) {
        self.mixer = Some(mixer);
    }

    fn requests(&self) -> HostRequests {
        HostRequests { quit: self.quit, ..HostRequests::default() }
    }
}
