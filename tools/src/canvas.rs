//! Pictures on the CPU: laid side by side, halved, captioned and saved.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use glam::{Vec2, vec2};
use png::{ColorType, Compression};
use sockeye_draw::{Extent, Texture};
use sockeye_renderer::Picture;
use sockeye_text::{Face, Glyphs};

const NAVY: [u8; 3] = [0x14, 0x24, 0x4d];
const CREAM: [u8; 3] = [0xf7, 0xef, 0xd8];
const GAP: usize = 4;
const CAPTION: usize = 24;
const EM: f32 = 17.0;

/// Writes rows of 8-bit samples.
pub fn save_png(
    path: &Path,
    [width, height]: [u32; 2],
    colour: ColorType,
    compression: Compression,
    samples: &[u8],
) -> Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_compression(compression);
    encoder.write_header()?.write_image_data(samples)?;
    crate::save(path, &bytes)
}

/// sRGB pixels, row by row.
#[derive(Clone)]
pub struct Canvas {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl From<Picture> for Canvas {
    fn from(picture: Picture) -> Self {
        let pixels =
            picture.rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        Self { width: picture.extent.width as usize, pixels: pixels.collect() }
    }
}

impl Canvas {
    pub fn new(Extent { width, height }: Extent) -> Self {
        Self { width: width as usize, pixels: vec![NAVY; (width * height) as usize] }
    }

    /// `tiles` in rows of `columns`, each over its caption.
    pub fn sheet(tiles: &[(String, Self)], columns: usize) -> Self {
        let most =
            |side: fn(&Self) -> usize| tiles.iter().map(|tile| side(&tile.1)).max().unwrap_or(0);
        let (across, down) = (most(|tile| tile.width) + GAP, most(Self::height) + CAPTION + GAP);
        let (width, height) = (columns * across + GAP, tiles.len().div_ceil(columns) * down + GAP);
        let mut sheet = Self { width, pixels: vec![NAVY; width * height] };
        for (index, (caption, tile)) in tiles.iter().enumerate() {
            let (left, top) = (GAP + index % columns * across, GAP + index / columns * down);
            sheet.paste(tile, left, top);
            sheet.write(vec2(left as f32 + 4.0, (top + tile.height()) as f32 + EM + 1.0), caption);
        }
        sheet
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (row, from) in
            self.pixels.chunks_mut(self.width).skip(top).zip(other.pixels.chunks(other.width))
        {
            row[left..][..from.len()].copy_from_slice(from);
        }
    }

    /// With each square of `by` pixels a side averaged into one.
    pub fn shrunk(&self, by: usize) -> Self {
        let width = self.width / by;
        let mean = |at: usize| {
            let corner = at / width * by * self.width + at % width * by;
            let square =
                (0..by * by).map(|step| self.pixels[corner + step / by * self.width + step % by]);
            [0, 1, 2].map(|channel| {
                (square.clone().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / (by * by))
                    as u8
            })
        };
        Self { width, pixels: (0..width * (self.height() / by)).map(mean).collect() }
    }

    /// One line in the game's own letters, from `pen` on its baseline.
    fn write(&mut self, mut pen: Vec2, text: &str) {
        static LETTERS: LazyLock<(Glyphs, Vec<u8>)> = LazyLock::new(Glyphs::build);
        let (glyphs, atlas) = &*LETTERS;
        for glyph in text.chars().map(|character| glyphs.get(Face::Body, character)) {
            let (corner, size) =
                ((pen + EM * glyph.offset).round().as_usizevec2(), EM * glyph.size);
            let [left, top, right, bottom] = glyph.texels.map(f32::from);
            for (x, y) in
                (0..size.x as usize).flat_map(|x| (0..size.y as usize).map(move |y| (x, y)))
            {
                let share = (vec2(x as f32, y as f32) + 0.5) / size;
                let texel =
                    (vec2(left, top) + share * vec2(right - left, bottom - top)).as_usizevec2();
                let inside =
                    f32::from(atlas[texel.y * Texture::GLYPHS.row_bytes(0) + texel.x]) - 128.0;
                let ink = (0.5 + inside / 80.0).clamp(0.0, 1.0);
                let at = (corner.y + y) * self.width + corner.x + x;
                if let Some(pixel) = self.pixels.get_mut(at).filter(|_| corner.x + x < self.width) {
                    *pixel = [0, 1, 2].map(|part| {
                        (f32::from(pixel[part]) * (1.0 - ink) + f32::from(CREAM[part]) * ink) as u8
                    });
                }
            }
            pen.x += EM * glyph.advance;
        }
    }

    pub fn save_png(&self, path: &Path) -> Result<()> {
        let (size, pixels) =
            ([self.width as u32, self.height() as u32], self.pixels.as_flattened());
        save_png(path, size, ColorType::Rgb, Compression::Fast, pixels)
    }

    pub fn save_jpeg(&self, path: &Path) -> Result<()> {
        let (mut bytes, pixels) = (Vec::new(), self.pixels.as_flattened());
        let (width, height) = (self.width.try_into()?, self.height().try_into()?);
        jpeg_encoder::Encoder::new(&mut bytes, 90).encode(
            pixels,
            width,
            height,
            jpeg_encoder::ColorType::Rgb,
        )?;
        crate::save(path, &bytes)
    }
}
