//! A fish out of water.

use super::Effect;
use super::notes::{a, d, g, run};
use crate::dsp::{Clip, arc, fm, glide, noise, partials, pulse, settle, vibrato, wave};
use crate::nature::{bubble, crack, scatter, spray, thud, whoosh};

/// The Breakout's own.
pub fn all() -> Vec<Effect> {
    let whistle = |from: f32, to: f32| {
        fm(0.2, vibrato(glide(from, to, 0.18), 0.03), 1.0, 0.7).faded(0.01, 0.06)
    };
    vec![
        (
            "flop",
            -20.0,
            spray(0.11, 2600.0) + crack(900.0) * 0.9 + thud(130.0) * 0.45 + bubble(520.0) * 0.4,
        ),
        (
            "hop",
            -24.0,
            fm(0.14, settle(g(3), g(4), 0.04), 1.0, 1.2).struck(0.05) + spray(0.07, 3000.0) * 0.5,
        ),
        ("grow", -22.0, whistle(d(5), d(4))),
        ("shrink", -23.0, whistle(d(5), d(6))),
        ("clatter", -23.0, run(0.06, &[620.0, 910.0, 700.0], tin).struck(0.25)),
        ("clink", -25.0, run(0.05, &[a(6), d(7)], china)),
        ("gasp", -22.0, gasp()),
        ("sizzle", -22.0, sizzle()),
        ("expire", -19.0, expire()),
        (
            "ram",
            -21.0,
            whoosh(0.28, 0.03, glide(5000.0, 2200.0, 0.28)) * 0.6
                + (thud(85.0) + tin(310.0)).after(0.2),
        ),
    ]
}

fn tin(hz: f32) -> Clip {
    partials(0.2, hz, &[(1.0, 1.0, 0.035), (1.59, 0.7, 0.03), (2.65, 0.5, 0.02)])
        + crack(3000.0) * 0.6
}

fn china(hz: f32) -> Clip {
    partials(0.2, hz, &[(1.0, 1.0, 0.04), (2.32, 0.4, 0.02)]) + crack(5000.0) * 0.3
}

/// A breath in, and the pop of a mouth.
fn gasp() -> Clip {
    whoosh(0.22, 0.15, glide(700.0, 1500.0, 0.22)) * 0.7 + bubble(330.0).after(0.22)
}

fn sizzle() -> Clip {
    let fat =
        noise(0.42).above(2500.0).peaking(1.0) * 0.5 + scatter(0.4, 16, [1500.0, 5000.0], crack);
    fat.faded(0.01, 0.15)
}

/// A muted trombone gives up.
fn expire() -> Clip {
    let note = |seconds: f32, hz: f32| {
        let reed = pulse(seconds, vibrato(hz, 0.04 * seconds), 0.3);
        reed.resonant(arc(450.0, 1300.0, seconds), 3.0).faded(0.02, 0.3 * seconds)
    };
    run(0.22, &[a(3), g(3)], |hz| note(0.2, hz))
        + note(0.6, d(3)).shaped(wave(1.0, 0.6, 8.0)).after(0.44)
}
