//! Files into a .tar.gz or a .zip.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The largest page that a phone has.
pub const PAGE_BYTES: u16 = 16384;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Data,
    Program,
    /// Android maps it straight from the package, so it is stored as it is, from a page boundary.
    MappedLibrary,
}

pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
    pub kind: Kind,
}

impl Entry {
    pub fn data(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), kind: Kind::Data }
    }

    fn mode(&self) -> u32 {
        if self.kind == Kind::Program { 0o755 } else { 0o644 }
    }
}

pub fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode());
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now);
        tar.append_data(&mut header, &entry.name, entry.bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    finish(ZipWriter::new(Cursor::new(Vec::new())), entries)
}

pub fn add_to_zip(zip: Vec<u8>, entries: &[Entry]) -> Result<Vec<u8>> {
    finish(ZipWriter::new_append(Cursor::new(zip))?, entries)
}

fn finish(mut zip: ZipWriter<Cursor<Vec<u8>>>, entries: &[Entry]) -> Result<Vec<u8>> {
    for entry in entries {
        let options = SimpleFileOptions::default().unix_permissions(entry.mode());
        let options = match entry.kind {
            Kind::MappedLibrary => {
                options.compression_method(CompressionMethod::Stored).with_alignment(PAGE_BYTES)
            }
            Kind::Data | Kind::Program => options.compression_method(CompressionMethod::Deflated),
        };
        zip.start_file(&entry.name, options)?;
        zip.write_all(&entry.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
