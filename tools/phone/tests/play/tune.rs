//! Knows a tune in what reaches the speaker.

use std::fs;

use sockeye_audio::{SAMPLE_RATE_HZ, decode};
use sockeye_phone::protocol::{RATE_HZ, Request};
use sockeye_sound::{Stem, Tune};

use crate::phone::Process;

/// Drums and bass are below half of this, and a whole tune is quickly searched.
const COARSE_HZ: usize = 1500;
const EXCERPT: usize = 3 * COARSE_HZ / 2;
/// Effects, ambience and the other stems play over the base, so the likeness is never whole.
const ALIKE: f32 = 0.8;

fn coarse(samples: &[f32], rate_hz: u32) -> Vec<f32> {
    let edge = |index: usize| index * rate_hz as usize / COARSE_HZ;
    let bins = (0..).map_while(|index| samples.get(edge(index)..edge(index + 1)));
    bins.map(|bin| bin.iter().sum::<f32>() / bin.len() as f32).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A tune's base stem, which is always heard.
pub struct Base(Vec<f32>);

/// How well a sound matches some place in a tune.
#[derive(Debug)]
pub struct Match {
    /// Their correlation, up to 1.
    pub likeness: f32,
    /// How much louder the sound is than the stem's file.
    pub gain: f32,
}

impl Base {
    pub fn of(tune: Tune) -> Self {
        Self(coarse(&decode(tune.ogg(Stem::Base)).unwrap()[0], SAMPLE_RATE_HZ))
    }

    pub fn find(&self, heard: &[f32]) -> Match {
        let loudness = dot(heard, heard);
        let matches = self.0.windows(heard.len()).map(|place| {
            let (shared, own) = (dot(place, heard), dot(place, place));
            Match { likeness: shared / (own * loudness).sqrt().max(1e-9), gain: shared / own }
        });
        matches.max_by(|a, b| a.likeness.total_cmp(&b.likeness)).unwrap()
    }
}

impl Process<'_> {
    /// Waits until the last second and a half is an unbroken piece of `tune`, at a gain that is
    /// `wanted`. Returns that sound, and its match.
    #[track_caller]
    pub fn hear(&mut self, tune: Tune, wanted: impl Fn(f32) -> bool) -> (Vec<f32>, Match) {
        let (base, file, mut found) = (Base::of(tune), self.phone.path("sound"), None);
        let mut next = self.ask(Request::Look).audio_frames + 3 * u64::from(RATE_HZ) / 2;
        self.until(tune.name(), |process, status| {
            if status.audio_frames >= next {
                next =
                    process.ask(Request::SaveSound(file.clone())).audio_frames + u64::from(RATE_HZ);
                let bytes = fs::read(&file).unwrap();
                let tape =
                    Vec::from_iter(bytes.as_chunks().0.iter().map(|it| f32::from_ne_bytes(*it)));
                let mut heard = coarse(&tape, RATE_HZ);
                heard.drain(..heard.len().saturating_sub(EXCERPT));
                let best = base.find(&heard);
                println!("{}: {best:?}", tune.name());
                found = (best.likeness > ALIKE && wanted(best.gain)).then_some((heard, best));
            }
            found.is_some()
        });
        found.unwrap()
    }

    /// Waits for `tune`, and makes sure that `another` would not have passed for it.
    #[track_caller]
    pub fn recognise(&mut self, tune: Tune, another: Tune) {
        let (heard, _) = self.hear(tune, |_| true);
        let rival = Base::of(another).find(&heard);
        assert!(rival.likeness < ALIKE, "it is as like {}: {rival:?}", another.name());
    }
}
