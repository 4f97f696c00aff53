//! Ways to change a sound without a click.

use std::array;

use super::{CHUNK, Chunk};
use crate::SAMPLE_RATE_HZ;

/// A gain that moves at a steady pace. It starts where it is first sent.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    value: Option<f32>,
    per_chunk: f32,
}

impl Ramp {
    /// One that takes `seconds` from 0 to 1.
    pub(super) const fn over(seconds: f32) -> Self {
        Self { value: None, per_chunk: CHUNK as f32 / (seconds * SAMPLE_RATE_HZ as f32) }
    }

    pub(super) fn is_off(&self) -> bool {
        self.value.is_none_or(|value| value == 0.0)
    }

    /// Moves on by a chunk, and returns its value before and after.
    pub(super) fn step(&mut self, target: f32) -> (f32, f32) {
        let from = self.value.unwrap_or(target);
        (from, *self.value.insert(target.clamp(from - self.per_chunk, from + self.per_chunk)))
    }

    /// Moves on by a chunk, and returns its value at each frame.
    pub(super) fn toward(&mut self, target: f32) -> [f32; CHUNK] {
        let (from, to) = self.step(target);
        line(from, to)
    }
}

/// A chunk's worth of steps, of which the last is `to`.
pub(super) fn line(from: f32, to: f32) -> [f32; CHUNK] {
    let step = (to - from) / CHUNK as f32;
    array::from_fn(|at| from + step * (at as i32 + 1) as f32)
}

/// Lets the last sample of a sound that was cut off die away, in about 10 ms.
#[derive(Clone, Copy, Default)]
pub(super) struct Tail([f32; 2]);

impl Tail {
    const KEPT: f32 = 0.985;

    pub(super) fn catch(&mut self, last: [f32; 2]) {
        self.0 = [self.0[0] + last[0], self.0[1] + last[1]];
    }

    pub(super) fn add_to(&mut self, chunk: &mut Chunk, frames: std::ops::Range<usize>) {
        for (left, side) in self.0.iter_mut().zip(chunk) {
            // Stopping here also keeps clear of denormal numbers, which are slow.
            if left.abs() < 1e-6 {
                continue;
            }
            for sample in &mut side[frames.clone()] {
                *left *= Self::KEPT;
                *sample += *left;
            }
        }
    }
}
