//! The pictures that show whether the engines drew the same scene.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::EXTENT;

/// How many are taken, evenly from the descent's first frame to its last.
pub const COUNT: usize = 5;
const BYTES: usize = 4 * (EXTENT.width * EXTENT.height) as usize;

/// Which picture is taken at `frame` of so many `frames`, if any.
pub fn number(frame: usize, frames: usize) -> Option<usize> {
    (0..COUNT).find(|number| number * (frames - 1) / (COUNT - 1) == frame)
}

/// The file of one of an engine's pictures.
pub fn path(start: &Path, number: usize) -> PathBuf {
    start.with_added_extension(format!("{number}.png"))
}

/// Writes sRGB pixels of [`EXTENT`].
pub fn save(path: &Path, rgba: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, EXTENT.width, EXTENT.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgba)?;
        Ok(writer.finish()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Reads what [`save`] wrote.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<_> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        ensure!(reader.output_buffer_size() == Some(BYTES), "it is the wrong size");
        let mut rgba = vec![0; BYTES];
        reader.next_frame(&mut rgba)?;
        Ok(rgba)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The percentage of pixels in which some primary differs by more than rounding would explain.
pub fn percent_unlike(one: &[u8], other: &[u8]) -> f64 {
    let differs = |(a, b): &(&[u8], &[u8])| (0..3).any(|at| a[at].abs_diff(b[at]) > 2);
    let unlike = one.chunks(4).zip(other.chunks(4)).filter(differs).count();
    100.0 * unlike as f64 / (one.len() / 4) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_span_the_descent() {
        let taken = Vec::from_iter((0..9).filter_map(|frame| Some((frame, number(frame, 9)?))));
        assert_eq!(taken, [(0, 0), (2, 1), (4, 2), (6, 3), (8, 4)]);
    }

    #[test]
    fn a_saved_picture_differs_only_where_it_was_changed() {
        let (folder, grey) = (tempfile::tempdir().unwrap(), vec![100; BYTES]);
        let (file, mut changed) = (path(&folder.path().join("engine"), 0), vec![102; BYTES]);
        changed[..BYTES / 4].fill(97);
        save(&file, &changed).unwrap();
        assert_eq!(percent_unlike(&grey, &load(&file).unwrap()), 25.0);
    }
}
