//! The textures and materials that the tests declare, as a game would.

use sockeye_draw::{
    Blend, Depth, Extent, Filter, Format, Geometry, Material, MaterialDesc, Pass, Texture,
    TextureDesc, Wrap,
};

/// `sprite.vert` has its size too.
pub const SHEET: Texture = Texture::new(&TextureDesc {
    name: "sheet",
    extent: Extent { width: 512, height: 256 },
    format: Format::Rgba8Srgb,
    levels: 1,
    filter: Filter::Linear,
    wrap: Wrap::Clamp,
});

/// No row of any level is a whole number of words.
pub const ODD: Texture = Texture::new(&TextureDesc {
    name: "odd",
    extent: Extent { width: 5, height: 3 },
    format: Format::R8,
    levels: 3,
    filter: Filter::Nearest,
    wrap: Wrap::Repeat,
});

/// Its parameters are a linear colour, and how far along X the mesh is painted with it.
pub const WIPE: Material = Material::new(&MaterialDesc {
    name: "Wipe",
    fragment: Some(include_bytes!("glsl/spv/wipe.frag.spv")),
    ..MaterialDesc::OPAQUE
});

/// Its parameter is how far the mesh is lifted.
pub const LIFT: Material = Material::new(&MaterialDesc {
    name: "Lift",
    vertex: Some(include_bytes!("glsl/spv/lift.vert.spv")),
    ..MaterialDesc::TRANSPARENT
});

pub const GLOW: Material = Material::new(&MaterialDesc {
    name: "Glow",
    blend: Blend::Additive,
    ..MaterialDesc::TRANSPARENT
});

/// Its parameters are its left, top, right and bottom.
pub const PANE: Material = Material::new(&MaterialDesc {
    name: "Pane",
    vertex: Some(include_bytes!("glsl/spv/pane.vert.spv")),
    fragment: Some(include_bytes!("glsl/spv/textured.frag.spv")),
    geometry: Geometry::Strip,
    pass: Pass::Foreground,
    textures: &[SHEET],
    ..MaterialDesc::TRANSPARENT
});

/// A [`PANE`] that is drawn first.
pub const SHUTTER: Material = Material::new(&MaterialDesc {
    name: "Shutter",
    pass: Pass::Occluder,
    blend: Blend::Replace,
    depth: Depth::TestAndWrite,
    textures: &[ODD],
    ..PANE.desc()
});

pub const SPRITE: Material = Material::new(&MaterialDesc {
    name: "Sprite",
    vertex: Some(include_bytes!("glsl/spv/sprite.vert.spv")),
    geometry: Geometry::Quad,
    pass: Pass::Interface,
    blend: Blend::Replace,
    depth: Depth::Off,
    ..PANE.desc()
});

pub const MATERIALS: &[Material] = &[WIPE, LIFT, GLOW, PANE, SHUTTER, SPRITE];
