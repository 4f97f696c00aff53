//! An image, from a PNG, a JPEG or a WebP.

use std::io::Cursor;
use std::path::Path;

use glam::Vec4;
use image_webp::WebPDecoder;
use sockeye_draw::Rgba;
use sockeye_procedural::srgb_to_linear;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::error::{ImageError, ModelError, Refusal};
use crate::folder::Folder;
use crate::limits;

/// The most that is kept of a side: a triangle takes one colour, so more would be wasted.
const KEPT_SIDE: usize = 512;
/// An outline shows more of an image, and a leaf may be a small part of one.
const KEPT_SIDE_FOR_OUTLINES: usize = 1024;
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8";
const WEBP_SIGNATURE: &[u8] = b"RIFF";

/// sRGB texels with straight alpha. A side of over 512 pixels is sampled down to that many.
#[derive(Clone, Debug)]
pub struct Image {
    size: [usize; 2],
    texels: Vec<[u8; 4]>,
}

impl Image {
    /// Reads a PNG, a JPEG or a WebP.
    pub fn open(file: &Path) -> Result<Self, ModelError> {
        let decoded = match Folder::open(file) {
            Ok((_, bytes)) => Self::decode(&bytes).map_err(Refusal::Image),
            Err(Refusal::TooManyBytes) => Err(Refusal::Image(ImageError::Heavy)),
            Err(cause) => Err(cause),
        };
        decoded.map_err(|cause| cause.of(file))
    }

    /// Decodes the bytes of one, whose format is told from how they start.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        Self::decode_within(bytes, KEPT_SIDE)
    }

    /// The same, keeping enough to cut faces out by.
    pub(crate) fn decode_for_outlines(bytes: &[u8]) -> Result<Self, ImageError> {
        Self::decode_within(bytes, KEPT_SIDE_FOR_OUTLINES)
    }

    fn decode_within(bytes: &[u8], kept_side: usize) -> Result<Self, ImageError> {
        let size = Self::size_in_header(bytes)?;
        let pixels = if bytes.starts_with(PNG_SIGNATURE) {
            png_pixels(bytes).map_err(unreadable)?
        } else if bytes.starts_with(WEBP_SIGNATURE) {
            webp_pixels(bytes).map_err(unreadable)?
        } else {
            jpeg_decoder(bytes).decode().map_err(unreadable)?
        };
        Self::shrunk(size, &pixels, kept_side).ok_or_else(|| unreadable("it is empty"))
    }

    /// The width and height in its header, if they are within the limit.
    pub(crate) fn size_in_header(bytes: &[u8]) -> Result<[usize; 2], ImageError> {
        let (width, height) = if bytes.starts_with(PNG_SIGNATURE) {
            let (width, height) = png_decoder(bytes).read_header_info().map_err(unreadable)?.size();
            (width as usize, height as usize)
        } else if bytes.starts_with(JPEG_SIGNATURE) {
            let mut decoder = jpeg_decoder(bytes);
            decoder.decode_headers().map_err(unreadable)?;
            decoder.dimensions().unwrap_or_default()
        } else if bytes.starts_with(WEBP_SIGNATURE) {
            let decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
            let (width, height) = decoder.dimensions();
            (width as usize, height as usize)
        } else {
            return Err(unreadable("its format is unknown"));
        };
        let fits = width.max(height) <= limits::MAX_TEXTURE_SIDE;
        if fits { Ok([width, height]) } else { Err(ImageError::Large(width, height)) }
    }

    /// How many texels are kept of each side.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The texel at a place from 0 to 1 on each axis.
    pub fn texel(&self, place: [f32; 2]) -> [u8; 4] {
        let [x, y] = [0, 1]
            .map(|axis| ((place[axis] * self.size[axis] as f32) as usize).min(self.size[axis] - 1));
        self.texels[y * self.size[0] + x]
    }

    /// The linear colour and the alpha at a place from 0 to 1 on each axis.
    pub(crate) fn at(&self, place: [f32; 2]) -> Vec4 {
        let texel = self.texel(place);
        srgb_to_linear(Rgba(texel)).extend(f32::from(texel[3]) / 255.0)
    }

    fn shrunk([width, height]: [usize; 2], pixels: &[u8], kept_side: usize) -> Option<Self> {
        let channels = pixels.len().checked_div(width * height)?;
        let size = [width, height].map(|side| side.min(kept_side));
        let texel = |at: usize| {
            let x = (2 * (at % size[0]) + 1) * width / (2 * size[0]);
            let y = (2 * (at / size[0]) + 1) * height / (2 * size[1]);
            match pixels[(y * width + x) * channels..][..channels] {
                [grey] => Some([grey, grey, grey, 255]),
                [grey, alpha] => Some([grey, grey, grey, alpha]),
                [red, green, blue] => Some([red, green, blue, 255]),
                [red, green, blue, alpha] => Some([red, green, blue, alpha]),
                _ => None,
            }
        };
        Some(Self { size, texels: (0..size[0] * size[1]).map(texel).collect::<Option<_>>()? })
    }
}

fn png_decoder(bytes: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder
}

fn png_pixels(bytes: &[u8]) -> Result<Vec<u8>, png::DecodingError> {
    let mut reader = png_decoder(bytes).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}

fn webp_pixels(bytes: &[u8]) -> Result<Vec<u8>, image_webp::DecodingError> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut pixels)?;
    Ok(pixels)
}

fn jpeg_decoder(bytes: &[u8]) -> JpegDecoder<ZCursor<&[u8]>> {
    // Its own limits would speak before ours, and to a programmer.
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(ZCursor::new(bytes), options)
}

fn unreadable(cause: impl ToString) -> ImageError {
    ImageError::Unreadable(cause.to_string().trim().to_owned())
}
