//! Plays the drums through a tune's sections.

use super::form::Bar;
use super::notation::{STEPS, strokes};
use super::{Break, DrumKit, Score, Section};
use crate::dsp::{Clip, glide, noise};

// Tricks are graded against the beat, so each of these has a stroke on all four.
const TWO_STEP: Break = Break {
    kick: "X.........x..... | X.......x.x.....",
    snare: "....x.......x... | ....x..o....x..o",
    hat: "X.o.X.o.X.o.X.o.",
};
const HEARTBEAT: Break =
    Break { kick: "x............... | x.........o.....", snare: REST, hat: "x...x...x...x..." };
const CLIMB: Break =
    Break { kick: "X...x...X...x...", snare: "....x..o....x.o.", hat: "x.x.x.x.x.x.x.x." };
/// A build's last three bars, ending on a breath before the drop.
const ROLL: Break = Break {
    kick: "X...x...X...x... | x...x...x...x... | x...x...x...x...",
    snare: "x.o.x.o.x.o.x.o. | xoooxoooxoooxooo | xoxoxoxoXrrrX...",
    hat: "x...x...x...x...",
};
const BEATS: &str = "x...X...x...X...";
const REST: &str = "................";

/// Takes of each drum, played in turn so that a roll is not one sound repeated.
const TAKES: usize = 5;

/// The main kit's part.
pub struct Drums {
    /// Its sound.
    pub sound: Clip,
    /// The times of the strong strokes, which the other parts duck under.
    pub accents: Vec<f32>,
}

/// Plays one bar of a lane onto `track`, and returns the times of its strong strokes.
fn play<'a>(
    track: &mut Clip,
    score: &Score,
    bar: Bar,
    strokes: Vec<(f32, f32)>,
    gain: f32,
    drum: impl Fn(usize, f32) -> &'a Clip,
) -> Vec<f32> {
    let mut accents = Vec::new();
    for (step, strength) in strokes {
        let whole = bar.step() + step as usize;
        let time = score.time(whole) + step.fract() * score.seconds(1);
        track.place(time, drum(whole, strength), gain * strength);
        accents.extend((strength > 0.5).then_some(time));
    }
    accents
}

/// Plays, in each bar, the bar of the break that `choose` picks, at its gain.
fn play_breaks<'a>(
    score: &Score,
    kit: DrumKit,
    choose: impl Fn(Bar) -> (&'a Break, usize, f32),
) -> anyhow::Result<Drums> {
    let kick = kit.kick();
    let takes = |drum: fn(DrumKit, usize, bool) -> Clip| -> [[Clip; TAKES]; 2] {
        [false, true].map(|other| std::array::from_fn(|take| drum(kit, take, other)))
    };
    let (snares, hats) = (takes(DrumKit::snare), takes(DrumKit::hat));
    let snare = |step: usize, strength: f32| &snares[usize::from(strength < 0.5)][step % TAKES];
    let hat = |step: usize, strength: f32| &hats[usize::from(strength > 0.9)][step % TAKES];
    let (mut sound, mut accents) = (Clip::default(), Vec::new());
    for bar in score.bars() {
        let (pattern, number, gain) = choose(bar);
        let lane = |lane| strokes(lane, number);
        accents
            .extend(play(&mut sound, score, bar, lane(pattern.kick)?, gain * 1.15, |_, _| &kick));
        accents.extend(play(&mut sound, score, bar, lane(pattern.snare)?, gain, snare));
        play(&mut sound, score, bar, lane(pattern.hat)?, gain * 0.42, hat);
    }
    Ok(Drums { sound, accents })
}

/// Damps what still rings just before each beat, as chopping a break does, so that the beat stands
/// clear of a roll.
fn choked(drums: Clip, beat_s: f32) -> Clip {
    drums.shaped(|time: f32| {
        let until = beat_s - time % beat_s;
        let damping = (until / 0.001).min((0.04 - until) / 0.025).clamp(0.0, 1.0);
        1.0 - 0.65 * damping
    })
}

/// The drums of the base stem.
pub fn main_kit(score: &Score) -> anyhow::Result<Drums> {
    let kit = score.kit;
    let Drums { mut sound, accents } = play_breaks(score, kit, |bar| match bar.section {
        Section::Intro => (&TWO_STEP, bar.done, 0.6),
        Section::Build if bar.left < 3 => (&ROLL, 2 - bar.left, 0.9 - 0.1 * bar.left as f32),
        Section::Build => (&CLIMB, bar.done, 0.55 + 0.2 * bar.progress()),
        Section::Drop if bar.done % 4 == 3 => (&score.fills, bar.done / 4, 1.0),
        Section::Drop => (&score.groove, bar.done % 4, 1.0),
        Section::Breakdown if bar.left == 0 && bar.done > 3 => (&ROLL, 2, 0.7),
        Section::Breakdown => (&HEARTBEAT, bar.done, 0.7),
    })?;
    let (rim, crash) = (kit.rim(), kit.crash());
    for bar in score.bars() {
        let gain = if bar.section == Section::Breakdown { 0.55 } else { 0.35 };
        play(&mut sound, score, bar, strokes(BEATS, 0)?, gain, |_, _| &rim);
        if bar.section == Section::Drop && bar.done % 8 == 0 {
            sound.place(score.time(bar.step()), &crash, 0.35);
        }
    }
    let sound = sound.in_room(0.5, kit.room).peaking(1.0).driven(kit.grit);
    let sound = choked(sound, score.seconds(4)).above(38.0);
    Ok(Drums { sound, accents })
}

/// The drums of the fill stem, left and right.
pub fn tops(score: &Score) -> anyhow::Result<[Clip; 2]> {
    let kit = score.kit;
    let level = |bar: Bar| f32::from(bar.section == Section::Drop);
    let second =
        play_breaks(score, kit.pitched_up(), |bar| (&score.second_break, bar.done, level(bar)))?;
    let second = second.sound.driven(2.0).above(350.0) * 0.6;
    let (ride, crash, bongos) = (kit.ride(), kit.crash(), [kit.bongo(false), kit.bongo(true)]);
    let (mut cymbals, mut hands) = (Clip::default(), Clip::default());
    for bar in score.bars() {
        let start = score.time(bar.step());
        if bar.section == Section::Drop {
            let gain = if bar.answers() { 0.5 } else { 0.3 };
            play(&mut cymbals, score, bar, strokes(score.ride, bar.done)?, gain, |_, _| &ride);
        } else if bar.done == 0 && bar.section != Section::Build {
            cymbals.place(start, &crash, 0.5);
        }
        let bongo = |_, strength: f32| &bongos[usize::from(strength < 0.5)];
        play(&mut hands, score, bar, strokes(score.bongos, bar.done)?, 0.5 * level(bar), bongo);
        if bar.section == Section::Build && bar.done == 0 {
            cymbals.place(start, &riser(score.seconds((bar.left + 1) * STEPS)), 1.0);
        } else if bar.section == Section::Breakdown && bar.left == 1 && bar.done > 3 {
            cymbals.place(start, &riser(score.seconds(2 * STEPS)), 0.8);
        }
    }
    let middle = second + cymbals;
    Ok([middle.clone() + hands.clone(), middle + hands * 0.5])
}

fn riser(seconds: f32) -> Clip {
    let sweep = noise(seconds).around(glide(400.0, 7000.0, seconds), 2.5);
    sweep.faded(seconds, 0.03)
}
