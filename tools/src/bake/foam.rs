//! The foam's pattern: bubbles of all sizes, packed so that it tiles. It is bright on the walls
//! between them, so that thin foam is lace and thick foam has only a few holes.

use std::path::Path;

use anyhow::Result;
use glam::{Vec2, vec2};
use png::{ColorType, Compression};
use sockeye_draw::Texture;
use sockeye_stages::Dice;

use crate::canvas::save_png;

/// How many bubbles are tried at each size, and their radius in tiles.
const SIZES: [(usize, f32); 4] = [(24, 0.1), (150, 0.058), (700, 0.033), (2500, 0.018)];
/// Bubbles may press this far into each other.
const SQUEEZE: f32 = 0.9;

/// The shortest way between two points of a tile.
fn apart(from: Vec2, to: Vec2) -> f32 {
    (to - from - (to - from).round()).length()
}

pub(super) fn bake(file: &Path) -> Result<()> {
    let (mut dice, mut bubbles) = (Dice::new("foam"), Vec::<(Vec2, f32)>::new());
    for radius in SIZES.into_iter().flat_map(|(tries, radius)| std::iter::repeat_n(radius, tries)) {
        let (centre, radius) = (vec2(dice.unit(), dice.unit()), radius * dice.between(0.8, 1.2));
        if bubbles.iter().all(|&(other, size)| apart(centre, other) > SQUEEZE * (radius + size)) {
            bubbles.push((centre, radius));
        }
    }
    let side = Texture::FOAM.extent(0).width;
    let texel = |at: u32| {
        let point = vec2((at % side) as f32, (at / side) as f32) / side as f32;
        let out = bubbles
            .iter()
            .map(|&(centre, radius)| apart(point, centre) / radius)
            .fold(f32::MAX, f32::min);
        (255.0 * (out / 1.3).min(1.0) * (out / 1.3).min(1.0).sqrt()) as u8
    };
    let texels = Vec::from_iter((0..side * side).map(texel));
    save_png(file, [side; 2], ColorType::Grayscale, Compression::Balanced, &texels)
}
