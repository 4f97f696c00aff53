//! Why a model is refused, and what to do about it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Import;
use crate::picture::PictureError;

/// Why a model could not be had. Its message names the file, the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct ModelError {
    file: PathBuf,
    cause: Arc<Refusal>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is not glTF, or it is damaged: {0}. Export it again as glTF 2.0")]
    NotGltf(String),
    #[error("it is neither a .glb nor UTF-8 text. Save it as UTF-8, or export it again")]
    NotUtf8,
    #[error("it is glTF {0:?}, and only glTF 2 can be read. Export it again as glTF 2.0")]
    Version(String),
    #[error("it needs the extension {0:?}, which Sockeye lacks. {advice}", advice = advice(.0))]
    Extension(String),
    #[error("{place} {fault}, so the file is damaged. Export it again")]
    Damaged { place: String, fault: &'static str },
    #[error("{name:?} is not in {}. Put it there, or export one .glb", folder.display())]
    Missing { name: String, folder: PathBuf },
    #[error("{name:?} leads outside {}. Move the file there, and name it from there", folder.display())]
    Outside { name: String, folder: PathBuf },
    #[error("images[{0}] {1}")]
    Texture(usize, PictureError),
    #[error("it {0}")]
    Picture(PictureError),
    #[error("it has over {} base-colour textures. Bake them into one", Import::MAX_TEXTURES)]
    TooManyPictures,
    #[error(
        "it and its files come to over {} MiB. Scale its textures down, and leave out animations",
        Import::MAX_BYTES >> 20
    )]
    TooManyBytes,
    #[error("its JSON has over {} values. Join its objects into one", Import::MAX_VALUES)]
    TooManyValues,
    #[error(
        "it has {0} triangles, counting every instance, and the limit is {most}. \
         Remove instances, or use Blender's Decimate modifier",
        most = Import::MAX_TRIANGLES
    )]
    TooManyTriangles(u64),
    #[error("nodes[{0}] is nested over {most} deep. Clear its parents", most = Import::MAX_DEPTH)]
    TooDeep(usize),
    #[error("its scene has no faces to draw; points and lines are left out. Export a mesh")]
    Empty,
    #[error(
        "its faces are too small and scattered to come down to the {0} triangles that it may keep \
         here. Use fewer, larger faces, or fewer copies"
    )]
    TooFine(usize),
}

impl Refusal {
    pub fn of(self, file: &Path) -> ModelError {
        ModelError { file: file.to_owned(), cause: Arc::new(self) }
    }

    /// Entry `index` of the file's list called `list` has a fault.
    pub(super) fn damaged(list: &str, index: usize, fault: &'static str) -> Self {
        Self::Damaged { place: format!("{list}[{index}]"), fault }
    }
}

fn advice(extension: &str) -> &'static str {
    match extension {
        "KHR_draco_mesh_compression" => "Export it again with Draco compression off",
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => {
            "Export it again without compression; with gltfpack, leave out -c and -cc"
        }
        "KHR_texture_basisu" | "EXT_texture_webp" | "EXT_texture_avif" | "MSFT_texture_dds" => {
            "Export it again with PNG or JPEG textures"
        }
        _ => "Export it again without that extension",
    }
}
