//! Checks a game's materials before a driver sees them, since a driver answers a mistake with a
//! crash or with nothing.

use sockeye_draw::{
    Depth, Frame, Geometry, Layer, MAX_MATERIAL_TEXTURES, MAX_MATERIALS, MAX_TEXTURE_SIDE,
    Material, MaterialDesc, PARAMETER_BYTES, Pass, Texture, TextureDesc,
};

use crate::error::{Error, Result};
use crate::programs::Program;
use crate::spirv::{Module, Resource, op, storage};

/// Says what is wrong, to follow a material's name.
type Check = std::result::Result<(), String>;

/// Matrix, Shader, ImageQuery and DerivativeControl: those that need no optional feature.
const CAPABILITIES: [u32; 4] = [0, 1, 50, 51];

/// With the numbers of SPIR-V's execution models.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Vertex = 0,
    Fragment = 4,
}

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

/// Checks a game's declaration.
pub(crate) fn check(materials: &[Material]) -> Result<()> {
    materials.iter().enumerate().try_for_each(|(index, &material)| {
        check_one(material, &materials[..index])
            .map_err(|fault| Error::BadMaterial { name: material.desc().name, fault })
    })
}

/// Checks that `frame` draws only with `declared` materials, and with each what it is for.
pub(crate) fn check_draws(frame: &Frame, declared: &[Material]) -> Result<()> {
    let meshes = frame.draws().iter().filter_map(|draw| match draw.layer {
        Layer::Custom(material) => Some((material, Geometry::Mesh)),
        _ => None,
    });
    let others = frame.overlay.draws().iter().map(|draw| (draw.material, draw.geometry));
    meshes.chain(others).try_for_each(|(material, asked)| {
        let fault = match declared.iter().find(|&&each| each == material) {
            Some(found) if found.desc().geometry == asked => return Ok(()),
            Some(found) => {
                format!("is for Geometry::{:?}, but is drawn as a {asked:?}", found.desc().geometry)
            }
            None => "is drawn with, but is not in Config::materials, which a host fills from \
                     App::render_setup"
                .into(),
        };
        Err(Error::BadMaterial { name: material.desc().name, fault })
    })
}

fn check_one(material: Material, earlier: &[Material]) -> Check {
    let desc = &material.desc();
    require!(
        earlier.len() < MAX_MATERIALS,
        "is one more than the {MAX_MATERIALS} that there can be"
    );
    require!(!desc.name.is_empty(), "needs a name");
    require!(
        Program::all(earlier).all(|program| program.name != desc.name),
        "has the name of another, or of a standard one"
    );
    check_state(desc)?;

    require!(
        desc.textures.len() <= MAX_MATERIAL_TEXTURES,
        "has more than {MAX_MATERIAL_TEXTURES} textures"
    );
    let known = [&Material::all_textures(earlier), desc.textures].concat();
    desc.textures.iter().try_for_each(|&texture| check_texture(texture, &known))?;

    let program = Program::of(material);
    let vertex = check_shader(program.shaders[0], Stage::Vertex, desc)?;
    let fragment = check_shader(program.shaders[1], Stage::Fragment, desc)?;
    for input in vertex.locations(storage::INPUT) {
        let mut attributes = program.streams.iter().flat_map(|stream| stream.attributes);
        require!(
            attributes.any(|attribute| attribute.0 == input),
            "has a vertex shader that reads location {input}, which Geometry::{:?} lacks",
            desc.geometry
        );
    }
    for input in fragment.locations(storage::INPUT) {
        require!(
            vertex.locations(storage::OUTPUT).any(|output| output == input),
            "has a fragment shader that reads location {input}, which its vertex shader does not write"
        );
    }
    Ok(())
}

fn check_state(
    &MaterialDesc { geometry, pass, depth, vertex, fragment, .. }: &MaterialDesc,
) -> Check {
    let (can_draw, depths) = match pass {
        Pass::Occluder | Pass::Opaque => {
            (geometry != Geometry::Quad, &[Depth::Off, Depth::Test, Depth::TestAndWrite][..])
        }
        Pass::Transparent | Pass::Foreground => {
            (geometry != Geometry::Quad, &[Depth::Off, Depth::Test][..])
        }
        Pass::Interface => (geometry != Geometry::Mesh, &[Depth::Off][..]),
    };
    require!(can_draw, "cannot draw Geometry::{geometry:?} in Pass::{pass:?}");
    require!(depths.contains(&depth), "cannot have Depth::{depth:?} in Pass::{pass:?}");
    require!(
        geometry == Geometry::Mesh || vertex.and(fragment).is_some(),
        "needs both of its shaders, since it is not for a mesh"
    );
    Ok(())
}

fn check_texture(texture: Texture, known: &[Texture]) -> Check {
    let TextureDesc { name, extent, levels, .. } = texture.desc();
    let longest = extent.width.max(extent.height);
    require!(
        !extent.is_empty() && longest <= MAX_TEXTURE_SIDE,
        "has a texture {name:?} whose sides are not from 1 to {MAX_TEXTURE_SIDE}"
    );
    let most_levels = longest.ilog2() + 1;
    require!(
        (1..=most_levels).contains(&levels),
        "has a texture {name:?} with {levels} mip levels, where there can be from 1 to {most_levels}"
    );
    require!(
        known.iter().all(|&other| other == texture || other.desc().name != name),
        "has a texture {name:?} that differs from another of that name"
    );
    Ok(())
}

fn check_shader(
    spirv: &[u8],
    stage: Stage,
    desc: &MaterialDesc,
) -> std::result::Result<Module, String> {
    let kind = if stage == Stage::Vertex { "vertex" } else { "fragment" };
    let Some(module) = Module::parse(spirv) else {
        return Err(format!("has a {kind} shader that is not SPIR-V 1.0"));
    };
    let main = u32::from_le_bytes(*b"main");
    let is_main = |entry: &[u32]| matches!(*entry, [model, _, name, 0, ..] if (model, name) == (stage as u32, main));
    require!(
        module.operands(op::ENTRY_POINT).any(is_main),
        "has a {kind} shader with no `main` for that stage"
    );
    for capability in module.operands(op::CAPABILITY).flatten() {
        require!(
            CAPABILITIES.contains(capability),
            "has a {kind} shader that needs SPIR-V capability {capability}, which the renderer lacks"
        );
    }
    for Resource { set, binding, block_bytes } in module.resources() {
        let textures = match set {
            0 => Texture::STANDARD.len(),
            _ => desc.textures.len(),
        };
        // In each set, a block is followed by textures.
        let is_bound = match binding {
            0 => block_bytes.is_some(),
            _ => block_bytes.is_none() && stage == Stage::Fragment && binding as usize <= textures,
        };
        require!(
            set <= 1 && is_bound,
            "has a {kind} shader that uses binding {binding} of set {set}, which it is not given. \
             It lists {} textures, and only a fragment shader can sample them",
            desc.textures.len()
        );
        let bytes = block_bytes.filter(|_| set == 1).unwrap_or(0) as usize;
        require!(
            bytes <= PARAMETER_BYTES,
            "has {bytes} bytes of parameters, where there can be {PARAMETER_BYTES}"
        );
    }
    Ok(module)
}
