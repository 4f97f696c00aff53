//! The sound of each place.
//!
//! Everything that moves does so a whole number of times in a loop, and tails wrap round, so there
//! is no seam to hide.

use crate::dsp::{
    Clip, Curve, arc, db, frames, glide, named_noise, saw, settle, sine, vibrato, wave,
};
use crate::nature::{bell, bubble, call, crack, gull, scatter};

const SECONDS: f32 = 8.0;

/// Every ambience by name, with its loudest second at the level given here in decibels.
pub fn all() -> impl Iterator<Item = (&'static str, Clip)> {
    let ambiences = [
        ("sea", -32.0, sea()),
        ("surf", -30.0, surf()),
        ("rain", -33.0, rain()),
        ("deep", -31.0, deep()),
        ("harbor", -32.0, harbor()),
        ("wind", -32.0, wind()),
        ("brook", -33.0, brook()),
        ("rapids", -30.0, rapids()),
        ("forest", -34.0, forest()),
        ("lake", -34.0, lake()),
        ("fish-farm", -32.0, fish_farm()),
        ("underwater", -30.0, underwater()),
    ];
    ambiences.into_iter().map(|(name, level, sound)| {
        let sound = sound.wrapped(frames(SECONDS));
        let gain = db(level) / sound.loudest(1.0);
        (name, sound * gain)
    })
}

/// Swings between two values so many `times` in a loop.
fn cycle(from: f32, to: f32, times: u32) -> impl Curve {
    wave(from, to, times as f32 / SECONDS)
}

/// A loop of noise around `hz`.
fn bed(name: &str, hz: impl Curve, q: f32) -> Clip {
    let noise = named_noise(SECONDS, name).padded(0.3);
    noise.around(hz, q).below(move |time| 4.0 * hz.at(time)).peaking(1.0)
}

fn far(sound: Clip) -> Clip {
    sound.below(3500.0).in_room(2.2, 0.7).peaking(1.0)
}

fn lapping() -> Clip {
    let laps = bed("lap", cycle(350.0, 800.0, 5), 1.2).shaped(cycle(0.25, 1.0, 5));
    laps.shaped(cycle(1.0, 0.6, 2)) + scatter(SECONDS, 22, [350.0, 900.0], bubble) * 0.25
}

fn sea() -> Clip {
    bed("swell", cycle(260.0, 650.0, 1), 0.6).shaped(cycle(0.45, 1.0, 1))
        + bed("crests", 2000.0, 0.7).shaped(cycle(0.05, 0.2, 2))
        + far(gull(1250.0)).after(5.6) * 0.25
}

fn surf() -> Clip {
    let breaker = |seconds: f32| {
        let water =
            named_noise(seconds, "breaker").above(150.0).below(arc(500.0, 3200.0, 0.8 * seconds));
        water.faded(0.8, seconds - 0.8).peaking(1.0)
    };
    bed("shore", 300.0, 0.6) * 0.35 + breaker(5.0).after(0.5) + breaker(4.4).after(4.7) * 0.75
}

fn rain() -> Clip {
    bed("rain", 2800.0, 0.5).shaped(cycle(0.55, 0.7, 2))
        + bed("water", 450.0, 0.6) * 0.35
        + scatter(SECONDS, 260, [1300.0, 3600.0], bubble) * 0.35
        + scatter(SECONDS, 150, [1800.0, 5000.0], crack) * 0.5
}

fn deep() -> Clip {
    // D and A, rounded to whole cycles in a loop.
    let drone = sine(SECONDS, 73.375) * 0.2
        + sine(SECONDS, 146.875).shaped(cycle(0.06, 0.14, 1))
        + sine(SECONDS, 220.0).shaped(cycle(0.1, 0.03, 2));
    let whale = call(2.0, vibrato(arc(294.0, 440.0, 2.6), 0.01), 0.9)
        + call(1.3, glide(392.0, 220.0, 1.3), 1.2).after(2.4) * 0.7;
    drone + bed("deep", cycle(170.0, 320.0, 1), 1.0) * 0.7 + far(whale).after(2.0) * 0.4
}

