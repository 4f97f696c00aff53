//! Images, and files that use them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{Vec2, vec2};
use serde_json::json;

use crate::gltf_file::GltfFile;

impl GltfFile {
    /// With these files inside it, as its textures.
    pub fn with_images(self, pictures: &[&[u8]]) -> Self {
        let image = |bytes| json!({ "uri": format!("data:;base64,{}", STANDARD.encode(bytes)) });
        self.set("/images", pictures.iter().map(image).collect())
            .set("/textures", (0..pictures.len()).map(|at| json!({ "source": at })).collect())
    }
}

/// The triangle lies over the right half of its texture.
pub fn textured(uri: &str) -> GltfFile {
    GltfFile::triangle()
        .with("TEXCOORD_0", 2, &[0.6, 0.0, 0.9, 0.0, 0.6, 1.0])
        .set("/images", json!([{ "uri": uri }]))
        .set("/textures", json!([{ "source": 0 }]))
        .set("/materials/0/pbrMetallicRoughness", json!({ "baseColorTexture": { "index": 0 } }))
}

/// A square PNG, with the colour and alpha that `paint` gives each place from 0 to 1.
pub fn painted(side: u16, paint: impl Fn(Vec2) -> [u8; 4]) -> Vec<u8> {
    let place = |x: u16, y: u16| (vec2(x.into(), y.into()) + 0.5) / f32::from(side);
    let places = (0..side).flat_map(|y| (0..side).map(move |x| place(x, y)));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side.into(), side.into());
    encoder.set_color(png::ColorType::Rgba);
    let pixels = Vec::from_iter(places.flat_map(paint));
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}
