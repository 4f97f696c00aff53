//! A material, brought down to one colour for each triangle.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec3, Vec4, vec3};
use gltf::json::texture::{Info, WrappingMode};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};
use sockeye_draw::Rgba;

use super::document::{Document, entry};
use super::{Import, Refusal, Triangle};
use crate::picture::Picture;

/// A texture is sampled at this many places along a triangle's side: ten in all.
const SAMPLES: u8 = 4;

/// A material called `glow 35%` glows that much in its own colours. glTF has no such property, and
/// a name lasts through an edit in Blender.
pub(crate) const GLOW_PREFIX: &str = "glow ";

/// A file's materials. Each picture is decoded once, and only if it is a base colour.
pub(super) struct Paints<'a> {
    document: &'a Document,
    files: BTreeMap<Index<json::Image>, Cow<'a, [u8]>>,
    pictures: BTreeMap<Index<json::Image>, Rc<Picture>>,
}

pub(super) struct Paint {
    factor: Vec3,
    emission: Vec3,
    texture: Option<Texture>,
    /// Whether what is clear in the texture is left out of the average.
    has_holes: bool,
    glow: f32,
    is_two_sided: bool,
}

struct Texture {
    picture: Rc<Picture>,
    uv_set: u32,
    transform: Affine2,
    wrapping: [WrappingMode; 2],
}

impl<'a> Paints<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, files: BTreeMap::new(), pictures: BTreeMap::new() }
    }

    /// Holds `material`'s picture to the limits without decoding it, which is slow.
    pub fn admit(&mut self, material: Index<json::Material>) -> Result<(), Refusal> {
        let lists = &self.document.lists;
        let base = &entry(&lists.materials, "materials", material)?.pbr_metallic_roughness;
        let Some(info) = &base.base_color_texture else { return Ok(()) };
        self.file(entry(&lists.textures, "textures", info.index)?.source).map(drop)
    }

    pub fn of(&mut self, material: Option<Index<json::Material>>) -> Result<Paint, Refusal> {
        let plain = json::Material::default();
        let materials = &self.document.lists.materials;
        let material = material.map_or(Ok(&plain), |index| entry(materials, "materials", index))?;
        let base = &material.pbr_metallic_roughness;
        // Where a texture says which parts glow, the factor alone would light up the whole.
        let glows_evenly = material.emissive_texture.is_none();
        let emission = if glows_evenly { material.emissive_factor.0.into() } else { Vec3::ZERO };
        let is_unlit = material.extensions.as_ref().is_some_and(|all| all.unlit.is_some());
        let glow = material.name.as_deref().and_then(named_glow).unwrap_or(f32::from(is_unlit));
        Ok(Paint {
            factor: Vec4::from(base.base_color_factor.0).truncate(),
            emission,
            texture: base.base_color_texture.as_ref().map(|info| self.texture(info)).transpose()?,
            has_holes: material.alpha_mode != Checked::Valid(json::material::AlphaMode::Opaque),
            glow: glow.max(emission.max_element()).min(1.0),
            is_two_sided: material.double_sided,
        })
    }

    fn texture(&mut self, info: &Info) -> Result<Texture, Refusal> {
        let lists = &self.document.lists;
        let texture = entry(&lists.textures, "textures", info.index)?;
        if !self.pictures.contains_key(&texture.source) {
            let picture = Picture::decode(self.file(texture.source)?)
                .map_err(|error| Refusal::Texture(texture.source.value(), error))?;
            self.pictures.insert(texture.source, picture.into());
        }
        let sampler = texture.sampler.map(|index| entry(&lists.samplers, "samplers", index));
        let wrapping = sampler.transpose()?.map_or([Checked::Invalid; 2], |s| [s.wrap_s, s.wrap_t]);
        let moved = info.extensions.as_ref().and_then(|all| all.texture_transform.as_ref());
        Ok(Texture {
            picture: self.pictures[&texture.source].clone(),
            uv_set: moved.and_then(|by| by.tex_coord).unwrap_or(info.tex_coord),
            transform: moved.map_or(Affine2::IDENTITY, |by| {
                let (scale, offset) = (by.scale.0.into(), by.offset.0.into());
                Affine2::from_scale_angle_translation(scale, -by.rotation.0, offset)
            }),
            wrapping: wrapping.map(|mode| match mode {
                Checked::Valid(mode) => mode,
                Checked::Invalid => WrappingMode::Repeat,
            }),
        })
    }

    fn file(&mut self, index: Index<json::Image>) -> Result<&[u8], Refusal> {
        if !self.files.contains_key(&index) {
            if self.files.len() == Import::MAX_TEXTURES {
                return Err(Refusal::TooManyPictures);
            }
            let bytes = image_bytes(self.document, index)?;
            Picture::size(&bytes).map_err(|error| Refusal::Texture(index.value(), error))?;
            self.files.insert(index, bytes);
        }
        Ok(&self.files[&index])
    }
}

