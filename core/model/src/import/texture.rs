//! A material's images, and how each is laid on a face.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec4, vec2};
use gltf::json::texture::{Info, MagFilter, WrappingMode};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};
use serde::Deserialize;

use super::document::{Document, entry};
use crate::error::{ImageError, Refusal};
use crate::folder::file_name;
use crate::image::Image;
use crate::limits;

/// What an image is wanted for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Colour,
    /// Colour, and the outline that its alpha gives.
    Outline,
    /// The glow or the metal of a colour that comes from elsewhere.
    Finish,
}

/// A file's images. Each is decoded when it is first wanted.
pub(super) struct Textures<'a> {
    document: &'a Document,
    files: BTreeMap<Index<json::Image>, Cow<'a, [u8]>>,
    decoded: BTreeMap<(Index<json::Image>, bool), Rc<Image>>,
}

pub(super) struct Texture {
    pub uv_set: u32,
    image: Rc<Image>,
    transform: Affine2,
    wrapping: [WrappingMode; 2],
    /// Whether its texels are meant to show as squares.
    is_blocky: bool,
}

impl<'a> Textures<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, files: BTreeMap::new(), decoded: BTreeMap::new() }
    }

    /// Holds a base colour's image to the limits without decoding it, which is slow.
    pub fn admit(&mut self, info: &Info) -> Result<(), Refusal> {
        self.file(self.source(info)?, Purpose::Colour).map(drop)
    }

    pub fn get(&mut self, info: &Info, purpose: Purpose) -> Result<Texture, Refusal> {
        let (lists, image) = (&self.document.lists, self.source(info)?);
        let key @ (_, is_outline) = (image, purpose == Purpose::Outline);
        if !self.decoded.contains_key(&key) {
            let decode = if is_outline { Image::decode_for_outlines } else { Image::decode };
            let decoded = decode(self.file(image, purpose)?);
            self.decoded.insert(key, decoded.map_err(|it| self.refusal(image, it))?.into());
        }
        let sampler = entry(&lists.textures, "textures", info.index)?.sampler;
        let sampler = sampler.map(|index| entry(&lists.samplers, "samplers", index)).transpose()?;
        let wrapping = sampler.map_or([Checked::Invalid; 2], |it| [it.wrap_s, it.wrap_t]);
        let moved = info.extensions.as_ref().and_then(|all| all.texture_transform.as_ref());
        Ok(Texture {
            image: self.decoded[&key].clone(),
            uv_set: moved.and_then(|by| by.tex_coord).unwrap_or(info.tex_coord),
            transform: moved.map_or(Affine2::IDENTITY, |by| {
                let (scale, offset) = (by.scale.0.into(), by.offset.0.into());
                Affine2::from_scale_angle_translation(scale, -by.rotation.0, offset)
            }),
            wrapping: wrapping.map(|mode| match mode {
                Checked::Valid(mode) => mode,
                Checked::Invalid => WrappingMode::Repeat,
            }),
            is_blocky: sampler.and_then(|it| it.mag_filter)
                == Some(Checked::Valid(MagFilter::Nearest)),
        })
    }

    /// A texture's WebP image, or else its plain one.
    fn source(&self, info: &Info) -> Result<Index<json::Image>, Refusal> {
        let texture = entry(&self.document.lists.textures, "textures", info.index)?;
        let webp = texture.extensions.as_ref().and_then(|all| all.others.get("EXT_texture_webp"));
        let webp = webp.and_then(|webp| Index::deserialize(&webp["source"]).ok());
        // The crate gives the largest index to a source that is left out.
        let plain = Some(texture.source).filter(|&source| source != Index::new(u32::MAX));
        webp.or(plain).ok_or(Refusal::NoImage(info.index.value()))
    }

    fn file(&mut self, image: Index<json::Image>, purpose: Purpose) -> Result<&[u8], Refusal> {
        if !self.files.contains_key(&image) {
            // Every base colour has been admitted before any finish is wanted.
            let (most, counted) = match purpose {
                Purpose::Finish => (3 * limits::MAX_TEXTURES, "textures of colour and glow"),
                _ => (limits::MAX_TEXTURES, "base-colour textures"),
            };
            if self.files.len() >= most {
                return Err(Refusal::TooManyImages(most, counted));
            }
            let bytes = image_bytes(self.document, image)?;
            Image::size_in_header(&bytes).map_err(|cause| self.refusal(image, cause))?;
            self.files.insert(image, bytes);
        }
        Ok(&self.files[&image])
    }

    fn refusal(&self, image: Index<json::Image>, cause: ImageError) -> Refusal {
        let listed = &self.document.lists.images[image.value()];
        let place = match listed.uri.as_deref().and_then(file_name).or(listed.name.as_deref()) {
            Some(name) => format!("the picture {name:?} in images[{image}]"),
            None => format!("images[{image}]"),
        };
        Refusal::Texture { place, cause }
    }
}

impl Texture {
    /// The linear colour and the alpha of the texel at `uv`.
    pub fn at(&self, uv: Vec2) -> Vec4 {
        self.texel(self.transform.transform_point2(uv))
    }

    /// Whether the alpha at `uv` `passes`, with the steps between texels smoothed away.
    pub fn passes_smoothly(&self, uv: Vec2, passes: impl Fn(f32) -> bool) -> bool {
        if self.is_blocky {
            return passes(self.at(uv).w);
        }
        // Verdicts are blended, and not alphas, so that a low cut-off does not swell the outline.
        let sides = Vec2::from(self.image.size().map(|side| side as f32));
        let place = self.transform.transform_point2(uv) * sides - 0.5;
        let (first, past) = (place.floor(), place - place.floor());
        let vote = |step: Vec2| {
            let nearness = (1.0 - (past - step).abs()).element_product();
            if passes(self.texel((first + step + 0.5) / sides).w) { nearness } else { 0.0 }
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, vec2(1.0, 1.0)].map(vote).iter().sum::<f32>() >= 0.5
    }

    fn texel(&self, place: Vec2) -> Vec4 {
        self.image.at([0, 1].map(|axis| wrapped(place[axis], self.wrapping[axis])))
    }
}

fn wrapped(place: f32, mode: WrappingMode) -> f32 {
    match mode {
        WrappingMode::ClampToEdge => place.clamp(0.0, 1.0),
        WrappingMode::MirroredRepeat => 1.0 - (place.rem_euclid(2.0) - 1.0).abs(),
        WrappingMode::Repeat => place - place.floor(),
    }
}

fn image_bytes(document: &Document, index: Index<json::Image>) -> Result<Cow<'_, [u8]>, Refusal> {
    let (image, at) = (entry(&document.lists.images, "images", index)?, index.value());
    match (image.buffer_view, &image.uri) {
        (Some(view), _) => Ok(document.view(view)?.0.into()),
        (None, Some(uri)) => Ok(document.folder.fetch(uri, "images", at)?.into()),
        (None, None) => Err(Refusal::damaged("images", at, "is empty")),
    }
}
