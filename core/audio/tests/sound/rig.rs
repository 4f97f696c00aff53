use std::sync::OnceLock;
use std::time::Duration;

use sockeye_audio::{
    BeatClock, FakeDevice, FakeSpec, Level, Mix, MixerHandle, PlaybackClock, PlaybackStatus,
    SAMPLE_RATE_HZ, SongTime, Supervisor, connect,
};
use sockeye_time::HostTime;

use crate::bank::{BANK, TUNE, samples};

/// The mixer's gain on everything.
pub const HEADROOM: f32 = 0.8;

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// A device that needs no change of rate, so that samples can be compared.
pub fn plain() -> FakeSpec {
    FakeSpec { rate_hz: SAMPLE_RATE_HZ, ..FakeSpec::default() }
}

/// The first stem of [`TUNE`], from the start of the song.
pub fn base() -> &'static [f32] {
    static BASE: OnceLock<Vec<f32>> = OnceLock::new();
    BASE.get_or_init(|| {
        let mut base = samples::<0>();
        let turn = frame(downbeat().0) % base.len();
        base.rotate_right(turn);
        base
    })
}

/// The song starts part of the way round the loop.
pub fn downbeat() -> SongTime {
    SongTime(ms(5000))
}

pub fn frame(time: Duration) -> usize {
    (time.as_secs_f64() * f64::from(SAMPLE_RATE_HZ)).round() as usize
}

/// A game that plays the first stem of [`TUNE`], a sound thread and a device.
pub struct Rig {
    pub device: FakeDevice,
    pub supervisor: Supervisor<FakeDevice>,
    pub mixer: MixerHandle,
    pub playback_clock: PlaybackClock,
    pub clock: BeatClock,
    pub mix: Mix,
    pub now: HostTime,
    pub frame_time: Duration,
    pub paused: bool,
    /// Keeps the sound thread from running.
    pub starved: bool,
    pub status: Option<PlaybackStatus>,
    /// The first channel of all that the open stream has been given.
    pub tape: Vec<f32>,
    pub spec: FakeSpec,
    streams: u32,
    updated: HostTime,
}

impl Rig {
    pub fn new(spec: FakeSpec) -> Self {
        let device = FakeDevice::new(spec);
        let (mut mixer, playback_clock, supervisor) = connect(&BANK, device.clone());
        mixer.change_tune(TUNE, downbeat(), SongTime::default(), SongTime::default());
        let mut mix = Mix::default();
        mix.stems[1..].fill(Level::OFF);
        let (clock, now, paused, starved, status, tape, streams, updated) = Default::default();
        let frame_time = ms(10);
        Self {
            device,
            supervisor,
            mixer,
            playback_clock,
            clock,
            mix,
            now,
            frame_time,
            paused,
            starved,
            status,
            tape,
            spec,
            streams,
            updated,
        }
    }

    /// Time passes for the device and the sound thread, with no frame.
    pub fn pass(&mut self, time: Duration) {
        self.now.0 += time;
        loop {
            let due = HostTime(self.updated.0 + Supervisor::<FakeDevice>::PERIOD);
            self.device.play_until(due.min(self.now), |samples| {
                self.tape.extend(samples.iter().step_by(self.spec.channels));
            });
            if due > self.now {
                return;
            }
            self.updated = due;
            if !self.starved {
                self.supervisor.update(due);
            }
            let (opened, live) = self.device.streams();
            assert!(live <= 1);
            if std::mem::replace(&mut self.streams, opened) != opened {
                self.tape.clear();
            }
        }
    }

    pub fn step(&mut self) {
        self.pass(self.frame_time);
        let before = self.clock.now();
        self.status = self.playback_clock.status(self.now);
        if self.paused {
            self.clock.pause();
        } else {
            self.clock.advance(self.now, self.status);
        }
        assert!(self.clock.now() >= before);
        self.mixer.send(self.clock.playback(), self.mix);
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now.0 + time;
        while self.now.0 < end {
            self.step();
        }
    }

    /// The place in the song, in seconds, of frame 0 of the tape, going by the sound itself: the
    /// best match with the tune of the tape's last `window_s`, near where the clock is.
    pub fn find_origin_s(&self, window_s: f64) -> f64 {
        let rate_hz = f64::from(self.spec.rate_hz);
        let from = self.tape.len() - (window_s * rate_hz) as usize;
        let guess_s = self.clock.now().0.as_secs_f64() - self.heard_s();
        let fits = (-1700..1700).map(|lag| {
            let origin = (guess_s * f64::from(SAMPLE_RATE_HZ)).round() + f64::from(lag);
            let (mut both, mut ours, mut theirs) = (0.0, 0.0, 0.0);
            for (at, sample) in self.tape.iter().enumerate().skip(from).step_by(7) {
                let place = origin + at as f64 * f64::from(SAMPLE_RATE_HZ) / rate_hz;
                let tune = base()[place.round() as usize % base().len()];
                (both, ours, theirs) =
                    (both + sample * tune, ours + sample * sample, theirs + tune * tune);
            }
            (both / (ours * theirs).sqrt().max(1e-9), origin)
        });
        let (likeness, origin) = fits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(likeness > 0.97, "the wrong place or pitch: the best likeness is {likeness}");
        origin / f64::from(SAMPLE_RATE_HZ)
    }

    /// How much of the tape has truly been heard.
    pub fn heard_s(&self) -> f64 {
        self.device.heard_frame(self.now).unwrap() / f64::from(self.spec.rate_hz)
    }

    /// How far the clock is ahead of what is heard, given where the tape starts in the song.
    pub fn error_ms(&self, origin_s: f64) -> f64 {
        1e3 * (self.clock.now().0.as_secs_f64() - (origin_s + self.heard_s()))
    }

    /// One stream is playing the tune at its pitch, and the clock is where the sound is.
    #[track_caller]
    pub fn assert_in_step(&self) {
        assert_eq!(self.device.streams().1, 1);
        let error_ms = self.error_ms(self.find_origin_s(0.3));
        assert!(error_ms.abs() < 3.0, "the clock is {error_ms} ms out");
    }
}