impl Paint {
    /// Which texture coordinates it reads, if any.
    pub fn uv_set(&self) -> Option<u32> {
        self.texture.as_ref().map(|texture| texture.uv_set)
    }

    pub fn triangle(&self, corners: [Vec3; 3], tints: [Vec3; 3], uvs: [Vec2; 3]) -> Triangle {
        let texture = self.texture.as_ref().map_or(Vec3::ONE, |it| it.mean(uvs, self.has_holes));
        let linear = self.factor * texture * tints.iter().sum::<Vec3>() / 3.0;
        Triangle {
            corners,
            colour: srgb(linear.max(self.emission)),
            glow: self.glow,
            is_two_sided: self.is_two_sided,
        }
    }
}

impl Texture {
    fn mean(&self, [a, b, c]: [Vec2; 3], has_holes: bool) -> Vec3 {
        let share = |step: u8| (f32::from(step) + 1.0 / 3.0) / f32::from(SAMPLES);
        let places = (0..SAMPLES).flat_map(|i| (0..SAMPLES - i).map(move |j| (share(i), share(j))));
        let sum = places.fold(Vec4::ZERO, |sum, (to_b, to_c)| {
            let uv = self.transform.transform_point2(a + (b - a) * to_b + (c - a) * to_c);
            let texel = self.picture.at([0, 1].map(|axis| wrapped(uv[axis], self.wrapping[axis])));
            sum + texel.with_w(1.0) * if has_holes { texel.w.max(0.001) } else { 1.0 }
        });
        vec3(sum.x, sum.y, sum.z) / sum.w
    }
}

fn named_glow(name: &str) -> Option<f32> {
    let (percent, _) = name.strip_prefix(GLOW_PREFIX)?.split_once('%')?;
    Some(f32::from(percent.parse::<u8>().ok()?) / 100.0)
}

fn wrapped(place: f32, mode: WrappingMode) -> f32 {
    match mode {
        WrappingMode::ClampToEdge => place.clamp(0.0, 1.0),
        WrappingMode::MirroredRepeat => 1.0 - (place.rem_euclid(2.0) - 1.0).abs(),
        WrappingMode::Repeat => place.rem_euclid(1.0),
    }
}

fn srgb(linear: Vec3) -> Rgba {
    let [red, green, blue] = linear.to_array().map(|value| match value {
        ..0.003_130_8 => 12.92 * value,
        _ => 1.055 * libm::powf(value, 1.0 / 2.4) - 0.055,
    });
    Rgba([red, green, blue, 1.0].map(|value| (255.0 * value + 0.5) as u8))
}

fn image_bytes(document: &Document, index: Index<json::Image>) -> Result<Cow<'_, [u8]>, Refusal> {
    let (image, at) = (entry(&document.lists.images, "images", index)?, index.value());
    match (image.buffer_view, &image.uri) {
        (Some(view), _) => Ok(document.view(view)?.0.into()),
        (None, Some(uri)) => Ok(document.folder.fetch(uri, "images", at)?.into()),
        (None, None) => Err(Refusal::damaged("images", at, "is empty")),
    }
}
