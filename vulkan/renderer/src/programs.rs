//! The table of everything that can be drawn: shaders, vertex layout and fixed state.

use std::mem::offset_of;

use ash::vk::{Format, VertexInputRate};
use sockeye_draw::{Instance, Quad, Vertex};

/// One vertex buffer's layout.
pub(crate) struct Stream {
    pub stride: usize,
    pub rate: VertexInputRate,
    pub attributes: &'static [Attribute],
}

/// A shader's input location, its offset in the stream and its format.
pub(crate) type Attribute = (u32, usize, Format);

// Three-part formats this small are optional, so flex and glow ride along as fourth parts.
const POSITION_FLEX: Attribute = (0, offset_of!(Vertex, position), Format::R16G16B16A16_SINT);
const NORMAL_GLOW: Attribute = (1, offset_of!(Vertex, normal), Format::R8G8B8A8_SNORM);
const COLOUR: Attribute = (2, offset_of!(Vertex, colour), Format::R8G8B8A8_UNORM);
const ROTATION: Attribute = (3, offset_of!(Instance, rotation), Format::R32G32B32A32_SFLOAT);
const PLACE: Attribute = (4, offset_of!(Instance, position), Format::R32G32B32_SFLOAT);
const TINT: Attribute = (5, offset_of!(Instance, tint), Format::R8G8B8A8_UNORM);
const SCALE: Attribute = (6, offset_of!(Instance, scale), Format::R32G32B32_SFLOAT);
const FLEX: Attribute = (7, offset_of!(Instance, flex), Format::R8G8B8A8_SNORM);

const fn mesh_streams(vertex: &'static [Attribute], instance: &'static [Attribute]) -> [Stream; 2] {
    [
        Stream { stride: size_of::<Vertex>(), rate: VertexInputRate::VERTEX, attributes: vertex },
        Stream {
            stride: size_of::<Instance>(),
            rate: VertexInputRate::INSTANCE,
            attributes: instance,
        },
    ]
}

const MESH_STREAMS: &[Stream] =
    &mesh_streams(&[POSITION_FLEX, NORMAL_GLOW, COLOUR], &[ROTATION, PLACE, TINT, SCALE, FLEX]);
const WATER_STREAMS: &[Stream] = &mesh_streams(&[POSITION_FLEX], &[ROTATION, PLACE, SCALE]);
const WAKE_STREAMS: &[Stream] =
    &mesh_streams(&[POSITION_FLEX], &[ROTATION, PLACE, TINT, SCALE, FLEX]);

const QUAD_STREAMS: &[Stream] = &[Stream {
    stride: size_of::<Quad>(),
    rate: VertexInputRate::INSTANCE,
    attributes: &[
        (0, offset_of!(Quad, centre), Format::R32G32_SFLOAT),
        (1, offset_of!(Quad, half_size), Format::R32G32_SFLOAT),
        (2, offset_of!(Quad, axis), Format::R32G32_SFLOAT),
        (3, offset_of!(Quad, texels), Format::R16G16B16A16_UINT),
        (4, offset_of!(Quad, colour), Format::R8G8B8A8_UNORM),
    ],
}];

/// Where in the frame a program draws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The scene's first subpass.
    Solid,
    /// Its second, where depth is read-only.
    Transparent,
    /// The output pass.
    Screen,
    /// Its second subpass, which only a display with no sRGB format needs.
    Encode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blend {
    Replace,
    Alpha,
    Premultiplied,
    /// Replaces alpha, and leaves the colour.
    OnlyAlpha,
}

/// A pair of shaders, with the state that they are drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Solids.
    Opaque,
    /// Far scenery.
    Skyline,
    /// The sky by day.
    Sky,
    /// The sky with stars or an aurora.
    NightSky,
    /// Transparents.
    Transparent,
    /// The water's surface.
    Water,
    /// The same in the rain.
    RainyWater,
    /// Wakes.
    Wake,
    /// Solids, from under water.
    SunkenOpaque,
    /// Open water, in the sky's place.
    Depths,
    /// Transparents, from under water.
    SunkenTransparent,
    /// The surface from below.
    Underside,
    /// What keeps the scene from being shaded behind the globe.
    GlobeBacking,
    /// The night sky round the globe.
    Space,
    /// The globe.
    Globe,
    /// The dither's thresholds, into the scene's alpha.
    Thresholds,
    /// The scene, on to the screen.
    ScaleUp,
    /// The same with a dither.
    Dither,
    /// The interface.
    Quads,
    /// The picture on a card.
    Postcard,
    /// sRGB encoding, for a display that lacks it.
    Encode,
}

