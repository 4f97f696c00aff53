use std::mem;

use super::ramp::line;
use super::{CHUNK, Chunk};

/// Just under -1 dBFS.
const CEILING: f32 = 0.89;
/// How much of the gain that was taken is given back in a chunk: most of it in 0.15 s.
const RELEASE: f32 = 0.01;

/// Keeps every sample under the ceiling. It looks a chunk ahead, so its gain never steps.
pub(super) struct Limiter {
    held: Chunk,
    /// The most gain that the held chunk can have.
    allowed: f32,
    gain: f32,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { held: [[0.0; CHUNK]; 2], allowed: 1.0, gain: 1.0 }
    }

    /// Takes a chunk, and returns the one before.
    pub(super) fn limit(&mut self, chunk: Chunk) -> Chunk {
        // Sizes order as their bits do, and comparing integers vectorises.
        let bits = chunk.as_flattened().iter().map(|sample| sample.abs().to_bits() as i32);
        let allowed = CEILING / f32::from_bits(bits.fold(0, i32::max) as u32).max(CEILING);
        let gain = (self.gain + RELEASE * (1.0 - self.gain)).min(self.allowed).min(allowed);
        let gains = line(self.gain, gain);
        (self.gain, self.allowed) = (gain, allowed);
        let mut out = mem::replace(&mut self.held, chunk);
        for side in &mut out {
            side.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_a_sudden_blast_under_the_ceiling_and_then_lets_go() {
        let mut limiter = Limiter::new();
        let levels = [0.5; 4].into_iter().chain([-9.0; 4]).chain([0.5; 900]);
        let out: Vec<_> = levels.flat_map(|level| limiter.limit([[level; CHUNK]; 2])[0]).collect();
        assert_eq!(out[2 * CHUNK], 0.5);
        assert!(out.iter().all(|sample| sample.abs() <= CEILING + 1e-6));
        assert!((out[7 * CHUNK] + CEILING).abs() < 1e-6);
        assert!(out[out.len() - 1] > 0.499);
    }
}
