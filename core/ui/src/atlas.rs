use sockeye_draw::Texture;
use sockeye_profile::zone;
use sockeye_stream::{Asset, GpuData};
use sockeye_text::Glyphs;

/// The asset that all text needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphAtlas;

/// A [`GlyphAtlas`], built.
pub struct BuiltAtlas {
    /// Where each glyph is in the texture.
    pub glyphs: Glyphs,
    texture: [(Texture, Vec<u8>); 1],
}

impl Asset for GlyphAtlas {
    type Source = ();
    type Output = BuiltAtlas;

    fn build(self, (): ()) -> BuiltAtlas {
        zone!("build glyphs");
        let (glyphs, bytes) = Glyphs::build();
        BuiltAtlas { glyphs, texture: [(Texture::GLYPHS, bytes)] }
    }
}

impl GpuData for BuiltAtlas {
    fn textures(&self) -> &[(Texture, Vec<u8>)] {
        &self.texture
    }
}
