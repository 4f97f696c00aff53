//! The frame thread's copy of one document.

use std::sync::Arc;

use crate::Document;
use crate::triple_buffer::Input;
use crate::worker_thread::WorkerThread;

/// A document that is kept in a file. [`SaveWorker::open`](crate::SaveWorker::open) makes one.
///
/// No method locks or waits. A change is handed over with `D::clone_from`, so nothing allocates
/// unless that does: a `D` that holds a `Vec` or a `String` should implement it by hand, since the
/// derived one makes a whole new clone.
///
/// Dropping it flushes it.
pub struct SaveFile<D: Document> {
    pub(crate) document: D,
    pub(crate) has_changed: bool,
    pub(crate) is_partial: bool,
    pub(crate) needs_tidying: bool,
    pub(crate) input: Input<D>,
    pub(crate) thread: Arc<WorkerThread>,
}

impl<D: Document> SaveFile<D> {
    /// The document.
    pub fn get(&self) -> &D {
        &self.document
    }

    /// Changes the document, and has it saved.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut D) -> T) -> T {
        let result = change(self.get_mut());
        self.flush();
        result
    }

    /// The document, to change. The worker knows nothing of it until [`Self::flush`], so a frame's
    /// changes cost one copy between them.
    pub fn get_mut(&mut self) -> &mut D {
        self.has_changed = true;
        &mut self.document
    }

    /// Hands the document to the worker, if it has changed. Call it as a frame ends, so that on a
    /// single core the worker gets the idle time.
    pub fn flush(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            self.input.publish(&self.document);
            self.thread.wake();
        }
    }

    /// Has the next flush save the document unchanged, if that would take in a substitute or note
    /// hand-edited values as the ones to fall back on. Opening alone writes nothing.
    pub fn tidy(&mut self) {
        self.has_changed |= std::mem::take(&mut self.needs_tidying);
    }

    /// Whether a file that may be sound could not be read, so that the document may lack something.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }
}

impl<D: Document> Drop for SaveFile<D> {
    fn drop(&mut self) {
        self.flush();
    }
}
