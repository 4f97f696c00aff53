//! Every glyph of the interface, packed into one texture.

use glam::{UVec2, Vec2, uvec2, vec2};
use sockeye_draw::Texture;

use crate::distance::{encoded, field};
use crate::{Face, Outline};

const TEXELS_PER_EM: f32 = 44.0;
const DISC_BOX: u32 = 64;
/// Latin-1 has a slot for each of its codes. These take the first, which are control codes.
const BEYOND_LATIN_1: [char; 2] = ['’', '–'];
const SLOTS: usize = 256;

/// Where a character is in [`Texture::GLYPHS`], and how it sits on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glyph {
    /// The left, top, right and bottom of its box, margin included.
    pub texels: [u16; 4],
    /// From the pen on the baseline to the box's top left, in ems, with Y down.
    pub offset: Vec2,
    /// The box's size in ems: zero for a space.
    pub size: Vec2,
    /// How far it moves the pen, in ems.
    pub advance: f32,
}

/// The glyphs of every [`Face`]: ASCII, the letters of Latin-1, and `’ – × ° ·`.
#[derive(Clone, Debug)]
pub struct Glyphs {
    /// [`SLOTS`] for each face.
    table: Vec<Glyph>,
}

impl Glyphs {
    /// The glyphs, and the bytes of [`Texture::GLYPHS`].
    pub fn build() -> (Self, Vec<u8>) {
        let mut atlas = Atlas::default();
        atlas.add(UVec2::splat(DISC_BOX), &disc());
        let mut table = vec![Glyph::default(); SLOTS * Face::ALL.len()];
        let mut inked = Vec::new();
        for face in Face::ALL {
            let font = face.font();
            for character in repertoire() {
                let outline = Outline::of(&font, character, 0.2 / TEXELS_PER_EM);
                let slot = slot(face, character);
                table[slot].advance = outline.advance;
                if let Some((low, high)) = outline.bounds() {
                    let margin = Texture::GLYPH_SPREAD;
                    let size = ((high - low) * TEXELS_PER_EM + 2.0 * margin).ceil().as_uvec2();
                    let corner = vec2(low.x, high.y) + vec2(-margin, margin) / TEXELS_PER_EM;
                    inked.push((slot, outline, corner, size));
                }
            }
        }
        // Shelves waste least when their boxes are of a height.
        inked.sort_by_key(|(.., size)| std::cmp::Reverse(size.y));
        for (slot, outline, corner, size) in inked {
            table[slot] = Glyph {
                texels: atlas.add(size, &field(&outline, corner, size, TEXELS_PER_EM)),
                offset: vec2(corner.x, -corner.y),
                size: size.as_vec2() / TEXELS_PER_EM,
                advance: outline.advance,
            };
        }
        for face in Face::ALL {
            let missing = table[slot(face, '?')];
            let own = &mut table[face as usize * SLOTS..][..SLOTS];
            own.iter_mut().filter(|glyph| glyph.advance == 0.0).for_each(|glyph| *glyph = missing);
        }
        (Self { table }, atlas.bytes)
    }

    /// The glyph for `character`, or for `?` if there is none.
    pub fn get(&self, face: Face, character: char) -> Glyph {
        self.table[slot(face, character)]
    }

    /// The box of a disc whose diameter is three quarters of it.
    pub fn disc(&self) -> [u16; 4] {
        [0, 0, DISC_BOX as u16, DISC_BOX as u16]
    }
}

fn repertoire() -> impl Iterator<Item = char> {
    (' '..='~').chain('À'..='ÿ').chain(['°', '·']).chain(BEYOND_LATIN_1)
}

fn slot(face: Face, character: char) -> usize {
    let code = match character {
        ' '..='ÿ' => character as usize,
        _ => BEYOND_LATIN_1.iter().position(|&other| other == character).unwrap_or('?' as usize),
    };
    face as usize * SLOTS + code
}

fn disc() -> Vec<u8> {
    let side = DISC_BOX as f32;
    let texels = (0..DISC_BOX * DISC_BOX).map(|at| uvec2(at % DISC_BOX, at / DISC_BOX).as_vec2());
    texels.map(|texel| encoded(0.375 * side - (texel + 0.5 - side / 2.0).length())).collect()
}

/// The texture, filled shelf by shelf.
struct Atlas {
    bytes: Vec<u8>,
    next: UVec2,
    shelf_bottom: u32,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { bytes: vec![0; Texture::GLYPHS.level_bytes(0)], next: UVec2::ZERO, shelf_bottom: 0 }
    }
}

impl Atlas {
    fn add(&mut self, size: UVec2, rows: &[u8]) -> [u16; 4] {
        let width = Texture::GLYPHS.extent(0).width;
        if self.next.x + size.x > width {
            self.next = uvec2(0, self.shelf_bottom);
        }
        let (low, high) = (self.next, self.next + size);
        for (y, row) in (low.y..).zip(rows.chunks(size.x as usize)) {
            self.bytes[(y * width + low.x) as usize..][..row.len()].copy_from_slice(row);
        }
        self.next.x = high.x;
        self.shelf_bottom = self.shelf_bottom.max(high.y);
        [low.x, low.y, high.x, high.y].map(|texel| texel as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_ink_inside_a_clear_margin() {
        let (glyphs, bytes) = Glyphs::build();
        assert_eq!(bytes.len(), Texture::GLYPHS.level_bytes(0));
        let at = |x: u16, y: u16| bytes[usize::from(y) * 1024 + usize::from(x)];
        for face in [Face::Heading, Face::Body, Face::Strong] {
            let missing = glyphs.get(face, '?');
            for character in ('!'..='~').chain('À'..='ÿ').chain("’–°".chars()) {
                let glyph = glyphs.get(face, character);
                let [left, top, right, bottom] = glyph.texels;
                // Distances change by at most one texel from texel to texel.
                for (x, y) in (top..bottom).flat_map(|y| (left..right - 1).map(move |x| (x, y))) {
                    assert!(
                        at(x, y).abs_diff(at(x + 1, y)) <= 36,
                        "{face:?} {character} at {x}, {y}"
                    );
                }
                assert_eq!(glyph == missing, character == '?');
                assert!(
                    (top..bottom).any(|y| (left..right).any(|x| at(x, y) > 128)),
                    "{character}"
                );
                assert!(
                    (top..bottom).all(|y| at(left, y).max(at(right - 1, y)) < 24),
                    "{character}"
                );
                assert!(
                    (left..right).all(|x| at(x, top).max(at(x, bottom - 1)) < 24),
                    "{character}"
                );
            }
            assert!(
                ['\0', '\u{1}', '\u{80}', '字'].iter().all(|&c| glyphs.get(face, c) == missing)
            );
            let (space, capital) = (glyphs.get(face, ' '), glyphs.get(face, 'H'));
            assert!(space.size == Vec2::ZERO && space.advance > 0.1);
            assert!(
                capital.offset.y < -0.7
                    && (0.0..0.15).contains(&(capital.offset.y + capital.size.y))
            );
        }
        // The strokes of this plus overlap at its heart, which must still be its deepest ink.
        let [left, top, right, bottom] = glyphs.get(Face::Strong, '+').texels;
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        assert!((x - 5..x + 5).all(|x| at(x, y) > 170) && (y - 5..y + 5).all(|y| at(x, y) > 170));
        let [left, top, right, bottom] = glyphs.disc();
        let across = (left..right).filter(|&x| at(x, top.midpoint(bottom)) >= 128).count();
        assert_eq!(4 * across, 3 * usize::from(right - left));
    }
}
