//! The mixer. All of this runs in the device's callback: it never allocates, frees, locks or logs.

mod limiter;
mod low_pass;
mod music;
mod ramp;
mod resampler;
mod voices;

use std::iter;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::{Consumer, Producer};
use sockeye_time::HostTime;

use self::limiter::Limiter;
use self::low_pass::LowPass;
use self::music::Music;
use self::ramp::Ramp;
use self::resampler::Resampler;
use self::voices::Voices;
use crate::messages::{Block, DECKS, Report, Settings, Transport, Trigger};
use crate::mix::AMBIENCE_LAYERS;
use crate::shared::Shared;
use crate::{BeatClock, Level, Mix, SAMPLE_RATE_HZ};

/// Frames that are mixed at a time, at [`SAMPLE_RATE_HZ`], whatever the device asks for.
const CHUNK: usize = 64;
/// Left and right.
type Chunk = [[f32; CHUNK]; 2];
/// Music is mastered loud. This leaves room for effects over them before the limiter acts.
const HEADROOM: f32 = 0.8;
/// The gain under another app's sound: -14 dB, as Android ducks.
const DUCKED: f32 = 0.2;

pub(crate) struct Mixer {
    settings: Consumer<Settings>,
    triggers: Consumer<Trigger>,
    reports: Producer<Report>,
    shared: Arc<Shared>,
    /// When the game was last heard from.
    told_at: HostTime,
    /// Which stream it serves, and how many frames that has had.
    stream: u32,
    written: u64,
    sources: Sources,
    resampler: Resampler,
}

/// Everything before the change of rate.
struct Sources {
    mix: Mix,
    music: Music,
    low_pass: LowPass,
    voices: Voices,
    /// Each layer, with its gain.
    ambiences: [(Consumer<f32>, Ramp); AMBIENCE_LAYERS],
    /// Of the music and of the rest.
    volumes: [Ramp; 2],
    limiter: Limiter,
}

impl Mixer {
    /// How many frames late it all comes out, at [`SAMPLE_RATE_HZ`].
    pub(crate) const DELAY: usize = CHUNK + resampler::DELAY;

    pub(crate) fn new(
        voices: usize,
        settings: Consumer<Settings>,
        triggers: Consumer<Trigger>,
        decks: [Consumer<Block>; DECKS],
        ambiences: [Consumer<f32>; AMBIENCE_LAYERS],
        reports: Producer<Report>,
        shared: Arc<Shared>,
    ) -> Self {
        let sources = Sources {
            mix: Mix::default(),
            music: Music::new(decks),
            low_pass: LowPass::new(),
            voices: Voices::new(voices),
            ambiences: ambiences.map(|samples| (samples, Ramp::over(0.15))),
            volumes: [Ramp::over(0.05); 2],
            limiter: Limiter::new(),
        };
        let (told_at, stream, written) = Default::default();
        let resampler = Resampler::new(SAMPLE_RATE_HZ);
        Self { settings, triggers, reports, shared, told_at, stream, written, sources, resampler }
    }

    /// Readies it for a new stream. Unlike the rest, this allocates.
    pub(crate) fn serve(&mut self, stream: u32, rate_hz: u32) {
        self.idle();
        (self.stream, self.written, self.resampler) = (stream, 0, Resampler::new(rate_hz));
        (self.sources.limiter, self.sources.low_pass) = (Limiter::new(), LowPass::new());
    }

    pub(crate) fn stream(&self) -> u32 {
        self.stream
    }

    /// With no stream: stops, and throws away what would be stale by the time there is one.
    pub(crate) fn idle(&mut self) {
        self.receive(self.told_at);
        self.sources.music.stop();
        self.sources.music.forget_last_sample();
        self.sources.voices.clear();
    }

    /// Mixes `frames` frames, and hands each to `put` as left and right.
    pub(crate) fn mix(&mut self, frames: usize, now: HostTime, mut put: impl FnMut([f32; 2])) {
        self.receive(now);
        for _ in 0..frames {
            put(self.resampler.next(|| self.sources.next(&self.shared)));
        }
        self.written += frames as u64;

        let (playback, transport, frame) = self.sources.music.state();
        self.shared.set_playhead(playback, frame);
        let unplayed = CHUNK as f64 + self.resampler.unplayed();
        let _ = self.reports.push(Report {
            stream: self.stream,
            at: now,
            written_s: self.written as f64 / f64::from(self.resampler.rate_hz()),
            song_s: (frame as f64 - unplayed) / f64::from(SAMPLE_RATE_HZ),
            playback,
            transport,
        });
    }

    fn receive(&mut self, now: HostTime) {
        let Sources { mix, music, voices, .. } = &mut self.sources;
        let waiting = self.settings.slots();
        if let Some(settings) = iter::from_fn(|| self.settings.pop().ok()).take(waiting).last() {
            (*mix, self.told_at) = (settings.mix, now);
            music.follow(settings.playback, settings.has_music);
        } else if now.since(self.told_at) > BeatClock::STALL {
            music.stop();
        }
        let waiting = self.triggers.slots();
        for trigger in iter::from_fn(|| self.triggers.pop().ok()).take(waiting) {
            voices.start(trigger, &self.shared);
        }
    }
}

impl Sources {
    fn next(&mut self, shared: &Shared) -> Chunk {
        let (mut music, song_frame) = self.music.next(self.mix.stems, shared);
        self.low_pass.apply(self.mix.low_pass, &mut music);

        let mut rest = self.voices.next(song_frame, shared);
        let is_playing = self.music.state().1 == Transport::Playing;
        for (layer, (samples, gain)) in self.ambiences.iter_mut().enumerate() {
            let is_wanted = is_playing && layer == self.mix.ambience as usize;
            // One that is not heard is not taken, and so is not decoded.
            if !is_wanted && gain.is_off() {
                continue;
            }
            let Ok(ready) = samples.read_chunk(CHUNK) else { continue };
            let gains = gain.toward(is_wanted.into());
            for (at, sample) in ready.into_iter().enumerate() {
                rest.iter_mut().for_each(|side| side[at] += sample * gains[at]);
            }
        }

        let duck = if shared.ducked.load(Relaxed) { DUCKED } else { 1.0 };
        let gain = |volume: Level| duck * volume.get() * volume.get();
        let of_music = self.volumes[0].toward(gain(self.mix.volumes.music));
        let of_rest = self.volumes[1].toward(gain(self.mix.volumes.effects));
        for (music, rest) in music.iter_mut().zip(&rest) {
            for at in 0..CHUNK {
                music[at] = HEADROOM * (music[at] * of_music[at] + rest[at] * of_rest[at]);
            }
        }
        self.limiter.limit(music)
    }
}
