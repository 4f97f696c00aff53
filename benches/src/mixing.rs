//! The busiest sound that play can ask for, for `instructions` to count.

use std::time::Duration;

use anyhow::{Result, ensure};
use sockeye_audio::{
    BeatClock, FakeDevice, FakeSpec, Level, Mix, MixerHandle, PlaybackClock, SongTime, Supervisor,
};
use sockeye_sound::{Ambience, Effect, Tune};
use sockeye_time::HostTime;

use crate::callgrind;

const FRAME: Duration = Supervisor::<FakeDevice>::PERIOD;
const FRAMES_A_SECOND: usize = (1000 / FRAME.as_millis()) as usize;
/// Each tune is joined at these bars, which are spread over its sections.
const BARS: [u32; 3] = [18, 28, 44];

struct Stage {
    device: FakeDevice,
    supervisor: Supervisor<FakeDevice>,
    remote: MixerHandle,
    ear: PlaybackClock,
    clock: BeatClock,
    now: HostTime,
    peak: f32,
}

/// Every second has every voice sounding, all three stems, the muffle, a fade between two places, a
/// dive, a change of tune and a change of rate.
pub fn run() -> Result<()> {
    let device = FakeDevice::new(FakeSpec::default());
    let (remote, ear, supervisor) = sockeye_audio::connect(device.clone());
    let (clock, now, peak) = Default::default();
    let mut stage = Stage { device, supervisor, remote, ear, clock, now, peak };
    // Effects are decoded once, in the first seconds, as are the codebooks. Meanwhile the song gets
    // far enough on for a tune to have begun many bars ago.
    let latest = Tune::ALL.into_iter().map(|tune| tune.tempo().bars(tune.bars())).max();
    stage.clock.advance(stage.now, None);
    while Some(stage.clock.now().0) < latest {
        stage.now.0 += FRAME;
        stage.clock.advance(stage.now, None);
    }
    Tune::ALL.into_iter().for_each(|tune| stage.second(tune, 0));
    for bar in BARS {
        for tune in Tune::ALL {
            let began = stage.clock.now();
            stage.peak = 0.0;
            callgrind::counted(|| stage.second(tune, bar));
            let played = stage.clock.now().since(began);
            ensure!(played >= Duration::from_millis(990) && stage.peak > 0.1, "nothing was mixed");
        }
    }
    Ok(())
}

impl Stage {
    fn second(&mut self, tune: Tune, bar: u32) {
        let now = self.clock.now();
        let from = SongTime(now.0 + Duration::from_millis(500));
        self.remote.change_tune(tune, SongTime(from.0 - tune.tempo().bars(bar)), from, now);
        self.remote.set_place(Ambience::ALL[tune as usize]);
        for frame in 0..FRAMES_A_SECOND {
            self.now.0 += FRAME;
            self.device.play_until(self.now, |samples| self.peak = self.peak.max(samples[0].abs()));
            self.supervisor.tend(self.now);
            self.clock.advance(self.now, self.ear.heard(self.now));
            for effect in [Effect::Wipeout, Effect::Gate] {
                self.remote.play(effect);
            }
            let (flow, muffle) = (Level::FULL, Level::new(0.5));
            let under_water = frame >= FRAMES_A_SECOND / 2;
            self.remote
                .send(self.clock.take(), Mix { flow, muffle, under_water, ..Mix::default() });
        }
    }
}
