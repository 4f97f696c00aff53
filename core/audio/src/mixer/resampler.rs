use std::array;
use std::f64::consts::PI;

use super::{CHUNK, Chunk};
use crate::SAMPLE_RATE_HZ;

const TAPS: usize = 16;
const PHASES: usize = 512;
/// The middle of the filter is this many frames behind its newest.
pub(super) const DELAY: usize = TAPS / 2;

/// A windowed-sinc change of rate. It counts in whole numbers, so it cannot drift.
pub(super) struct Resampler {
    rate_hz: u32,
    kernels: Box<[[f32; TAPS]]>,
    /// The end of the chunk before, and this one.
    input: [[f32; TAPS + CHUNK]; 2],
    /// Where in `input` the filter starts, in frames and in `rate_hz`ths of one.
    frame: usize,
    part: u32,
    phases_per_part: f32,
}

impl Resampler {
    pub(super) fn new(rate_hz: u32) -> Self {
        let cutoff = (f64::from(rate_hz) / f64::from(SAMPLE_RATE_HZ)).min(1.0);
        let kernel = |phase: usize| {
            let taps: [f64; TAPS] = array::from_fn(|tap| {
                let x = tap as f64 - (DELAY - 1) as f64 - phase as f64 / PHASES as f64;
                let turn = PI * x / DELAY as f64;
                let blackman = 0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos();
                blackman * if x == 0.0 { cutoff } else { (PI * cutoff * x).sin() / (PI * x) }
            });
            let sum: f64 = taps.iter().sum();
            taps.map(|tap| (tap / sum) as f32)
        };
        Self {
            rate_hz,
            kernels: (0..=PHASES).map(kernel).collect(),
            input: [[0.0; TAPS + CHUNK]; 2],
            frame: CHUNK + 1,
            part: 0,
            phases_per_part: PHASES as f32 / rate_hz as f32,
        }
    }

    pub(super) fn rate_hz(&self) -> u32 {
        self.rate_hz
    }

    /// How many of the frames that it has taken are yet to come out.
    pub(super) fn unplayed(&self) -> f64 {
        (CHUNK + DELAY + 1) as f64
            - self.frame as f64
            - f64::from(self.part) / f64::from(self.rate_hz)
    }

    /// The next frame, for which it may take a chunk from `source`.
    #[inline]
    pub(super) fn next(&mut self, source: impl FnOnce() -> Chunk) -> [f32; 2] {
        if self.frame > CHUNK {
            self.take(source());
        }
        let kernel = &self.kernels[(self.part as f32 * self.phases_per_part + 0.5) as i32 as usize];
        let side = |input: &[f32; TAPS + CHUNK]| {
            let input = &input[self.frame..][..TAPS];
            // Four sums side by side, which the compiler makes one vector.
            let mut sums = [0.0; 4];
            for (input, kernel) in input.chunks_exact(4).zip(kernel.chunks_exact(4)) {
                (0..4).for_each(|lane| sums[lane] += input[lane] * kernel[lane]);
            }
            ((sums[0] + sums[2]) + (sums[1] + sums[3])).clamp(-1.0, 1.0)
        };
        let out = [side(&self.input[0]), side(&self.input[1])];
        self.part += SAMPLE_RATE_HZ;
        while self.part >= self.rate_hz {
            self.part -= self.rate_hz;
            self.frame += 1;
        }
        out
    }

    fn take(&mut self, chunk: Chunk) {
        self.frame -= CHUNK;
        for (input, side) in self.input.iter_mut().zip(chunk) {
            input.copy_within(CHUNK.., 0);
            input[TAPS..].copy_from_slice(&side);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_level_and_time_at_every_rate() {
        let tone = |frame: f64| 0.5 * (2.0 * PI * 1000.0 * frame / f64::from(SAMPLE_RATE_HZ)).sin();
        for rate_hz in [16_000, 44_100, 48_000, 192_000] {
            let (mut resampler, mut taken) = (Resampler::new(rate_hz), 0);
            for frame in 0..rate_hz / 4 {
                let due = taken as f64 - resampler.unplayed();
                let [left, _] = resampler.next(|| {
                    taken += CHUNK;
                    [array::from_fn(|at| tone((taken - CHUNK + at) as f64) as f32); 2]
                });
                let place = f64::from(frame) * f64::from(SAMPLE_RATE_HZ) / f64::from(rate_hz);
                assert!((due - (place - DELAY as f64)).abs() < 1e-6);
                assert!(due < 16.0 || (f64::from(left) - tone(due)).abs() < 1e-3, "{rate_hz}");
            }
        }
    }
}
