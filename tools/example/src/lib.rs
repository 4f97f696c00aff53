//! Hills: a small game that uses the engine alone. Roll down an endless valley against the clock. A
//! gem buys a second, and a rock costs three. `docs/first-game.md` builds it up step by step.

mod menu;
mod roll;
#[cfg(test)]
mod tests;
mod valley;

use std::time::Duration;

use glam::{Quat, Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};
use sockeye_app::{App, AppError, FrameInput, HostRequests, Identity, Input, RenderSetup, Startup};
use sockeye_audio::{Bank, Clip, EffectId, MixerHandle};
use sockeye_draw::{Atmosphere, Camera, Feedback, Frame, Transfers};
use sockeye_storage::{JsonDocument, SaveFile, SaveWorker};
use sockeye_stream::{Streamer, StreamerConfig, UploadBudget};
use sockeye_time::HostTime;
use sockeye_ui::{Interface, Ui};

use self::roll::{Hit, Roll};

#[cfg(target_os = "android")]
sockeye_android::android_main!(Hills, ());

#[cfg(doctest)]
#[doc = include_str!("../../../docs/first-game.md")]
struct FirstGame;

const CHIME: EffectId = EffectId(0);
const THUD: EffectId = EffectId(1);

#[derive(Clone, Default, Deserialize, Serialize)]
struct Scores {
    best: u32,
}

impl JsonDocument for Scores {
    const VERSION: u32 = 1;
}

/// The game.
pub struct Hills {
    roll: Roll,
    streamer: Streamer,
    interface: Interface,
    mixer: Option<MixerHandle>,
    scores: SaveFile<Scores>,
    saves: SaveWorker,
    now: HostTime,
    aspect: f32,
    quit: bool,
}

impl App for Hills {
    type Options = ();

    const IDENTITY: Identity =
        Identity::new("Hills", "org.sockeye.hills", env!("CARGO_PKG_VERSION"))
            .with_icon(include_bytes!("../icon.png"));

    const BANK: &'static Bank = &Bank::of_effects(&[
        Clip::synth("chime", 0.4, |t| (5500.0 * t).sin() * (0.4 - t)),
        Clip::synth("thud", 0.3, |t| (900.0 * t * (1.0 - t)).sin() * (0.9 - 3.0 * t)),
    ]);

    fn render_setup((): &()) -> RenderSetup {
        RenderSetup { materials: &[valley::SHIMMER], ..RenderSetup::default() }
    }

    fn new((): (), startup: Startup) -> Result<Self, AppError> {
        let saves = SaveWorker::spawn(startup.storage)?;
        Ok(Self {
            roll: Roll::default(),
            streamer: Streamer::new(StreamerConfig::default())?,
            interface: Interface::default(),
            mixer: None,
            scores: saves.open("scores"),
            saves,
            now: HostTime::default(),
            aspect: 1.0,
            quit: false,
        })
    }

    fn update(&mut self, input: FrameInput, transfers: &mut Transfers) -> Result<(), AppError> {
        // After a stall or a spell in the background, the game goes on from where it was.
        let step_s = input.now.since(self.now).as_secs_f32().min(0.05);
        self.now = input.now;
        let size = input.extent.as_vec2().max(Vec2::ONE);
        self.aspect = size.x / size.y;
        for timed in input.inputs {
            self.roll.steer(timed.input, size.min_element());
            self.quit |= timed.input == Input::Back;
        }
        match self.roll.advance(step_s) {
            Some(Hit::Gem) => self.play(CHIME),
            Some(Hit::Rock) => self.play(THUD),
            None => {}
        }
        if self.roll.gems > self.scores.get().best {
            self.scores.update(|scores| scores.best = self.roll.gems);
        }

        let (roll, best) = (&self.roll, self.scores.get().best);
        let screen = |ui: &mut Ui<_>| menu::show(ui, roll, best);
        if let Some(menu::Start) = self.interface.update(&input, &mut self.streamer, screen) {
            self.roll.start();
            self.play(CHIME);
        }
        valley::want(&mut self.streamer, self.roll.along_m);
        Ok(self.streamer.update(transfers, UploadBudget::PLAYING)?)
    }

    fn draw(&self, frame: &mut Frame) {
        let ball = self.roll.position();
        // Upright, the width is what must be kept; on its side, the height.
        let tan_x = (0.6 * self.aspect).max(0.55);
        frame.camera = Camera {
            eye: ball * vec3(0.7, 1.0, 1.0) + vec3(0.0, 9.0, 10.0),
            rotation: Quat::from_rotation_x(-0.45),
            tan_half_fov: Vec2::new(tan_x, tan_x / self.aspect),
        };
        frame.atmosphere = Atmosphere {
            zenith: vec3(0.1, 0.3, 0.8),
            horizon: vec3(0.6, 0.75, 0.9),
            to_sun: vec3(0.6, 0.7, 0.39),
            sunlight: Vec3::splat(0.9),
            skylight: Vec3::splat(0.35),
            haze: 0.8,
            view_m: valley::VIEW_M,
            ..Atmosphere::default()
        };
        frame.set_parameters(valley::SHIMMER, &(self.now.0.as_secs_f64().fract() as f32));
        self.roll.draw(&self.streamer, frame);
        self.interface.draw(frame);
    }

    fn end_frame(&mut self, _: &Feedback) {
        self.streamer.flush();
    }

    fn requests(&self) -> HostRequests {
        HostRequests { quit: self.quit, keep_awake: self.roll.is_on(), ..HostRequests::default() }
    }

    fn connect_sound(&mut self, mixer: MixerHandle) {
        self.mixer = Some(mixer);
    }

    fn save_now(&mut self, timeout: Duration) -> bool {
        self.saves.save_now(timeout)
    }
}

impl Hills {
    fn play(&mut self, effect: EffectId) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(effect);
        }
    }
}