fn harbor() -> Clip {
    let engine = saw(SECONDS, 49.0).padded(0.3).below(260.0).shaped(cycle(0.05, 0.14, 56));
    lapping()
        + engine
        + far(gull(1150.0)).after(1.0) * 0.3
        + far(gull(1400.0)).after(6.1) * 0.18
        + far(bell(2.5, 587.3)).after(3.6) * 0.3
}

fn wind() -> Clip {
    let gusts = |time| cycle(420.0, 800.0, 1).at(time) + cycle(0.0, 160.0, 3).at(time);
    bed("whistle", gusts, 9.0).shaped(cycle(0.3, 0.8, 1))
        + bed("gust", cycle(300.0, 900.0, 2), 0.8).shaped(cycle(0.45, 0.9, 2))
        + bed("edge", cycle(1700.0, 1300.0, 1), 14.0).shaped(cycle(0.2, 0.02, 1))
}

fn brook() -> Clip {
    let song = |hz: f32, notes: u32| -> Clip {
        let note = |index| {
            let from = hz * [1.0, 1.25, 0.9][index as usize % 3];
            call(0.08, glide(from, 1.3 * hz, 0.08), 0.1).after(0.12 * index as f32)
        };
        (0..notes).map(note).sum::<Clip>().in_room(1.0, 0.4)
    };
    scatter(SECONDS, 520, [380.0, 1900.0], bubble) * 0.8
        + bed("brook", 1100.0, 0.6) * 0.4
        + song(2900.0, 5).after(1.4) * 0.22
        + song(3500.0, 7).after(5.3) * 0.16
}

fn rapids() -> Clip {
    bed("roar", 260.0, 0.6).shaped(cycle(0.8, 1.0, 3))
        + bed("foam", cycle(1100.0, 1600.0, 5), 0.5).shaped(cycle(0.8, 0.6, 2))
        + scatter(SECONDS, 300, [250.0, 1000.0], bubble) * 0.4
}

fn forest() -> Clip {
    let cricket = |hz: f32, chirps: u32| -> Clip {
        let chirp = sine(0.1, hz).shaped(wave(0.0, 1.0, 30.0));
        (0..chirps)
            .map(|index| chirp.clone().after(SECONDS * (index as f32 + 0.3) / chirps as f32))
            .sum()
    };
    let hoot = |seconds| call(seconds, arc(370.0, 400.0, seconds), 0.15);
    let owl = hoot(0.35) + hoot(0.16).after(0.7) + hoot(0.6).after(0.95);
    bed("river", 520.0, 0.6) * 0.6
        + scatter(SECONDS, 90, [350.0, 1100.0], bubble) * 0.2
        + cricket(4200.0, 17) * 0.11
        + cricket(4700.0, 13) * 0.07
        + far(owl).after(3.0) * 0.35
}

fn lake() -> Clip {
    let wail =
        |time: f32| if time < 0.6 { 587.3 } else { settle(587.3, 880.0, 0.05).at(time - 0.6) };
    let loon = call(2.0, vibrato(wail, 0.006), 0.35).echoed(0.45, 0.3);
    lapping() * 0.7 + bed("air", 1200.0, 0.5) * 0.14 + far(loon).after(2.5) * 0.25
}

fn fish_farm() -> Clip {
    // G, rounded to whole cycles in a loop.
    let hum = sine(SECONDS, 98.0) * 0.12 + sine(SECONDS, 196.0).shaped(cycle(0.1, 0.05, 3));
    hum + bed("fans", 700.0, 0.7).shaped(cycle(0.3, 0.4, 24))
        + bed("pump", 240.0, 1.5).shaped(cycle(0.1, 0.7, 10))
        + far(scatter(SECONDS, 7, [900.0, 1700.0], bubble)) * 0.4
        + far(bell(0.6, 311.0)).after(4.9) * 0.15
}

fn underwater() -> Clip {
    bed("pressure", cycle(160.0, 280.0, 2), 0.9)
        + bed("flow", cycle(600.0, 420.0, 3), 2.5) * 0.3
        + scatter(SECONDS, 40, [220.0, 750.0], bubble).in_room(0.9, 0.6) * 0.4
}
