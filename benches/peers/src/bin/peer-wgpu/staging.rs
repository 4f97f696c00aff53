//! Writes go through a belt, which wgpu recommends over `write_buffer` for many small ones.

use wgpu::util::StagingBelt;
use wgpu::{Buffer, BufferSize, COPY_BUFFER_ALIGNMENT, CommandEncoder};

pub struct Staging<'a> {
    pub belt: &'a mut StagingBelt,
    pub encoder: &'a mut CommandEncoder,
}

impl Staging<'_> {
    /// A copy is of whole words, so up to three bytes after `bytes` are overwritten too.
    pub fn write(&mut self, to: &Buffer, offset: u64, bytes: &[u8]) {
        let padded = (bytes.len() as u64).next_multiple_of(COPY_BUFFER_ALIGNMENT);
        if let Some(size) = BufferSize::new(padded) {
            let mut view = self.belt.write_buffer(self.encoder, to, offset, size);
            view.slice(..bytes.len()).copy_from_slice(bytes);
        }
    }
}
