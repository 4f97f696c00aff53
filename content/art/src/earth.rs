//! The globe's picture.

use std::io::Cursor;

use crate::globe::Globe;

/// The bytes of [`Globe::EARTH`].
pub fn earth() -> Vec<u8> {
    const BROKEN: &str = "the embedded picture is an RGB PNG of the texture's size";
    let file = Cursor::new(include_bytes!("../assets/earth.png"));
    let mut rgb = vec![0; Globe::EARTH.level_bytes(0) / 4 * 3];
    png::Decoder::new(file).read_info().expect(BROKEN).next_frame(&mut rgb).expect(BROKEN);
    let texels = rgb.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255]);
    texels.collect::<Vec<_>>().into_flattened()
}
