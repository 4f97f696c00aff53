//! Why a model is refused, and what to do about it.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::limits;

/// Why a model or an image is refused. Its message names the file, the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct ModelError {
    file: PathBuf,
    cause: Arc<dyn Error + Send + Sync>,
}

impl ModelError {
    /// For a game that refuses `file` for a `cause` of its own.
    pub fn new(file: &Path, cause: impl Error + Send + Sync + 'static) -> Self {
        Self { file: file.to_owned(), cause: Arc::new(cause) }
    }
}

/// What is wrong with an image. Its message is worded to follow the image's name.
#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    /// It is damaged, or its format is unknown. This holds the cause.
    #[error("cannot be read: {0}. Save it as a PNG or a JPEG")]
    Unreadable(String),
    /// Its width or its height, which this holds, is over the limit.
    #[error(
        "is {0} by {1} pixels, and the limit is {most} a side. Scale it down",
        most = limits::MAX_TEXTURE_SIDE
    )]
    Large(usize, usize),
    /// Its file is over the limit.
    #[error("is over {} MiB. Scale it down", limits::MAX_BYTES >> 20)]
    Heavy,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("cannot read it: {0}. {advice}", advice = reading_advice(.0))]
    Unreadable(#[from] io::Error),
    #[error("cannot read its file {0:?}: {1}. {advice}", advice = reading_advice(.1))]
    UnreadablePart(String, io::Error),
    #[error("it is {what}, and not glTF. {advice}")]
    Foreign { what: &'static str, advice: &'static str },
    #[error("it is not glTF, or it is damaged: {0}. Export it again as glTF 2.0")]
    NotGltf(String),
    #[error(
        "it is neither a .glb nor text in UTF-8 or UTF-16. Save it as UTF-8, or export it again \
         as glTF 2.0"
    )]
    NotText,
    #[error("it ends too soon. Download it, copy it or export it again")]
    Unfinished,
    #[error("its file {name:?} has {has} of its {needs} bytes. Download or copy that file again")]
    CutShort { name: String, has: u64, needs: u64 },
    #[error("it is glTF {0:?}, and only glTF 2 can be read. Export it again as glTF 2.0")]
    Version(String),
    #[error("it needs the extension {0:?}, which Sockeye lacks. {advice}", advice = advice(.0))]
    Extension(String),
    #[error("{place} {fault}, so the file is damaged. Export it again")]
    Damaged { place: String, fault: &'static str },
    #[error(
        "{name:?} is not in {}. Put it there, or correct the name; capitals count",
        folder.display()
    )]
    Missing { name: String, folder: PathBuf },
    #[error(
        "its file {name:?} is not in {}. Put it there by just that name, or export one .glb",
        folder.display()
    )]
    MissingPart { name: String, folder: PathBuf },
    #[error(
        "{name:?} leads outside {}. Put a copy of the file there, and name it from there",
        folder.display()
    )]
    Outside { name: String, folder: PathBuf },
    #[error("{place} {cause}")]
    Texture { place: String, cause: ImageError },
    #[error("textures[{0}] has no PNG, JPEG or WebP picture. Export it again with one of those")]
    NoImage(usize),
    #[error("it {0}")]
    Image(ImageError),
    #[error("it has over {0} {1}. Bake them into one")]
    TooManyImages(usize, &'static str),
    #[error(
        "it and its files come to over {} MiB. Scale its textures down, and leave out animations",
        limits::MAX_BYTES >> 20
    )]
    TooManyBytes,
    #[error("its JSON has over {} values. Join its objects into one", limits::MAX_VALUES)]
    TooManyValues,
    #[error(
        "it has {0} triangles, counting every instance, and the limit is {most}. \
         Remove instances, or use Blender's Decimate modifier",
        most = limits::MAX_TRIANGLES
    )]
    TooManyTriangles(u64),
    #[error(
        "over {most} joints and morph targets move each vertex of meshes[{0}]. \
         Apply its armature and its shape keys",
        most = limits::MAX_INFLUENCES
    )]
    TooManyInfluences(usize),
    #[error("nodes[{0}] is nested over {most} deep. Clear its parents", most = limits::MAX_DEPTH)]
    TooDeep(usize),
    #[error("it has no faces to draw; points and lines are left out. Export a mesh")]
    Empty,
    #[error(
        "scenes[{0}] shows none of its meshes, so it has no faces to draw. Export it again with \
         the model visible in the active scene"
    )]
    EmptyScene(usize),
    #[error("it has no faces with any area. Look for a scale of 0 on its objects and bones")]
    Flat,
    #[error("all of its faces are clear. Raise its materials' alpha, or make them opaque")]
    Clear,
}

impl Refusal {
    pub fn of(self, file: &Path) -> ModelError {
        ModelError::new(file, self)
    }

    /// Entry `index` of the file's list called `list` has a fault.
    pub fn damaged(list: &str, index: usize, fault: &'static str) -> Self {
        Self::Damaged { place: format!("{list}[{index}]"), fault }
    }
}

fn reading_advice(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::PermissionDenied => "Give yourself permission to read it",
        _ => "Check its name and its place",
    }
}

fn advice(extension: &str) -> &'static str {
    match extension {
        "KHR_draco_mesh_compression" => {
            "Open it in Blender, and export it with Draco compression off"
        }
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => {
            "Export it again without compression; with gltfpack, leave out -c and -cc"
        }
        "KHR_texture_basisu" | "EXT_texture_avif" | "MSFT_texture_dds" => {
            "Export it again with PNG, JPEG or WebP textures"
        }
        _ => "Export it again without that extension",
    }
}
