//! Remembers the size that the player gives the window, in a file of its own: it is this screen's,
//! and no setting to carry to another.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::window::Window;

const FILE: &str = "window.toml";
const MOST_BYTES: u64 = 4096;
const MOST_SIDE: f64 = 32_000.0;

/// A window as it is when it does not fill the screen.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Shape {
    /// In logical pixels, so that it looks the same at another scale.
    pub width: f64,
    pub height: f64,
    /// The size is then the one that it goes back to.
    #[serde(default)]
    pub maximised: bool,
}

impl Shape {
    pub fn size(self) -> LogicalSize<f64> {
        LogicalSize::new(self.width, self.height)
    }

    /// A size comes back from the screen rounded.
    fn is_like(self, other: Self) -> bool {
        let apart = (self.width - other.width).abs().max((self.height - other.height).abs());
        apart < 1.0 && self.maximised == other.maximised
    }
}

/// The file, with a thread to write it, so that no input waits for the disk.
pub struct ShapeFile(Option<(Sender<Shape>, JoinHandle<()>)>);

impl ShapeFile {
    /// The file in the data folder, and what it holds. One that does not load is never written.
    pub fn open(folder: Option<&Path>) -> (Self, Option<Shape>) {
        let Some(path) = folder.map(|folder| folder.join(FILE)) else { return (Self(None), None) };
        match read(&path) {
            Ok(shape) => (Self(start_writer(path)), shape),
            Err(error) => {
                let path = path.display();
                log::warn!("{path}: {error}. Delete it to have the window's size remembered again");
                (Self(None), None)
            }
        }
    }
}

impl Drop for ShapeFile {
    fn drop(&mut self) {
        if let Some((shapes, writer)) = self.0.take() {
            drop(shapes);
            let _ = writer.join();
        }
    }
}

fn read(path: &Path) -> Result<Option<Shape>> {
    let found = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        found => found?,
    };
    // Opening a pipe would wait for ever.
    ensure!(found.is_file() && found.len() <= MOST_BYTES, "it is not a window's size");
    let text = fs::read_to_string(path)?;
    // A power cut can leave it so.
    if text.trim_matches('\0').is_empty() {
        return Ok(None);
    }
    let shape: Shape = toml::from_str(&text).map_err(|error| anyhow!("{}", error.message()))?;
    let is_sound = [shape.width, shape.height].iter().all(|side| (0.0..=MOST_SIDE).contains(side));
    ensure!(is_sound, "use a width and a height of up to {MOST_SIDE}");
    Ok(Some(shape))
}

fn start_writer(path: PathBuf) -> Option<(Sender<Shape>, JoinHandle<()>)> {
    let (shapes, unwritten) = mpsc::channel();
    let writer = thread::Builder::new().name("window size".to_owned()).spawn(move || {
        for shape in unwritten {
            // The game tells of a disk that fails, over what matters more.
            if let Err(error) = write(&path, shape) {
                log::info!("cannot write {}: {error}", path.display());
            }
        }
    });
    Some((shapes, writer.ok()?))
}

fn write(path: &Path, shape: Shape) -> Result<()> {
    // Renaming onto a link would replace the link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_added_extension("draft");
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(&draft, toml::to_string(&shape)?)?;
    Ok(fs::rename(draft, path)?)
}

/// Follows a window, and stores its shape when the player has changed it.
pub struct Memory {
    file: ShapeFile,
    /// As it opened, or was last stored. So a size from a flag is never stored, nor one that was
    /// shrunk to fit.
    known: Shape,
    last_seen: Option<Shape>,
}

impl Memory {
    pub fn new(file: ShapeFile, opened: Shape) -> Self {
        Self { file, known: opened, last_seen: None }
    }

    /// Stores the shape if it is as it was at the last call. On its way to being maximised, a window
    /// can have its new size before its new state.
    pub fn note_if_settled(&mut self, window: &Window, size: PhysicalSize<u32>) {
        let seen = self.see(window, size);
        if std::mem::replace(&mut self.last_seen, seen) == seen {
            self.store(seen);
        }
    }

    /// Stores the shape, since this is the last chance.
    pub fn note(&mut self, window: &Window, size: PhysicalSize<u32>) {
        self.store(self.see(window, size));
    }

    fn see(&self, window: &Window, size: PhysicalSize<u32>) -> Option<Shape> {
        if window.fullscreen().is_some() || size.width == 0 || size.height == 0 {
            return None;
        }
        if window.is_maximized() {
            return Some(Shape { maximised: true, ..self.known });
        }
        // A window manager can fill the screen with it, unknown to winit.
        let is_full = window.current_monitor().is_some_and(|screen| screen.size() == size);
        let LogicalSize { width, height } = size.to_logical(window.scale_factor());
        (!is_full).then_some(Shape { width, height, maximised: false })
    }

    fn store(&mut self, seen: Option<Shape>) {
        if let Some(shape) = seen.filter(|shape| !shape.is_like(self.known)) {
            self.known = shape;
            self.file.0.iter().for_each(|(shapes, _)| _ = shapes.send(shape));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPE: Shape = Shape { width: 640.5, height: 360.0, maximised: true };

    /// Stores [`SHAPE`], and returns what was there before.
    fn visit(folder: &Path) -> Option<Shape> {
        let (file, found) = ShapeFile::open(Some(folder));
        Memory::new(file, Shape { maximised: false, ..SHAPE }).store(Some(SHAPE));
        found
    }

    #[test]
    fn it_comes_back_and_a_file_that_is_something_else_is_left_alone() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, path) = (scratch.path().join("new"), scratch.path().join("new").join(FILE));
        assert_eq!([visit(&folder), visit(&folder)], [None, Some(SHAPE)]);
        fs::write(&path, "\u{feff}width = 640.5\nheight = 360\nmaximised = true").unwrap();
        assert_eq!(visit(&folder), Some(SHAPE));
        fs::write(&path, "").unwrap();
        assert_eq!([visit(&folder), visit(&folder)], [None, Some(SHAPE)]);
        for text in ["id = \"window\"", "width = nan\nheight = 9", "width = -1\nheight = 9", "?"] {
            fs::write(&path, text).unwrap();
            assert_eq!((visit(&folder), &*fs::read_to_string(&path).unwrap()), (None, text));
        }
    }
}