pub(crate) struct ProgramDesc {
    /// SPIR-V for the vertex and fragment stages.
    pub shaders: [&'static [u8]; 2],
    pub streams: &'static [Stream],
    /// Meshes are lists of triangles; all else is a strip.
    pub draws_meshes: bool,
    pub culls_back_faces: bool,
    pub writes_depth: bool,
    pub phase: Phase,
    pub blend: Blend,
}

macro_rules! shaders {
    ($vertex:literal, $fragment:literal) => {
        [
            include_bytes!(concat!("../shaders/spv/", $vertex, ".vert.spv")).as_slice(),
            include_bytes!(concat!("../shaders/spv/", $fragment, ".frag.spv")).as_slice(),
        ]
    };
}

impl Program {
    /// Every program, in the order declared.
    pub const ALL: [Self; 21] = [
        Self::Opaque,
        Self::Skyline,
        Self::Sky,
        Self::NightSky,
        Self::Transparent,
        Self::Water,
        Self::RainyWater,
        Self::Wake,
        Self::SunkenOpaque,
        Self::Depths,
        Self::SunkenTransparent,
        Self::Underside,
        Self::GlobeBacking,
        Self::Space,
        Self::Globe,
        Self::Thresholds,
        Self::ScaleUp,
        Self::Dither,
        Self::Quads,
        Self::Postcard,
        Self::Encode,
    ];

    /// The SPIR-V of its vertex and fragment shaders.
    pub fn shaders(self) -> [&'static [u8]; 2] {
        self.desc().shaders
    }

    pub(crate) fn desc(self) -> ProgramDesc {
        let (shaders, phase, blend) = match self {
            Self::Opaque => (shaders!("scene", "scene"), Phase::Solid, Blend::Replace),
            Self::Skyline => (shaders!("skyline", "scene"), Phase::Solid, Blend::Replace),
            Self::Sky => (shaders!("sky", "sky"), Phase::Solid, Blend::Replace),
            Self::NightSky => (shaders!("sky", "night"), Phase::Solid, Blend::Replace),
            Self::Transparent => (shaders!("scene", "scene"), Phase::Transparent, Blend::Alpha),
            Self::Water => (shaders!("water", "water"), Phase::Transparent, Blend::Premultiplied),
            Self::RainyWater => {
                (shaders!("water", "rain"), Phase::Transparent, Blend::Premultiplied)
            }
            Self::Wake => (shaders!("wake", "wake"), Phase::Transparent, Blend::Alpha),
            Self::SunkenOpaque => (shaders!("sunken", "sunken"), Phase::Solid, Blend::Replace),
            Self::Depths => (shaders!("depths", "depths"), Phase::Solid, Blend::Replace),
            Self::SunkenTransparent => {
                (shaders!("sunken", "sunken"), Phase::Transparent, Blend::Alpha)
            }
            Self::Underside => (shaders!("underside", "underside"), Phase::Solid, Blend::Alpha),
            Self::GlobeBacking => (shaders!("backing", "backing"), Phase::Solid, Blend::Replace),
            Self::Space => (shaders!("space", "space"), Phase::Transparent, Blend::Alpha),
            Self::Globe => (shaders!("globe", "globe"), Phase::Transparent, Blend::Premultiplied),
            Self::Thresholds => {
                (shaders!("thresholds", "thresholds"), Phase::Transparent, Blend::OnlyAlpha)
            }
            Self::ScaleUp => (shaders!("scale", "scale"), Phase::Screen, Blend::Replace),
            Self::Dither => (shaders!("scale", "dither"), Phase::Screen, Blend::Replace),
            Self::Quads => (shaders!("quad", "quad"), Phase::Screen, Blend::Alpha),
            Self::Postcard => (shaders!("postcard", "postcard"), Phase::Screen, Blend::Alpha),
            Self::Encode => (shaders!("encode", "encode"), Phase::Encode, Blend::Replace),
        };
        let (streams, draws_meshes) = match self {
            Self::Opaque
            | Self::Skyline
            | Self::Transparent
            | Self::SunkenOpaque
            | Self::SunkenTransparent => (MESH_STREAMS, true),
            Self::Water | Self::RainyWater | Self::Underside => (WATER_STREAMS, true),
            Self::Wake => (WAKE_STREAMS, true),
            Self::Sky
            | Self::NightSky
            | Self::Depths
            | Self::ScaleUp
            | Self::Dither
            | Self::GlobeBacking
            | Self::Space
            | Self::Globe
            | Self::Thresholds
            | Self::Encode => (&[][..], false),
            Self::Quads | Self::Postcard => (QUAD_STREAMS, false),
        };
        // From above, the water's back is always the far slope of a crest or of the horizon.
        let culls_back_faces = matches!(
            self,
            Self::Opaque | Self::Skyline | Self::SunkenOpaque | Self::Water | Self::RainyWater
        );
        let writes_depth = draws_meshes && phase == Phase::Solid || self == Self::GlobeBacking;
        ProgramDesc { shaders, streams, draws_meshes, culls_back_faces, writes_depth, phase, blend }
    }
}
