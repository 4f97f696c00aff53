//! A glTF file's lists and buffers, each reached by a checked index.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use gltf::Glb;
use gltf::json::{self, Index};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::foreign;
use crate::error::Refusal;
use crate::folder::{Folder, file_name};
use crate::limits;

/// Those that are read.
const EXTENSIONS: [&str; 8] = [
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
];
/// A file may require these too, since they change no face and no flat colour.
const HARMLESS_EXTENSIONS: [&str; 15] = [
    "EXT_lights_image_based",
    "KHR_animation_pointer",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_diffuse_transmission",
    "KHR_materials_dispersion",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_xmp_json_ld",
];
const GLB_HEADER_BYTES: u32 = 12;

/// Read first, since another version or an extension can change the shape of the rest.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Needs {
    asset: json::Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
}

/// Only what is drawn, so that a fault in an animation or a camera refuses nothing.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Lists {
    pub scene: usize,
    pub scenes: Vec<Scene>,
    pub nodes: Vec<json::Node>,
    pub meshes: Vec<json::Mesh>,
    pub skins: Vec<Skin>,
    pub accessors: Vec<json::Accessor>,
    pub materials: Vec<json::Material>,
    pub textures: Vec<json::Texture>,
    pub samplers: Vec<json::texture::Sampler>,
    pub images: Vec<json::Image>,
    buffer_views: Vec<json::buffer::View>,
    buffers: Vec<json::Buffer>,
}

#[derive(Deserialize)]
pub(super) struct Scene {
    #[serde(default)]
    pub nodes: Vec<Index<json::Node>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Skin {
    #[serde(default)]
    pub joints: Vec<Index<json::Node>>,
    pub inverse_bind_matrices: Option<Index<json::Accessor>>,
}

pub(super) struct Document {
    pub file: PathBuf,
    pub lists: Lists,
    pub folder: Folder,
    /// Each is read when it is first needed.
    buffers: Vec<OnceCell<Vec<u8>>>,
}

impl Document {
    pub fn open(file: &Path) -> Result<Self, Refusal> {
        let (folder, bytes) = Folder::open(file)?;
        foreign::refuse(&bytes)?;
        let (text, binary) = split(&bytes)?;
        let (text, _, is_garbled) = UTF_8.decode(&text);
        if is_garbled {
            return Err(Refusal::NotText);
        }
        // Some exporters pad a .glb's JSON as they do its binary chunk.
        let text = text.trim_end_matches('\0');
        // A value takes far more memory parsed than written. Each follows one of these.
        let mut values = text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{'));
        if values.nth(limits::MAX_VALUES).is_some() {
            return Err(Refusal::TooManyValues);
        }
        let Needs { asset, extensions_required } = parse(text)?;
        if !asset.version.starts_with("2.") {
            return Err(Refusal::Version(asset.version));
        }
        let is_known =
            |name: &str| EXTENSIONS.contains(&name) || HARMLESS_EXTENSIONS.contains(&name);
        if let Some(name) = extensions_required.into_iter().find(|name| !is_known(name)) {
            return Err(Refusal::Extension(name));
        }
        let lists: Lists = parse(text)?;
        let mut buffers = vec![OnceCell::new(); lists.buffers.len()];
        if let (Some(binary), Some(json::Buffer { uri: None, .. })) =
            (binary, lists.buffers.first())
        {
            buffers[0] = binary.into_owned().into();
        }
        Ok(Self { file: file.to_owned(), lists, folder, buffers })
    }

    /// Where each of its buffers and images would be looked for.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let buffers = self.lists.buffers.iter().map(|buffer| &buffer.uri);
        let uris = buffers.chain(self.lists.images.iter().map(|image| &image.uri)).flatten();
        uris.flat_map(|uri| self.folder.places_of(uri)).collect()
    }

    /// A buffer view's bytes, and its stride if it has one.
    pub fn view(
        &self,
        index: Index<json::buffer::View>,
    ) -> Result<(&[u8], Option<usize>), Refusal> {
        let view = entry(&self.lists.buffer_views, "bufferViews", index)?;
        let buffer = self.buffer(view.buffer)?;
        let range = || {
            let start = usize::try_from(view.byte_offset.unwrap_or_default().0).ok()?;
            buffer.get(start..)?.get(..usize::try_from(view.byte_length.0).ok()?)
        };
        let overrun = || {
            let declared = &self.lists.buffers[view.buffer.value()];
            let (has, needs) = (buffer.len() as u64, declared.byte_length.0);
            match declared.uri.as_deref().and_then(file_name) {
                Some(name) if has < needs => Refusal::CutShort { name: name.into(), has, needs },
                _ => Refusal::damaged("bufferViews", index.value(), "runs past its buffer"),
            }
        };
        Ok((range().ok_or_else(overrun)?, view.byte_stride.map(|stride| stride.0)))
    }

    fn buffer(&self, index: Index<json::Buffer>) -> Result<&[u8], Refusal> {
        let (buffer, at) = (entry(&self.lists.buffers, "buffers", index)?, index.value());
        if let Some(bytes) = self.buffers[at].get() {
            return Ok(bytes);
        }
        let uri = buffer.uri.as_ref().ok_or_else(|| Refusal::damaged("buffers", at, "is empty"))?;
        let bytes = self.folder.fetch(uri, "buffers", at)?;
        Ok(self.buffers[at].get_or_init(|| bytes))
    }
}

/// An entry of the file's list that is called `name`.
pub(super) fn entry<'a, T>(list: &'a [T], name: &str, index: Index<T>) -> Result<&'a T, Refusal> {
    list.get(index.value()).ok_or_else(|| Refusal::damaged(name, index.value(), "does not exist"))
}

type Chunk<'a> = Cow<'a, [u8]>;

/// The JSON, and a `.glb`'s binary chunk.
fn split(bytes: &[u8]) -> Result<(Chunk<'_>, Option<Chunk<'_>>), Refusal> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    if let Some(version) = word(4).filter(|&version| version != 2) {
        return Err(Refusal::Version(version.to_string()));
    }
    // The crate takes the header's size from this length without looking.
    if word(8).is_none_or(|length| length < GLB_HEADER_BYTES || length as usize > bytes.len()) {
        return Err(Refusal::Unfinished);
    }
    let glb = Glb::from_slice(bytes).map_err(|error| Refusal::NotGltf(error.to_string()))?;
    Ok((glb.json, glb.bin))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    json::deserialize::from_str(text).map_err(|error| {
        if error.is_eof() { Refusal::Unfinished } else { Refusal::NotGltf(error.to_string()) }
    })
}
