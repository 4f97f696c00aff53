//! The tiling texture that water and sky are patterned with.

use glam::{FloatExt, Vec2};
use sockeye_draw::Texture;

use crate::mips::with_levels;

const SIDE: usize = 256;
/// Cells along each side of the red channel.
const CELLS: usize = 8;
/// The knots along a side, and the weight, of each layer of the fractal channels.
const OCTAVES: [(usize, f32); 4] = [(5, 0.62), (11, 0.36), (23, 0.19), (47, 0.09)];

/// The bytes of every level of [`Texture::NOISE`], from the largest. Any `seed` will do.
pub fn noise(seed: u64) -> Vec<u8> {
    let mut random = SplitMix64(seed);
    let (red, green, blue) = (cells(&mut random), fractal(&mut random), fractal(&mut random));
    let texel =
        |at: usize| [red[at], green[at], blue[at], random.unit()].map(|v| (v * 256.0) as u8);
    with_levels(Texture::NOISE, (0..SIDE * SIDE).map(texel).collect())
}

/// The distance from the edges of cells whose corners are rounded off.
fn cells(random: &mut SplitMix64) -> Vec<f32> {
    const CELL: usize = SIDE / CELLS;
    let seeds: [Vec2; CELLS * CELLS] =
        std::array::from_fn(|_| Vec2::new(random.between(0.1, 0.9), random.between(0.1, 0.9)));
    let mut values = vec![0.0; SIDE * SIDE];
    for cell in 0..CELLS * CELLS {
        let (column, row) = (cell % CELLS, cell / CELLS);
        let around: [Vec2; 9] = std::array::from_fn(|step| {
            let (x, y) = (step % 3, step / 3);
            let seed = (row + CELLS + y - 1) % CELLS * CELLS + (column + CELLS + x - 1) % CELLS;
            seeds[seed] + Vec2::new(x as f32, y as f32) - 1.0
        });
        for (x, y) in (0..CELL * CELL).map(|at| (at % CELL, at / CELL)) {
            let point = Vec2::new(x as f32, y as f32) / CELL as f32;
            let mut nearest = [f32::MAX; 3];
            for seed in around {
                let mut distance = seed.distance_squared(point);
                for held in &mut nearest {
                    if distance < *held {
                        std::mem::swap(held, &mut distance);
                    }
                }
            }
            let [first, second, third] = nearest.map(f32::sqrt);
            let corner = (0.3 - (third - second)).max(0.0);
            values[(row * CELL + y) * SIDE + column * CELL + x] =
                second - first - 0.45 * corner * corner;
        }
    }
    values
}

/// An S-curve from one knot of a noise, at 0, to the next.
fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Soft noise about a half.
fn fractal(random: &mut SplitMix64) -> Vec<f32> {
    let mut values = vec![0.5; SIDE * SIDE];
    for (knots, weight) in OCTAVES {
        let between: [(usize, usize, f32); SIDE] = std::array::from_fn(|texel| {
            let (knot, share) = (texel * knots / SIDE, (texel * knots % SIDE) as f32 / SIDE as f32);
            (knot, (knot + 1) % knots, ease(share))
        });
        let lines: Vec<[f32; SIDE]> = (0..knots)
            .map(|_| {
                let line: Vec<_> = (0..knots).map(|_| weight * random.between(-0.5, 0.5)).collect();
                between.map(|(left, right, share)| line[left].lerp(line[right], share))
            })
            .collect();
        for (row, (above, below, share)) in values.chunks_mut(SIDE).zip(between) {
            for ((value, above), below) in row.iter_mut().zip(&lines[above]).zip(&lines[below]) {
                *value += above.lerp(*below, share);
            }
        }
    }
    values
}

/// Random numbers that no upgrade of a library can change.
struct SplitMix64(u64);

impl SplitMix64 {
    /// From 0 up to, but not including, 1.
    fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 40) as f32 / (1 << 24) as f32
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_its_own_pattern_with_every_level() {
        let levels = 0..Texture::NOISE.levels();
        let bytes: usize = levels.map(|level| Texture::NOISE.level_bytes(level)).sum();
        assert_eq!(noise(1).len(), bytes);
        assert!(noise(1) == noise(1) && noise(1) != noise(2));
    }
}
