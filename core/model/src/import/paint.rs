//! A material, brought down to one colour for each triangle and to where that shows at all.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Vec2, Vec3, Vec4};
use gltf::json::extensions::material::PbrSpecularGlossiness;
use gltf::json::material::AlphaMode;
use gltf::json::texture::Info;
use gltf::json::validation::Checked;
use gltf::json::{self, Index};
use sockeye_procedural::linear_to_srgb;

use super::document::{Document, entry};
use super::texture::{Purpose, Texture, Textures};
use crate::error::Refusal;
use crate::glow;
use crate::triangle::{Triangle, between, spread};

/// A texture is sampled at this many places along a triangle's side: ten in all.
const SAMPLES: u16 = 4;
/// Nothing is drawn see-through, and it is worse to lose a gauzy wing than to see it solid.
const BLEND_CUTOFF: f32 = 0.1;
/// In specular-glossiness terms, a metal is darker than coal and reflects more than any gem.
const METAL_MOST_DIFFUSE: f32 = 0.04;
const METAL_LEAST_SPECULAR: f32 = 0.3;

/// A file's materials.
pub(super) struct Paints<'a> {
    document: &'a Document,
    textures: Textures<'a>,
    known: BTreeMap<Option<Index<json::Material>>, Rc<Paint>>,
    /// Whether an image of a finish has failed. No more are tried, so that it is said once.
    is_plain: bool,
}

pub(super) struct Paint {
    base: Layer,
    emission: Layer,
    /// The colour of a metal whose base colour is black.
    specular: Layer,
    /// The least alpha that shows, if alpha counts.
    cutoff: Option<f32>,
    glow: f32,
    is_two_sided: bool,
}

/// A linear colour and an alpha, times a texture's.
#[derive(Default)]
struct Layer {
    factor: Vec4,
    texture: Option<Texture>,
}

/// A triangle of the file, before it is cut out and given one colour.
pub(super) struct Face {
    pub paint: Rc<Paint>,
    pub corners: [Vec3; 3],
    pub tints: [Vec4; 3],
    /// The corners' coordinates in each of [`Paint::uv_sets`].
    pub uvs: [[Vec2; 3]; 3],
}

impl<'a> Paints<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self {
            document,
            textures: Textures::new(document),
            known: BTreeMap::new(),
            is_plain: false,
        }
    }

    /// Holds `material`'s base colour to the limits.
    pub fn admit(&mut self, material: Index<json::Material>) -> Result<(), Refusal> {
        let (_, texture) = base(entry(&self.document.lists.materials, "materials", material)?);
        texture.map_or(Ok(()), |info| self.textures.admit(info))
    }

    pub fn of(&mut self, index: Option<Index<json::Material>>) -> Result<Rc<Paint>, Refusal> {
        if !self.known.contains_key(&index) {
            let (plain, materials) = (json::Material::default(), &self.document.lists.materials);
            let material =
                index.map_or(Ok(&plain), |index| entry(materials, "materials", index))?;
            let paint = self.mix(material)?;
            self.known.insert(index, paint.into());
        }
        Ok(self.known[&index].clone())
    }

    fn mix(&mut self, material: &json::Material) -> Result<Paint, Refusal> {
        let cutoff = match material.alpha_mode {
            Checked::Valid(AlphaMode::Mask) => Some(material.alpha_cutoff.unwrap_or_default().0),
            Checked::Valid(AlphaMode::Blend) => Some(BLEND_CUTOFF),
            Checked::Valid(AlphaMode::Opaque) | Checked::Invalid => None,
        };
        let (factor, info) = base(material);
        let purpose = if cutoff.is_some() { Purpose::Outline } else { Purpose::Colour };
        let texture = info.map(|info| self.textures.get(info, purpose)).transpose()?;

        let extensions = material.extensions.as_ref();
        let strength = extensions.and_then(|all| all.emissive_strength.as_ref());
        let light = Vec3::from(material.emissive_factor.0)
            * strength.map_or(1.0, |it| it.emissive_strength.0);
        let emission = self.finish(light, material.emissive_texture.as_ref());

        // With a plain specular, the black in a texture is a stripe or an eye, and no metal.
        let specular = glossy(material)
            .map(|it| (it.specular_factor.0.into(), it.specular_glossiness_texture.as_ref()))
            .filter(|(_, own)| own.is_some() || info.is_none())
            .map_or_else(Layer::default, |(factor, own)| self.finish(factor, own));

        let is_unlit = extensions.is_some_and(|all| all.unlit.is_some());
        Ok(Paint {
            base: Layer { factor, texture },
            emission,
            specular,
            cutoff,
            glow: material.name.as_deref().and_then(glow::named).unwrap_or(f32::from(is_unlit)),
            is_two_sided: material.double_sided,
        })
    }

    /// A model is still itself without its glow or its shine, so their images refuse nothing.
    fn finish(&mut self, factor: Vec3, info: Option<&Info>) -> Layer {
        let layer = |texture| Layer { factor: factor.extend(1.0), texture };
        let Some(info) = info.filter(|_| factor != Vec3::ZERO) else { return layer(None) };
        if !self.is_plain {
            match self.textures.get(info, Purpose::Finish) {
                Ok(texture) => return layer(Some(texture)),
                Err(cause) => log::warn!(
                    "{}. Until then it lacks some glow or shine",
                    cause.of(&self.document.file)
                ),
            }
            self.is_plain = true;
        }
        Layer::default()
    }
}

