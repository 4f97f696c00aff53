//! Flat triangles on a transparent square, which runs from -1 to 1 with y upward.

use glam::{Vec2, Vec3, Vec4, vec2};

/// Samples along a side: four to a pixel of the largest icon.
const SIDE: usize = 1728;
/// Of triangles this close in depth, the later is on top.
const LEVEL: f32 = 1e-3;

pub struct Raster {
    /// sRGB and opacity, from 0 to 1.
    colours: Vec<Vec4>,
    /// Greater is nearer.
    depths: Vec<f32>,
}

impl Raster {
    pub fn new() -> Self {
        Self { colours: vec![Vec4::ZERO; SIDE * SIDE], depths: vec![f32::MIN; SIDE * SIDE] }
    }

    pub fn fill(&mut self, corners: [Vec3; 3], colour: Vec3) {
        let [a, b, c] = corners.map(|point| (vec2(point.x, -point.y) + 1.0) * SIDE as f32 / 2.0);
        let (least, most) = (a.min(b).min(c).as_usizevec2(), a.max(b).max(c).as_usizevec2());
        let (area, depths) = ((b - a).perp_dot(c - a), Vec3::from(corners.map(|point| point.z)));
        for y in least.y..=most.y.min(SIDE - 1) {
            for x in least.x..=most.x.min(SIDE - 1) {
                let [a, b, c] = [a, b, c].map(|corner| corner - vec2(x as f32, y as f32) - 0.5);
                let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
                let (at, depth) = (y * SIDE + x, weights.dot(depths));
                if weights.cmpge(Vec3::ZERO).all() && depth >= self.depths[at] - LEVEL {
                    (self.colours[at], self.depths[at]) = (colour.extend(1.0), depth);
                }
            }
        }
    }

    /// Clears all but a square of half-side `reach`, with corners of that `radius`.
    pub fn round_off(&mut self, reach: f32, radius: f32) {
        for (at, colour) in self.colours.iter_mut().enumerate() {
            let point = (vec2((at % SIDE) as f32, (at / SIDE) as f32) + 0.5) * 2.0 / SIDE as f32;
            if ((point - 1.0).abs() - (reach - radius)).max(Vec2::ZERO).length() > radius {
                *colour = Vec4::ZERO;
            }
        }
    }

    /// RGBA bytes, averaged down to `side` pixels a side.
    pub fn pixels(&self, side: usize) -> Vec<u8> {
        let (mut sums, mut counts) = (vec![Vec4::ZERO; side * side], vec![0.0; side * side]);
        for (at, &colour) in self.colours.iter().enumerate() {
            let pixel = at / SIDE * side / SIDE * side + at % SIDE * side / SIDE;
            sums[pixel] += colour;
            counts[pixel] += 1.0;
        }
        let mean = |(sum, count): (Vec4, f32)| {
            let colour = (sum.truncate() / sum.w.max(1.0)).extend(sum.w / count);
            (colour * 255.0).round().to_array().map(|channel| channel as u8)
        };
        sums.into_iter().zip(counts).flat_map(mean).collect()
    }
}
