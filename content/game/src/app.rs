//! The game as the hosts see it.

use std::time::Duration;

use sockeye_app::{
    App, AppError, FrameInput, HostEvent, HostRequests, Identity, RenderSetup, Startup, StatusLine,
};
use sockeye_art::{MATERIALS, Models};
use sockeye_audio::{Bank, Delay, MixerHandle};
use sockeye_draw::{Feedback, Frame, Transfers};

use crate::{Game, Phase, Setup, Status, Streaming};

/// The most mesh that a metre of any stage takes.
const MESH_BYTES_PER_M: f32 = 1300.0;

impl App for Game {
    /// What the host gives takes the place of its storage and its machine.
    type Options = Setup;

    const IDENTITY: Identity =
        Identity::new("Sockeye", "org.sockeye.game", env!("CARGO_PKG_VERSION"))
            .with_icon(include_bytes!("../../sockeye/icon/64.png"));

    const BANK: &'static Bank = &sockeye_sound::BANK;

    fn new(setup: Setup, startup: Startup) -> Result<Self, AppError> {
        let Startup { storage, machine, after_crash } = startup;
        let models = machine.data_folder.as_deref().map_or(setup.models, Models::in_data_folder);
        Ok(Self::new(Setup { storage, machine, after_crash, models, ..setup })?)
    }

    fn update(&mut self, input: FrameInput, transfers: &mut Transfers) -> Result<(), AppError> {
        Ok(self.update(input, transfers)?)
    }

    fn draw(&self, frame: &mut Frame) {
        self.draw(frame);
    }

    fn end_frame(&mut self, feedback: &Feedback) {
        self.end_frame(feedback);
    }

    fn requests(&self) -> HostRequests {
        self.requests()
    }

    fn render_setup(setup: &Setup) -> RenderSetup {
        let mut render = RenderSetup { materials: MATERIALS, ..RenderSetup::default() };
        if setup.streaming == Streaming::Blocking {
            let length_m = setup.first.stage().course.length_m.get();
            render.mesh_pool_bytes += (2.0 * length_m * MESH_BYTES_PER_M) as u64;
        }
        render
    }

    fn connect_sound(&mut self, mixer: MixerHandle) {
        self.connect_sound(mixer);
    }

    fn audio_delay(&self) -> Delay {
        self.audio_delay()
    }

    fn handle_event(&mut self, event: HostEvent) {
        match event {
            HostEvent::Graphics { gpu, driver } => self.name_graphics(gpu, driver),
            HostEvent::SoundOutput(name) => self.name_output(name),
            HostEvent::Pace(pace) => self.note_frame(pace),
            HostEvent::RenderScale(scale) => self.govern(scale),
            HostEvent::Message(words) => self.announce(words),
        }
    }

    fn save_now(&mut self, timeout: Duration) -> bool {
        self.save_now(timeout)
    }

    fn text_to_share(&self) -> String {
        self.test_report()
    }

    fn status_line(&self) -> StatusLine {
        let (Status { screen, phase, paused, .. }, mut line) =
            (self.status(), StatusLine::default());
        line.push("screen", screen.name());
        line.push("phase", phase.name());
        line.push("paused", if paused { "true" } else { "false" });
        // Stages come and go behind a menu.
        line.push(
            "stage",
            if phase == Phase::Menu { "" } else { self.course().stage().id.as_str() },
        );
        line
    }

    fn crash_notes(&self) -> String {
        let (stage, direction) = (&self.course().stage().id, self.course().direction().name());
        let (seed, quality, status) = (self.seed().0, self.settings().quality, self.status());
        format!("On {stage}, {direction}, seed {seed}, {quality:?} quality\n{status:?}")
    }
}
