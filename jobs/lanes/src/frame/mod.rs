//! Scoped fork-join for the frame's own work.

mod helper;
mod latch;
mod piece;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam::deque::Worker;
use helper::Helper;
use latch::Latch;
use piece::{Batch, Piece};

use crate::sync::Parker;

/// Pieces in a batch, at most. More pieces leave less to wait for at the join, but the deque starts
/// with room for 64 and would allocate to hold more.
const MAX_PIECES: usize = 32;

/// How long the caller watches the join before it sleeps. A helper that has a core ends its last
/// piece within about this, and a caller that sleeps may lose its own core to a background job.
const WATCH: Duration = Duration::from_micros(50);

/// The caller's estimate of how long a whole batch takes on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u32);

impl Work {
    /// The least that is shared with the helpers; anything smaller runs in place.
    pub const WORTH_SHARING: Self = Self::nanos(250_000);

    /// An estimate in nanoseconds.
    pub const fn nanos(n: u32) -> Self {
        Self(n)
    }
}

/// Shares a batch between the calling thread and a few helpers that do nothing else.
///
/// The caller puts the pieces in a work-stealing deque and works from one end while the helpers
/// steal from the other. So it never waits for a helper to wake, only for a piece already begun.
pub struct FrameLane {
    pieces: Worker<Piece>,
    latch: Arc<Latch>,
    parker: Parker,
    helpers: Vec<Helper>,
}

impl FrameLane {
    /// Starts `helpers` threads. With none, every batch runs in place.
    ///
    /// # Errors
    ///
    /// If the system cannot start a thread.
    pub fn new(helpers: usize) -> io::Result<Self> {
        let pieces = Worker::new_lifo();
        let parker = Parker::new();
        let latch = Arc::new(Latch::new(&parker));
        let helpers = (0..helpers)
            .map(|index| Helper::spawn(index, pieces.stealer(), Arc::clone(&latch)))
            .collect::<io::Result<_>>()?;
        Ok(Self { pieces, latch, parker, helpers })
    }

    /// Calls `f` once on each item, in no set order, and returns when all are done. It allocates
    /// nothing.
    ///
    /// # Panics
    ///
    /// If `f` does, once no helper is using the items any more. Some may not have been visited.
    pub fn for_each<T: Send>(&mut self, items: &mut [T], work: Work, f: impl Fn(&mut T) + Sync) {
        sockeye_profile::zone!("frame batch");
        if self.helpers.is_empty() || items.len() < 2 || work < Work::WORTH_SHARING {
            items.iter_mut().for_each(f);
            return;
        }

        let batch = Batch::new(f);
        let runs = items.chunks_mut(items.len().div_ceil(MAX_PIECES));
        let pieces = runs.len();
        self.latch.close(pieces);
        for run in runs {
            // SAFETY: The runs do not overlap, and `join` returns only when every piece has run.
            // Nothing from here to there unwinds: a piece catches its own panic.
            self.pieces.push(unsafe { Piece::new(&batch, run) });
        }
        self.helpers.iter().take(pieces - 1).for_each(Helper::wake);
        self.join();
        batch.finish();
    }

    fn join(&self) {
        while let Some(piece) = self.pieces.pop() {
            piece.run();
            self.latch.count_down();
        }
        let began = Instant::now();
        while !self.latch.is_open() && began.elapsed() < WATCH {
            std::hint::spin_loop();
        }
        self.latch.wait(&self.parker);
    }
}
