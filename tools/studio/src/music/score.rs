//! What a composer writes down. Phrases and lanes are in the notation of [`super::notation`].

use sockeye_stages::Tempo;

use super::form::Bar;
use super::{Bass, DrumKit, Section, Voice};

/// A drum pattern of one lane for each drum. A lane repeats when it runs out.
pub struct Break {
    /// The kick drum.
    pub kick: &'static str,
    /// The snare, ghost notes included.
    pub snare: &'static str,
    /// The hi-hat.
    pub hat: &'static str,
}

/// A tune. Its harmony goes round in eight bars.
pub struct Score {
    /// The start of its files' names.
    pub name: &'static str,
    /// Its step of the map, which sets the tempo.
    pub step: i64,
    /// The key signature; flats are negative.
    pub sharps: i32,
    /// Its sections and their bars, 48 in all.
    pub form: &'static [(Section, usize)],
    /// The drums' tuning.
    pub kit: DrumKit,
    /// How late every second sixteenth is, as a fraction of one.
    pub swing: f32,
    /// Three bars of drums for the drops; the fourth is a fill.
    pub groove: Break,
    /// Two bars of fills: one ends each four bars of a drop, the other each eight.
    pub fills: Break,
    /// A smaller, higher kit, in the fill stem.
    pub second_break: Break,
    /// The ride cymbal's lane, in the fill stem.
    pub ride: &'static str,
    /// The hand drums' lane, in the fill stem.
    pub bongos: &'static str,
    /// Four chords of two bars each, as lists of pitches.
    pub chords: [&'static str; 4],
    /// The pads' cutoff in the drops.
    pub pad_hz: f32,
    /// The mid bass, and eight bars for it and the sub. A bar's first note is its root.
    pub bass: (Bass, &'static str),
    /// The keys, and two bars of tones of the chord.
    pub keys: (Voice, &'static str),
    /// What plays the hook in the drops.
    pub lead: Voice,
    /// What plays it elsewhere.
    pub quiet_lead: Voice,
    /// The hook: a theme of eight bars, and its answer.
    pub hook: [&'static str; 2],
    /// The feedback of the echo on the keys and the hook.
    pub echo: f32,
    /// How long the hall rings.
    pub hall_s: f32,
}

impl Score {
    /// Every bar in turn.
    pub fn bars(&self) -> impl Iterator<Item = Bar> {
        let places = self.form.iter().flat_map(|&(section, bars)| {
            (0..bars).map(move |done| (section, done, bars - 1 - done))
        });
        places.enumerate().map(|(number, (section, done, left))| Bar {
            section,
            number,
            done,
            left,
        })
    }

    fn bpm(&self) -> u32 {
        Tempo::of_step(self.step.try_into().expect("a tune's step is on the map")).bpm()
    }

    /// The length of so many sixteenths.
    pub fn seconds(&self, steps: usize) -> f32 {
        steps as f32 * 15.0 / self.bpm() as f32
    }

    /// When a sixteenth of the tune is played.
    pub fn time(&self, step: usize) -> f32 {
        self.seconds(step) + (step % 2) as f32 * self.swing * self.seconds(1)
    }

    /// The length of the loop, to the nearest sample.
    pub fn frames(&self) -> usize {
        let bpm = self.bpm() as usize;
        (self.bars().count() * 240 * crate::dsp::RATE as usize + bpm / 2) / bpm
    }
}
