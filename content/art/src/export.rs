//! Writes meshes, and the places where they stand, as one `.glb`.

mod container;
mod scene;
mod seal;
mod surface;

use std::fmt;
use std::io::{self, Cursor, Read, Seek, Write};

use sockeye_draw::{Instance, Mesh};
use sockeye_stages::look::Colour;

pub use self::scene::ExportScene;
use crate::BuiltIn;

/// Why an export could not be written.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// It comes to this many bytes, which a `.glb` cannot hold.
    #[error("it comes to {} MiB, and a .glb holds 4096. Export a shorter stage", .0 >> 20)]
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
    /// One built-in model, facing +Z.
    pub fn model(model: BuiltIn) -> Self {
        let mut export = Self::default();
        for (mesh, place) in model.meshes() {
            let instance = Instance { rotation: model.turn(), ..Instance::at(place) };
            export.add(model.name(), &mesh, [instance]);
        }
        export
    }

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

    /// Adds a stretch of flat, clear water.
    pub fn add_water(&mut self, name: &str, mesh: &Mesh, place: Instance, colour: Colour) {
        let (name, mesh) = (name.to_owned(), mesh.clone());
        self.makers.push(Box::new(move |scene| scene.add_water(&name, &mesh, place, colour)));
    }

    /// Writes it to an empty `file`, which is read back for its checksum.
    pub fn write(&self, mut file: impl Read + Write + Seek) -> Result<(), ExportError> {
        container::write(&mut file, |scene| self.makers.iter().for_each(|make| make(scene)))?;
        Ok(seal::stamp(file)?)
    }

    /// The file's bytes.
    pub fn glb(self) -> Result<Vec<u8>, ExportError> {
        let mut file = Cursor::new(Vec::new());
        self.write(&mut file)?;
        Ok(file.into_inner())
    }

    /// Whether `file` is an export just as it was written, so that nobody's work is in it.
    pub fn is_unedited(file: impl Read) -> io::Result<bool> {
        seal::is_whole(file)
    }
}

impl fmt::Debug for Export {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Export").finish_non_exhaustive()
    }
}
