//! Between sRGB bytes and linear light.

use std::sync::LazyLock;

use glam::Vec3;
use sockeye_draw::Rgba;

/// A colour's light, from 0 to 1 in each channel. It comes from a table, so it is cheap enough to
/// call in every frame.
#[inline]
pub fn srgb_to_linear(colour: Rgba) -> Vec3 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| match byte as f32 / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            value => libm::powf((value + 0.055) / 1.055, 2.4),
        })
    });
    let [red, green, blue, _] = colour.0.map(|byte| LINEAR[usize::from(byte)]);
    Vec3::new(red, green, blue)
}

/// The opaque colour that gives this light. What is over 1 is clipped.
pub fn linear_to_srgb(linear: Vec3) -> Rgba {
    let [red, green, blue] = linear.to_array().map(|value| match value {
        ..0.003_130_8 => 12.92 * value,
        _ => 1.055 * libm::powf(value, 1.0 / 2.4) - 0.055,
    });
    Rgba([red, green, blue, 1.0].map(|value| (255.0 * value + 0.5) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_comes_back_and_half_the_light_is_188() {
        for colour in (0..=255).map(|byte| Rgba([byte, 255 - byte, 0, 255])) {
            assert_eq!(linear_to_srgb(srgb_to_linear(colour)), colour);
        }
        assert_eq!(linear_to_srgb(Vec3::new(0.5, 9.0, 0.0)), Rgba([188, 255, 0, 255]));
    }
}
