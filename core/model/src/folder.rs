//! The files that a model names, which must lie in its own folder.

use std::borrow::Cow;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use crate::error::{ModelError, Refusal};
use crate::limits;

pub(crate) struct Folder {
    path: PathBuf,
    bytes_left: Cell<u64>,
}

impl Folder {
    /// The folder that `model` is in, and the model's own bytes.
    pub fn open(model: &Path) -> Result<(Self, Vec<u8>), Refusal> {
        let path = model.parent().unwrap_or(model).to_owned();
        let folder = Self { path, bytes_left: Cell::new(limits::MAX_BYTES) };
        let bytes = folder.read(model)?;
        Ok((folder, bytes))
    }

    /// What `uri` holds or names, for entry `index` of the file's `list`.
    pub fn fetch(&self, uri: &str, list: &str, index: usize) -> Result<Vec<u8>, Refusal> {
        if let Some(data) = uri.strip_prefix("data:") {
            return data
                .split_once(";base64,")
                .and_then(|(_, text)| STANDARD_NO_PAD.decode(text.trim_end_matches('=')).ok())
                .ok_or_else(|| Refusal::damaged(list, index, "holds data that is not base64"));
        }
        let [decoded, as_written] = spellings(uri);
        let file = match resolve(&self.path, &decoded) {
            Err(Refusal::Missing { name, folder }) => {
                resolve(&self.path, &as_written).map_err(|_| Refusal::MissingPart { name, folder })
            }
            found => found,
        };
        self.read(&file?).map_err(|cause| match cause {
            Refusal::Unreadable(cause) => Refusal::UnreadablePart(decoded.into_owned(), cause),
            other => other,
        })
    }

    /// Where the file that `uri` names would be, by each of its spellings. Nothing is looked for.
    pub fn places_of(&self, uri: &str) -> impl Iterator<Item = PathBuf> {
        let names = file_name(uri).into_iter().flat_map(spellings);
        names.filter_map(|name| Some(self.path.join(path_under(&name)?)))
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, Refusal> {
        let (metadata, left) = (fs::metadata(file)?, self.bytes_left.get());
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file").into());
        }
        self.bytes_left.set(left.checked_sub(metadata.len()).ok_or(Refusal::TooManyBytes)?);
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(file)?.take(metadata.len()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// `uri`, unless it holds its own data.
pub(crate) fn file_name(uri: &str) -> Option<&str> {
    (!uri.starts_with("data:")).then_some(uri)
}

/// Exporters encode some names and not others.
fn spellings(uri: &str) -> [Cow<'_, str>; 2] {
    [percent_decode_str(uri).decode_utf8_lossy(), uri.into()]
}

/// `name` as a path, if by its words alone it stays under the folder that it starts from.
fn path_under(name: &str) -> Option<PathBuf> {
    let relative = PathBuf::from(name.replace('\\', "/"));
    relative.components().try_fold(0_usize, |depth, component| match component {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    })?;
    // A colon is a scheme's or a drive's.
    (!name.contains(':')).then_some(relative)
}

/// The path of `name`, if that is in `folder` or under it once every link has been followed.
/// Use it for any name that comes from a file which a player could have written.
pub fn find_inside(folder: &Path, name: &str) -> Result<PathBuf, ModelError> {
    resolve(folder, name).map_err(|cause| cause.of(&folder.join(name)))
}

fn resolve(folder: &Path, name: &str) -> Result<PathBuf, Refusal> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let outside = || Refusal::Outside { name: name.to_owned(), folder: folder.to_owned() };
    // By its words first, so that nothing outside is so much as looked for.
    let path = folder.join(path_under(name).ok_or_else(outside)?);
    // A model's own files are looked for beside it, so a link may not lead out and back in.
    match [folder, &path, path.parent().unwrap_or(folder)].map(Path::canonicalize) {
        [Ok(folder), Ok(real), Ok(beside)] => {
            let is_inside = real.starts_with(&folder) && beside.starts_with(&folder);
            if is_inside { Ok(path) } else { Err(outside()) }
        }
        _ => Err(Refusal::Missing { name: name.to_owned(), folder: folder.to_owned() }),
    }
}
