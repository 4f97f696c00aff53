//! The mixer. All of this runs in the device's callback: it never allocates, frees, locks or logs.

mod glide;
mod limiter;
mod muffle;
mod music;
mod resampler;
mod voices;

use std::iter;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::{Consumer, Producer};
use sockeye_time::HostTime;

use self::glide::Glide;
use self::limiter::Limiter;
use self::muffle::Muffle;
use self::music::Music;
use self::resampler::Resampler;
use self::voices::Voices;
use crate::wiring::{Block, DECKS, Report, Settings, Shared, Shot, Transport};
use crate::{BAKED_HZ, BeatClock, Level, Mix};

/// Frames that are mixed at a time, at [`BAKED_HZ`], whatever the device asks for.
const CHUNK: usize = 64;
/// Left and right.
type Chunk = [[f32; CHUNK]; 2];
/// The tunes are baked loud. This leaves room for effects over them before the limiter acts.
const HEADROOM: f32 = 0.8;
/// The gain under another app's sound: -14 dB, as Android ducks.
const DUCKED: f32 = 0.2;

pub(crate) struct Mixer {
    settings: Consumer<Settings>,
    shots: Consumer<Shot>,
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
    muffle: Muffle,
    voices: Voices,
    /// Above the surface and below it, each with its gain.
    ambiences: [(Consumer<f32>, Glide); 2],
    /// Of the music and of the rest.
    volumes: [Glide; 2],
    limiter: Limiter,
}

impl Mixer {
    /// How many frames late it all comes out, at [`BAKED_HZ`].
    pub(crate) const DELAY: usize = CHUNK + resampler::DELAY;

    pub(crate) fn new(
        settings: Consumer<Settings>,
        shots: Consumer<Shot>,
        decks: [Consumer<Block>; DECKS],
        ambiences: [Consumer<f32>; 2],
        reports: Producer<Report>,
        shared: Arc<Shared>,
    ) -> Self {
        let sources = Sources {
            mix: Mix::default(),
            music: Music::new(decks),
            muffle: Muffle::new(),
            voices: Voices::new(),
            ambiences: ambiences.map(|samples| (samples, Glide::over(0.15))),
            volumes: [Glide::over(0.05); 2],
            limiter: Limiter::new(),
        };
        let (told_at, stream, written) = Default::default();
        let resampler = Resampler::new(BAKED_HZ);
        Self { settings, shots, reports, shared, told_at, stream, written, sources, resampler }
    }

    /// Readies it for a new stream. Unlike the rest, this allocates.
    pub(crate) fn serve(&mut self, stream: u32, rate_hz: u32) {
        self.idle();
        (self.stream, self.written, self.resampler) = (stream, 0, Resampler::new(rate_hz));
        (self.sources.limiter, self.sources.muffle) = (Limiter::new(), Muffle::new());
    }

    pub(crate) fn stream(&self) -> u32 {
        self.stream
    }

    /// With no stream: stops, and throws away what would be stale by the time there is one.
    pub(crate) fn idle(&mut self) {
        self.listen(self.told_at);
        self.sources.music.stop();
        self.sources.music.forget_last_sample();
        self.sources.voices = Voices::new();
    }

    /// Mixes `frames` frames, and hands each to `put` as left and right.
    pub(crate) fn mix(&mut self, frames: usize, now: HostTime, mut put: impl FnMut([f32; 2])) {
        self.listen(now);
        for _ in 0..frames {
            put(self.resampler.next(|| self.sources.next(&self.shared)));
        }
        self.written += frames as u64;

        let (take, transport, frame) = self.sources.music.state();
        self.shared.set_playhead(take, frame);
        let unplayed = CHUNK as f64 + self.resampler.unplayed();
        let _ = self.reports.push(Report {
            stream: self.stream,
            at: now,
            written_s: self.written as f64 / f64::from(self.resampler.rate_hz()),
            song_s: (frame as f64 - unplayed) / f64::from(BAKED_HZ),
            take,
            transport,
        });
    }

    fn listen(&mut self, now: HostTime) {
        let Sources { mix, music, voices, .. } = &mut self.sources;
        let waiting = self.settings.slots();
        if let Some(settings) = iter::from_fn(|| self.settings.pop().ok()).take(waiting).last() {
            (*mix, self.told_at) = (settings.mix, now);
            music.follow(settings.take, settings.has_music);
        } else if now.since(self.told_at) > BeatClock::STALL {
            music.stop();
        }
        let waiting = self.shots.slots();
        for shot in iter::from_fn(|| self.shots.pop().ok()).take(waiting) {
            voices.start(shot, &self.shared);
        }
    }
}

impl Sources {
    fn next(&mut self, shared: &Shared) -> Chunk {
        let (mut music, song_frame) = self.music.next(self.mix.flow, shared);
        self.muffle.apply(self.mix.muffle, &mut music);

        let mut rest = self.voices.next(song_frame, shared);
        let is_playing = self.music.state().1 == Transport::Playing;
        for ((samples, gain), is_below) in self.ambiences.iter_mut().zip([false, true]) {
            let is_wanted = is_playing && is_below == self.mix.under_water;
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
