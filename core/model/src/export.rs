//! Writes meshes, and the places where they stand, as one `.glb`.

mod checksum;
mod container;
mod scene;
mod surface;

use std::fmt;
use std::io::{self, Cursor, Read, Seek, Write};

use sockeye_draw::{Instance, Mesh};

pub use self::scene::ExportScene;

/// Why an export could not be written.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// It comes to this many bytes, which a `.glb` cannot hold.
    #[error("it comes to {} MiB, and a .glb holds 4096. Export a smaller scene", .0 >> 20)]
    TooLarge(u64),
    /// The file failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Maker = Box<dyn Fn(&mut ExportScene) + Send + Sync>;

/// A glTF scene in the making, in metres with +Y up.
#[derive(Default)]
pub struct Export {
    makers: Vec<Maker>,
}

impl Export {
    /// A scene that is made as it is written, so that it need never be in memory whole. `make` is
    /// called once to measure it and once to write it, and must do the same each time.
    pub fn made_by(make: impl Fn(&mut ExportScene) + Send + Sync + 'static) -> Self {
        Self { makers: vec![Box::new(make)] }
    }

    /// Adds copies of a mesh, without their tint or flex. Several go under one parent.
    pub fn add(&mut self, name: &str, mesh: &Mesh, copies: impl IntoIterator<Item = Instance>) {
        let (name, mesh, copies) = (name.to_owned(), mesh.clone(), Vec::from_iter(copies));
        self.makers.push(Box::new(move |scene| scene.add(&name, &mesh, copies.iter().copied())));
    }

    /// Writes it to an empty `file`, which is read back for its checksum.
    pub fn write(&self, mut file: impl Read + Write + Seek) -> Result<(), ExportError> {
        let make = |scene: &mut ExportScene| self.makers.iter().for_each(|make| make(scene));
        container::write(&mut file, &checksum::blank_asset(), make)?;
        Ok(checksum::stamp(file)?)
    }

    /// The file's bytes.
    pub fn glb(self) -> Result<Vec<u8>, ExportError> {
        let mut file = Cursor::new(Vec::new());
        self.write(&mut file)?;
        Ok(file.into_inner())
    }

    /// Whether `file` is an export just as it was written, so that nobody's work is in it.
    pub fn is_unedited(file: impl Read) -> io::Result<bool> {
        checksum::is_whole(file)
    }
}

impl fmt::Debug for Export {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Export").finish_non_exhaustive()
    }
}
