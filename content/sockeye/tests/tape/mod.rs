//! A short descent, and ways to tell from a recording what was played in it.

use std::ops::Range;

use sockeye_audio::{SAMPLE_RATE_HZ, decode};
use sockeye_game::Setup;
use sockeye_sound::{Stem, Tune};
use sockeye_stages::{Direction, Leg, Map, StageFile};

/// The rate of every tape.
pub const HZ: usize = 48_000;
/// The tunes of [`descent`].
const TUNES: [Tune; 2] = [Tune::Abyssal, Tune::ReefBreak];
/// The muffle holds the music back by up to half a millisecond.
const MUFFLE_DELAY: usize = HZ / 2000;
/// A tape is matched in pieces of this length.
const WINDOW: usize = HZ / 2;

/// A built-in stage cut to 400 m, which takes ten seconds to swim and has no room for a fork.
fn short(id: &str) -> Leg {
    let lines = Map::source(id).unwrap().lines().filter_map(|line| match line.split(' ').next() {
        Some("fork" | "leads_to") => None,
        Some("length_m") => Some("length_m = 400"),
        _ => Some(line),
    });
    let file = StageFile::parse(id, Vec::from_iter(lines).join("\n").as_bytes()).unwrap();
    Leg::new(file, Direction::Up)
}

/// The autopilot on one short stage, with another of the next step to follow.
pub fn descent() -> Setup {
    Setup {
        second: Some(short("deadliest-catch")),
        ..Setup::new(Map::built_in(), short("big-blue"))
    }
}

/// A tune's base stem at [`HZ`], with an edge put on it so that the bass does not blur a match.
struct Pattern(Vec<f32>);

fn edges(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

impl Pattern {
    fn of(tune: Tune) -> Self {
        let base = decode(tune.ogg(Stem::Base)).unwrap().remove(0);
        let samples = (0..(base.len() - 1) * HZ / SAMPLE_RATE_HZ as usize).map(|at| {
            let place = at as f64 * f64::from(SAMPLE_RATE_HZ) / HZ as f64;
            let (before, after) = (base[place as usize], base[place as usize + 1]);
            before + (after - before) * place.fract() as f32
        });
        Self(edges(&Vec::from_iter(samples)))
    }

    /// Which of `starts`, as the place of its first beat on the tape, best explains `part` of it.
    fn find(&self, tape: &[f32], part: Range<usize>, starts: Range<usize>) -> usize {
        let fit = |start: usize| -> f32 {
            let pairs = tape[part.clone()].iter().zip(&self.0[part.start - start..]);
            pairs.step_by(3).map(|(heard, tune)| heard * tune).sum()
        };
        starts.map(|start| (fit(start), start)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// Where its first beat is, from about there, once it is seen never to slip from then to `end`.
    fn follow(&self, tape: &[f32], about: usize, end: usize) -> usize {
        let reach = HZ * 6 / 100;
        let start = self.find(tape, about + reach..about + 4 * HZ, about - reach..about + reach);
        for from in (start + WINDOW / 2..end - WINDOW).step_by(WINDOW) {
            let found = self.find(tape, from..from + WINDOW, start - 100..start + 100);
            let slip = found.abs_diff(start);
            assert!(
                slip <= MUFFLE_DELAY,
                "the tune is {slip} samples out at {} s",
                from as f32 / HZ as f32
            );
        }
        start
    }
}

/// Checks a `tape` of [`descent`], on which the game says that the stages began at `starts_s`. Each
/// tune runs unbroken from its first beat, and the second's is on a bar line of the first's.
/// Returns how far the game's times are from the tape's, in milliseconds.
pub fn check_tunes(tape: &[f32], starts_s: [f64; 2]) -> [f64; 2] {
    let (tape, [first, second]) = (edges(tape), starts_s.map(|start| (start * HZ as f64) as usize));
    let starts = [
        Pattern::of(TUNES[0]).follow(&tape, first, second - HZ / 5),
        Pattern::of(TUNES[1]).follow(&tape, second, tape.len()),
    ];
    let bar = 240.0 * HZ as f64 / f64::from(TUNES[0].bpm());
    let bars = (starts[1] - starts[0]) as f64 / bar;
    let off = (bars - bars.round()) * bar;
    println!("the tune changes {off:.1} samples from bar line {}", bars.round());
    assert!(off.abs() <= 2.0);
    [0, 1].map(|at| 1e3 * (starts_s[at] - starts[at] as f64 / HZ as f64))
}

/// The highest peak of what lies above 21 kHz. The baked sound has nothing there, and a click has.
fn click_level(tape: &[f32]) -> f32 {
    use std::f32::consts::PI;
    const HALF: i32 = 48;
    let kernel = (-HALF..=HALF).map(|tap| {
        let (x, turn) = (tap as f32, PI * tap as f32 / HALF as f32);
        let low = if tap == 0 { 0.1 } else { (0.1 * PI * x).sin() / (PI * x) };
        low * (0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos()) * (PI * x).cos()
    });
    let kernel = Vec::from_iter(kernel);
    let filter = |part: &[f32]| part.iter().zip(&kernel).map(|(a, b)| a * b).sum::<f32>().abs();
    tape.windows(kernel.len()).map(filter).fold(0.0, f32::max)
}

/// Checks that `tape` has no gap and no click, and that a small one would have been found.
pub fn check_unbroken(tape: &[f32]) {
    const CLICK: f32 = 0.002;
    let gap = tape.split(|sample| sample.abs() > 1e-5).map(<[f32]>::len).max().unwrap();
    let click = click_level(tape);
    println!("the longest silence is {gap} samples, and the highest click {click:.5}");
    assert!(gap < 16 && click < CLICK);

    let mut spoilt = tape[..HZ].to_vec();
    spoilt[HZ / 2..].iter_mut().for_each(|sample| *sample += 0.1);
    assert!(click_level(&spoilt) > CLICK);
}
