//! Mip levels for the textures that tile.

use sockeye_draw::Texture;

/// The bytes of every level of `texture`, which is square, given the `texels` of its largest.
/// Each smaller level is the mean of four texels, taken as linear.
pub fn with_levels<const N: usize>(texture: Texture, mut texels: Vec<[u8; N]>) -> Vec<u8> {
    let mut larger = 0;
    for level in 1..texture.levels() {
        let (side, start) = (texture.extent(level).width as usize, texels.len());
        for at in 0..side * side {
            let corner = larger + at / side * 4 * side + at % side * 2;
            let four = [0, 1, 2 * side, 2 * side + 1].map(|step| texels[corner + step]);
            texels.push(std::array::from_fn(|channel| {
                ((four.iter().map(|texel| u16::from(texel[channel])).sum::<u16>() + 2) / 4) as u8
            }));
        }
        larger = start;
    }
    texels.into_flattened()
}
