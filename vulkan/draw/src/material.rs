use std::fmt;

use crate::Texture;

/// The most materials that a game can declare.
pub const MAX_MATERIALS: usize = 16;
/// The most textures that one material can sample.
pub const MAX_MATERIAL_TEXTURES: usize = 4;

/// What a material draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// A mesh's instances, with [`Layer::Custom`](crate::Layer::Custom), in any pass of the scene.
    Mesh,
    /// A triangle strip whose corners the vertex shader works out from `gl_VertexIndex`, with
    /// [`Overlay::push_strip`](crate::Overlay::push_strip), in any pass.
    Strip,
    /// Quads, with [`Overlay::push_with`](crate::Overlay::push_with), in [`Pass::Interface`].
    Quad,
}

/// When a material is drawn. Within a pass, materials are drawn in the order of their declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Before all else, so that nothing is shaded behind the depth that it writes.
    Occluder,
    /// After [`Layer::Opaque`](crate::Layer::Opaque), and before the sky.
    Opaque,
    /// After the water and the transparent layers.
    Transparent,
    /// Over the whole scene, but in its coarse pixels and under its retro filter.
    Foreground,
    /// Over the interface's quads, in the screen's own pixels.
    Interface,
}

/// How a material's colour is combined with what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// It takes its place.
    Replace,
    /// It covers it by its alpha.
    Alpha,
    /// The same, for a colour that is already multiplied by its alpha.
    Premultiplied,
    /// It is multiplied by its alpha, and added.
    Additive,
}

/// How a material uses the scene's depth, which is 1 at the near plane and 0 at infinity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Not at all, as it must be in [`Pass::Interface`].
    Off,
    /// It is hidden by what is nearer.
    Test,
    /// It also hides what is farther. Only [`Pass::Occluder`] and [`Pass::Opaque`] allow this.
    TestAndWrite,
}

/// Describes a [`Material`]. Start from [`Self::OPAQUE`] or [`Self::TRANSPARENT`].
#[derive(Clone, Copy)]
pub struct MaterialDesc {
    /// Tells it from every other material, and stands for it in errors and counts of fragments.
    pub name: &'static str,
    /// SPIR-V 1.0. A mesh's material can leave it out, and gets the standard placing and light.
    pub vertex: Option<&'static [u8]>,
    /// SPIR-V 1.0. A mesh's material can leave it out, and gets the standard haze.
    pub fragment: Option<&'static [u8]>,
    /// What it draws.
    pub geometry: Geometry,
    /// When it is drawn.
    pub pass: Pass,
    /// How it is combined with what is behind it.
    pub blend: Blend,
    /// How it uses the scene's depth.
    pub depth: Depth,
    /// Whether triangles that are clockwise on the screen are left out.
    pub culls_back_faces: bool,
    /// What its fragment shader samples as `TEXTURE(0)` and on: at most [`MAX_MATERIAL_TEXTURES`].
    pub textures: &'static [Texture],
}

impl MaterialDesc {
    /// For meshes that are drawn as [`Layer::Opaque`](crate::Layer::Opaque) is. It needs a name.
    pub const OPAQUE: Self = Self {
        name: "",
        vertex: None,
        fragment: None,
        geometry: Geometry::Mesh,
        pass: Pass::Opaque,
        blend: Blend::Replace,
        depth: Depth::TestAndWrite,
        culls_back_faces: true,
        textures: &[],
    };
    /// For meshes that are drawn as [`Layer::Airborne`](crate::Layer::Airborne) is. It needs a name.
    pub const TRANSPARENT: Self = Self {
        pass: Pass::Transparent,
        blend: Blend::Alpha,
        depth: Depth::Test,
        culls_back_faces: false,
        ..Self::OPAQUE
    };
}

/// Names a game's own shaders, with the state that they are drawn in. The renderer is given every
/// one at start-up, so that it builds no pipeline in play.
#[derive(Clone, Copy)]
pub struct Material(&'static MaterialDesc);

impl Material {
    /// The material that `desc` describes. The renderer checks it at start-up.
    pub const fn new(desc: &'static MaterialDesc) -> Self {
        Self(desc)
    }

    /// What it was made from.
    pub const fn desc(self) -> MaterialDesc {
        *self.0
    }

    /// Each texture that a renderer with `materials` holds, once: the standard ones, then theirs.
    pub fn all_textures(materials: &[Self]) -> Vec<Texture> {
        let mut all = Vec::from(Texture::STANDARD);
        for texture in materials.iter().flat_map(|material| material.0.textures) {
            if !all.contains(texture) {
                all.push(*texture);
            }
        }
        all
    }
}

/// By name, since two uses of one constant need not have one address.
impl PartialEq for Material {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

impl Eq for Material {}

impl fmt::Debug for Material {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Material").field(&self.0.name).finish()
    }
}
