//! What passes between the game and its host, besides frames.

use std::time::Duration;

use sockeye_app::{HostRequests, Pace, RenderScale};
use sockeye_audio::{Delay, MixerHandle};
use sockeye_storage::Notice;

use super::Game;
use crate::Screen;
use crate::modes::race::Race;

/// A menu is idle once it has been left alone for this long.
const IDLE_TIME: Duration = Duration::from_secs(10);

/// What is being asked of the host, apart from the settings.
#[derive(Default)]
pub(super) struct Outbox {
    pub(super) quit: bool,
    pub(super) keep_awake: bool,
    /// In this frame alone.
    pub(super) share_report: bool,
}

impl Game {
    /// What it wants of its host, after the last frame.
    pub fn requests(&self) -> HostRequests {
        let settings = &self.cx.settings;
        HostRequests {
            quit: self.outbox.quit,
            full_screen: settings.full_screen,
            frame_cap: settings.frame_cap,
            is_idle: self.cx.now.since(self.stirred) >= IDLE_TIME,
            quality: settings.quality,
            is_governed: self.is_governed(),
            keep_awake: self.outbox.keep_awake,
            pulse: self.cx.pulse.filter(|_| settings.haptics),
            share_text: self.outbox.share_report,
        }
    }

    /// Plays through `mixer` from now on. Until then the game is silent.
    pub fn connect_sound(&mut self, mixer: MixerHandle) {
        self.cx.sound.mixer = Some(mixer);
    }

    /// What the host's playback clock should allow for. It is nothing while it is being measured.
    pub fn audio_delay(&self) -> Delay {
        let ms = self.cx.settings.audio_delay.get(self.cx.sound.output).get() as u64;
        Delay::new(Duration::from_millis(if self.cx.screens.top() == Screen::Calibration {
            0
        } else {
            ms
        }))
    }

    /// Says where the sound is going, such as `speaker`. Each output has an audio delay of its own.
    pub fn name_output(&mut self, output: &'static str) {
        self.cx.sound.output = output;
    }

    /// Names the graphics card and its driver, for the test's report.
    pub fn name_graphics(&mut self, gpu: &str, driver: &str) {
        (self.cx.machine.gpu, self.cx.machine.driver) = (gpu.into(), driver.into());
    }

    /// Draws no more detail than the governor allows.
    pub fn govern(&mut self, scale: RenderScale) {
        self.governed = Some(scale.quality);
    }

    /// Adds a drawn frame to the frame-time graph, and to the test if that is running.
    pub fn note_frame(&mut self, pace: Pace) {
        self.cx.screens.frame_times.note(pace.cost.interval);
        self.modes.get_mut::<Race>().note_frame(pace, self.status);
    }

    /// Tells the player `words`, as soon as there is a picture.
    pub fn announce(&mut self, words: &str) {
        self.cx.notices.queue(Notice::new(words));
    }

    /// What the last one-minute test found, as it is saved.
    pub fn test_report(&self) -> String {
        self.modes.get::<Race>().test_report()
    }

    /// Waits at most `timeout` for every change to be on the disk, and returns whether it is.
    pub fn save_now(&mut self, timeout: Duration) -> bool {
        self.modes.each_mut().for_each(|mode| mode.save(&mut self.cx));
        self.cx.saves.save_now(timeout)
    }

    pub(super) fn is_governed(&self) -> bool {
        self.cx.settings.adaptive_quality && self.cx.overrides.quality.is_none()
    }
}

impl Drop for Game {
    /// Keeps the work in hand. The save store then saves as it is dropped.
    fn drop(&mut self) {
        self.modes.each_mut().for_each(|mode| mode.save(&mut self.cx));
    }
}
