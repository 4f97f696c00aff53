//! The drums.

use crate::dsp::{Clip, named_noise, noise, partials, pulse, settle, sine};

/// The tuning of a drum kit.
#[derive(Clone, Copy)]
pub struct DrumKit {
    /// The pitch that the kick falls to.
    pub kick_hz: f32,
    /// The snare's shell.
    pub snare_hz: f32,
    /// The middle of the snare's rattle.
    pub rattle_hz: f32,
    /// The time constant of that rattle, which the other drums follow.
    pub ring_s: f32,
    /// How much of the room is heard.
    pub room: f32,
    /// How hard the whole kit is saturated.
    pub grit: f32,
}

/// Square waves at unrelated pitches, as in an analogue cymbal.
fn metal(seconds: f32, hz: f32) -> Clip {
    let ratios = [1.0, 1.483, 1.801, 2.546, 2.631, 3.897];
    ratios.into_iter().map(|ratio| pulse(seconds, hz * ratio, 0.5)).sum()
}

impl DrumKit {
    /// The same kit played faster, as a sampled break would be.
    pub fn pitched_up(self) -> Self {
        let snare_hz = self.snare_hz * 1.5;
        Self { snare_hz, rattle_hz: self.rattle_hz * 1.3, ring_s: self.ring_s * 0.6, ..self }
    }

    /// The kick. Its knock and click are what a phone's speaker plays.
    pub fn kick(self) -> Clip {
        let body = sine(0.2, settle(270.0, self.kick_hz, 0.016)).struck(0.04 + 0.4 * self.ring_s);
        let knock = sine(0.04, settle(900.0, 300.0, 0.006)).struck(0.01);
        let click = noise(0.03).around(3200.0, 0.8).struck(0.005);
        (body.driven(2.0) + knock * 0.4 + click * 0.8).peaking(1.0)
    }

    /// The snare. No two `take`s are alike, and a ghost note is shorter and duller.
    pub fn snare(self, take: usize, ghost: bool) -> Clip {
        let (ring, top_hz) =
            if ghost { (self.ring_s * 0.5, 6000.0) } else { (self.ring_s, 10_000.0) };
        let head = sine(0.2, settle(self.snare_hz * 1.6, self.snare_hz, 0.007)).struck(0.5 * ring);
        let shell = partials(0.2, self.snare_hz, &[(1.59, 0.4, 0.03), (2.65, 0.25, 0.04)]);
        let wires = named_noise(0.35, &take.to_string()).above(700.0).below(top_hz);
        let rattle = wires.bell(self.rattle_hz, 0.9, 2.4).peaking(1.5).struck(ring);
        (head + shell + rattle).driven(1.4).peaking(1.0)
    }

    /// The hi-hat.
    pub fn hat(self, take: usize, open: bool) -> Clip {
        // An open hat is long enough without being loud, and off the beat it must not rival the beat.
        let (decay, peak) = if open { (0.7 * self.ring_s, 0.65) } else { (0.3 * self.ring_s, 1.0) };
        let sizzle = metal(0.2, self.snare_hz * 1.7) * 0.4 + named_noise(0.2, &take.to_string());
        sizzle.above(6000.0).above(5000.0).below(12_000.0).struck(decay).peaking(peak)
    }

    /// A stick on the rim, which marks the beat where the snare rests.
    pub fn rim(self) -> Clip {
        let modes = [(2.3, 0.7, 0.014), (4.4, 0.6, 0.012), (8.6, 0.8, 0.008)];
        let stick = noise(0.02).around(4000.0, 1.0).struck(0.004);
        (partials(0.08, self.snare_hz, &modes) + stick).driven(1.5).peaking(1.0)
    }

    /// The ride cymbal.
    pub fn ride(self) -> Clip {
        let wash = metal(0.6, self.snare_hz * 2.3) + noise(0.6) * 0.8;
        wash.above(4500.0).above(3500.0).shaped(settle(1.0, 0.45, 0.015)).struck(0.2).peaking(1.0)
    }

    /// The crash cymbal.
    pub fn crash(self) -> Clip {
        let wash = metal(2.2, self.snare_hz * 1.9) * 0.3 + noise(2.2);
        wash.above(2800.0).below(settle(13_000.0, 5000.0, 0.8)).struck(0.55).peaking(1.0)
    }

    /// The higher or the lower of two hand drums.
    pub fn bongo(self, high: bool) -> Clip {
        let hz = self.snare_hz * if high { 2.0 } else { 1.5 };
        let slap = noise(0.02).around(2000.0, 1.0).struck(0.004);
        (sine(0.2, settle(hz * 1.25, hz, 0.01)).struck(0.04) + slap).peaking(1.0)
    }
}
