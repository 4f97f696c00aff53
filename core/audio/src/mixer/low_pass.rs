use std::f32::consts::{PI, SQRT_2};

use super::Chunk;
use super::ramp::{Ramp, line};
use crate::{Level, SAMPLE_RATE_HZ};

const OPEN_HZ: f32 = 14_000.0;
/// Low enough to sound sunken, and high enough that a phone's speaker still gives the beat.
const SHUT_HZ: f32 = 700.0;

/// A low-pass filter in state-variable form, which can be swept without a click.
pub(super) struct LowPass {
    amount: Ramp,
    /// Each side's two integrators.
    states: [[f32; 2]; 2],
}

impl LowPass {
    pub(super) fn new() -> Self {
        Self { amount: Ramp::over(0.12), states: Default::default() }
    }

    pub(super) fn apply(&mut self, amount: Level, chunk: &mut Chunk) {
        let (from, to) = self.amount.step(amount.get());
        if from == 0.0 && to == 0.0 {
            self.states = Default::default();
            return;
        }
        // Even wide open the filter is heard, so it is faded in over the start of the sweep.
        let wet = line((8.0 * from).min(1.0), (8.0 * to).min(1.0));
        let g = (PI * OPEN_HZ * (SHUT_HZ / OPEN_HZ).powf(to) / SAMPLE_RATE_HZ as f32).tan();
        let a = 1.0 / (1.0 + g * (g + SQRT_2));
        for (side, state) in chunk.iter_mut().zip(&mut self.states) {
            let [mut first, mut second] = *state;
            for (sample, wet) in side.iter_mut().zip(wet) {
                let band = a * (first + g * (*sample - second));
                let low = second + g * band;
                (first, second) = (2.0 * band - first, 2.0 * low - second);
                *sample += wet * (low - *sample);
            }
            // In silence they would decay into denormal numbers, which are slow.
            *state = [first, second].map(|value| if value.abs() < 1e-9 { 0.0 } else { value });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::CHUNK;
    use super::*;

    fn gain(hz: f32, amount: Level) -> f32 {
        let mut low_pass = LowPass::new();
        let chunks = (0..40).map(|chunk| {
            let wave =
                |at| (2.0 * PI * hz * (chunk * CHUNK + at) as f32 / SAMPLE_RATE_HZ as f32).sin();
            let mut chunk = [std::array::from_fn(wave); 2];
            low_pass.apply(amount, &mut chunk);
            chunk[1]
        });
        chunks.flatten().skip(20 * CHUNK).fold(0.0, f32::max)
    }

    #[test]
    fn takes_off_the_top_and_leaves_the_bass() {
        assert!(gain(5000.0, Level::OFF) > 0.999);
        assert!(gain(5000.0, Level::FULL) < 0.03);
        assert!(gain(100.0, Level::FULL) > 0.99);
    }
}
