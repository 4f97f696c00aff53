//! A fake sound device that is played on the caller's own thread.

use sockeye_audio::{FakeDevice, FakeSpec, Supervisor};
use sockeye_game::Game;
use sockeye_runtime::Engine;
use sockeye_time::HostTime;

pub struct Speaker {
    pub device: FakeDevice,
    pub supervisor: Supervisor<FakeDevice>,
    next_tended: HostTime,
}

impl Speaker {
    pub fn connect(engine: &mut Engine<Game>) -> Self {
        let device = FakeDevice::new(FakeSpec::default());
        let (mixer, playback_clock, supervisor) =
            sockeye_audio::connect(&sockeye_sound::BANK, device.clone());
        engine.connect_sound(mixer, playback_clock);
        Self { device, supervisor, next_tended: HostTime::default() }
    }

    /// Decodes and mixes up to `now`.
    pub fn play_until(&mut self, now: HostTime) {
        while self.next_tended <= now {
            self.device.play_until(self.next_tended, |_| {});
            self.supervisor.update(self.next_tended);
            self.next_tended.0 += Supervisor::<FakeDevice>::PERIOD;
        }
        self.device.play_until(now, |_| {});
    }
}
