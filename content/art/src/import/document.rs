//! A glTF file's lists and buffers, each reached by a checked index.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::Path;

use gltf::Glb;
use gltf::json::{self, Index};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::folder::Folder;
use super::{Import, Refusal};

/// What a file may require. Lights are left out of a model, so theirs does no harm.
const EXTENSIONS: [&str; 6] = [
    "EXT_mesh_gpu_instancing",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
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

pub(super) struct Document {
    pub lists: Lists,
    pub folder: Folder,
    /// Each is read when it is first needed.
    buffers: Vec<OnceCell<Vec<u8>>>,
}

impl Document {
    pub fn open(file: &Path) -> Result<Self, Refusal> {
        let (folder, bytes) = Folder::open(file)?;
        let (text, binary) = split(&bytes)?;
        let text = str::from_utf8(&text).map_err(|_| Refusal::NotUtf8)?;
        // A value takes far more memory parsed than written. Each follows one of these.
        let mut values = text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{'));
        if values.nth(Import::MAX_VALUES).is_some() {
            return Err(Refusal::TooManyValues);
        }
        let Needs { asset, extensions_required } = parse(text)?;
        if !asset.version.starts_with("2.") {
            return Err(Refusal::Version(asset.version));
        }
        if let Some(name) = extensions_required.into_iter().find(|n| !EXTENSIONS.contains(&&**n)) {
            return Err(Refusal::Extension(name));
        }
        let lists: Lists = parse(text)?;
        let mut buffers = vec![OnceCell::new(); lists.buffers.len()];
        if let (Some(binary), Some(json::Buffer { uri: None, .. })) =
            (binary, lists.buffers.first())
        {
            buffers[0] = binary.into_owned().into();
        }
        Ok(Self { lists, folder, buffers })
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
        let overrun = || Refusal::damaged("bufferViews", index.value(), "runs past its buffer");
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
        return Ok((bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).into(), None));
    }
    // The crate takes the header's size from this length without looking.
    let length = bytes.get(8..).and_then(|rest| rest.first_chunk()).map(|&b| u32::from_le_bytes(b));
    if length.is_none_or(|length| length < GLB_HEADER_BYTES || length as usize > bytes.len()) {
        return Err(Refusal::NotGltf("it is not as long as its header says".to_owned()));
    }
    let glb = Glb::from_slice(bytes).map_err(|error| Refusal::NotGltf(error.to_string()))?;
    Ok((glb.json, glb.bin))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    json::deserialize::from_str(text).map_err(|error| Refusal::NotGltf(error.to_string()))
}