impl Paint {
    /// The texture coordinates that its base colour, its emission and its specular colour read.
    pub fn uv_sets(&self) -> [Option<u32>; 3] {
        [&self.base, &self.emission, &self.specular].map(|it| Some(it.texture.as_ref()?.uv_set))
    }
}

impl Layer {
    /// Its colour over a triangle. Where it `has_holes`, what is clear counts for next to nothing.
    fn mean(&self, uvs: [Vec2; 3], has_holes: bool) -> Vec3 {
        let Some(texture) = &self.texture else { return self.factor.truncate() };
        let sum = spread(SAMPLES).fold(Vec4::ZERO, |sum, share| {
            let texel = texture.at(between(uvs, share));
            sum + texel.with_w(1.0) * if has_holes { texel.w.max(0.001) } else { 1.0 }
        });
        (self.factor * sum).truncate() / sum.w
    }
}

impl Face {
    /// The same, seen from the other side.
    pub fn reversed(mut self) -> Self {
        self.corners.swap(1, 2);
        self.tints.swap(1, 2);
        self.uvs.iter_mut().for_each(|uvs| uvs.swap(1, 2));
        self
    }

    /// Whether it shows, if that is the same all over without a look at any image.
    pub fn shows_evenly(&self) -> Option<bool> {
        let Paint { base, cutoff: Some(cutoff), .. } = &*self.paint else { return Some(true) };
        match self.tints.map(|tint| tint.w * base.factor.w >= *cutoff) {
            [false, false, false] => Some(false),
            [true, true, true] if base.texture.is_none() => Some(true),
            _ => None,
        }
    }

    /// Whether it shows at a place, by the one texel that is there.
    pub fn shows(&self, share: Vec2) -> bool {
        let texture = self.paint.base.texture.as_ref();
        self.passes(share)(texture.map_or(1.0, |it| it.at(between(self.uvs[0], share)).w))
    }

    /// The same, with the steps between texels smoothed away.
    pub fn shows_smoothly(&self, share: Vec2) -> bool {
        match &self.paint.base.texture {
            Some(it) => it.passes_smoothly(between(self.uvs[0], share), self.passes(share)),
            None => self.shows(share),
        }
    }

    /// Whether a texel's alpha is enough at a place.
    fn passes(&self, share: Vec2) -> impl Fn(f32) -> bool {
        let alpha = self.paint.base.factor.w * between(self.tints.map(|tint| tint.w), share);
        move |texel| self.paint.cutoff.is_none_or(|cutoff| alpha * texel >= cutoff)
    }

    pub fn whole(&self) -> Triangle {
        self.triangle(self.corners, self.tints, self.uvs)
    }

    /// The part of it between three places.
    pub fn piece(&self, shares: [Vec2; 3]) -> Triangle {
        self.triangle(
            shares.map(|share| between(self.corners, share)),
            shares.map(|share| between(self.tints, share)),
            self.uvs.map(|uvs| shares.map(|share| between(uvs, share))),
        )
    }

    fn triangle(&self, corners: [Vec3; 3], tints: [Vec4; 3], uvs: [[Vec2; 3]; 3]) -> Triangle {
        let paint = &*self.paint;
        let base = paint.base.mean(uvs[0], paint.cutoff.is_some());
        let emission = paint.emission.mean(uvs[1], false);
        let specular = paint.specular.mean(uvs[2], false);
        let is_metal = base.max_element() < METAL_MOST_DIFFUSE
            && specular.max_element() > METAL_LEAST_SPECULAR;
        let tint = tints.iter().sum::<Vec4>().truncate() / 3.0;
        let linear = tint * if is_metal { specular } else { base };
        // A light too strong to show keeps its hue.
        let brightest = emission.max_element();
        Triangle {
            corners,
            colour: linear_to_srgb(linear.max(emission / brightest.max(1.0))),
            glow: paint.glow.max(brightest).min(1.0),
            is_two_sided: paint.is_two_sided,
        }
    }
}

fn glossy(material: &json::Material) -> Option<&PbrSpecularGlossiness> {
    material.extensions.as_ref()?.pbr_specular_glossiness.as_ref()
}

/// The factor and the texture of its own colour. Where it has both kinds, the extension's count.
fn base(material: &json::Material) -> (Vec4, Option<&Info>) {
    let usual = &material.pbr_metallic_roughness;
    match glossy(material) {
        Some(glossy) => (glossy.diffuse_factor.0.into(), glossy.diffuse_texture.as_ref()),
        None => (usual.base_color_factor.0.into(), usual.base_color_texture.as_ref()),
    }
}
