//! The pattern of the foam.

use sockeye_draw::Texture;

use sockeye_model::Image;
use sockeye_procedural::with_levels;

/// The one that `sockeye-tools bake` makes.
pub(crate) fn built_in() -> Image {
    Image::decode(include_bytes!("../assets/foam.png")).expect("the embedded foam is a PNG")
}

/// The bytes of [`Texture::FOAM`]: the brightness of `image`, stretched to fit. What is
/// transparent counts as dark.
pub(crate) fn texture(image: &Image) -> Vec<u8> {
    let side = Texture::FOAM.extent(0).width as usize;
    let texel = |at: usize| {
        let place = [at % side, at / side].map(|texel| (texel as f32 + 0.5) / side as f32);
        let [red, green, blue, alpha] = image.texel(place).map(u32::from);
        [((red + 2 * green + blue) * alpha / (4 * 255)) as u8]
    };
    with_levels(Texture::FOAM, (0..side * side).map(texel).collect())
}
