//! The Ogg container, read in place. A cursor is `Copy`, so that seeking costs no decoding.

use std::borrow::Cow;

const HEADER_BYTES: usize = 27;

/// A place between two packets of a file that holds one stream.
#[derive(Clone, Copy)]
pub(super) struct Packets<'file> {
    /// The sizes of the segments left on this page.
    lacing: &'file [u8],
    rest: &'file [u8],
    /// How many frames have been coded by the end of this page.
    granule: u64,
}

impl<'file> Packets<'file> {
    pub(super) fn new(file: &'file [u8]) -> Self {
        Self { lacing: &[], rest: file, granule: 0 }
    }

    /// The length of the sound, which the last packet runs past. `None` if the file is cut short.
    pub(super) fn frames(mut self) -> Option<u64> {
        loop {
            let page_bytes = self.lacing.iter().map(|&size| usize::from(size)).sum();
            self.rest = self.rest.get(page_bytes..)?;
            if self.rest.is_empty() {
                return Some(self.granule);
            }
            self.turn_page()?;
        }
    }

    fn turn_page(&mut self) -> Option<()> {
        let (header, rest) = self.rest.split_first_chunk::<HEADER_BYTES>()?;
        header.starts_with(b"OggS").then_some(())?;
        self.granule = u64::from_le_bytes(*header[6..].first_chunk()?);
        (self.lacing, self.rest) = rest.split_at_checked(header[HEADER_BYTES - 1].into())?;
        Some(())
    }
}

impl<'file> Iterator for Packets<'file> {
    type Item = Cow<'file, [u8]>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut earlier_pages = Vec::new();
        loop {
            let last = self.lacing.iter().position(|&size| size < u8::MAX);
            let (sizes, lacing) = self.lacing.split_at(last.map_or(self.lacing.len(), |at| at + 1));
            let (bytes, rest) =
                self.rest.split_at_checked(sizes.iter().map(|&size| usize::from(size)).sum())?;
            (self.lacing, self.rest) = (lacing, rest);
            if last.is_some() && earlier_pages.is_empty() {
                return Some(bytes.into());
            }
            earlier_pages.extend(bytes);
            if last.is_some() {
                return Some(earlier_pages.into());
            }
            self.turn_page()?;
        }
    }
}
