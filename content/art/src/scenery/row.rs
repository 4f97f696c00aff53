//! Even spacing, which runs on from one chunk into the next.

use sockeye_stages::ChunkIndex;

/// The part of a row that is in one chunk.
pub(super) struct Row {
    pub count: usize,
    /// From the chunk's start to its first copy, as a share of the gap between two.
    first: f32,
    per_chunk: f32,
}

impl Row {
    /// A row's first copy is half a gap from the stage's start.
    pub fn through(index: ChunkIndex, per_chunk: f32) -> Self {
        let [start, end] = [0, 1].map(|end| f64::from(index.0 + end) * f64::from(per_chunk) - 0.5);
        let [first, past_last] = [start, end].map(libm::ceil);
        Self { count: (past_last - first) as usize, first: (first - start) as f32, per_chunk }
    }

    /// How far through the chunk a copy is.
    pub fn share(&self, copy: usize) -> f32 {
        (copy as f32 + self.first) / self.per_chunk
    }
}
