//! The frame thread's handle on the worker.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use rtrb::{Consumer, RingBuffer};

use crate::files::Loaded;
use crate::triple_buffer::triple_buffer;
use crate::worker_thread::WorkerThread;
use crate::{Document, Notice, SaveFile, Storage, WriteQueue};

/// Any more that wait to be taken are only logged.
const MAX_NOTICES: usize = 16;

/// A thread that writes the files of one [`Storage`].
///
/// It writes at most four times a second. A write that fails is held in memory and tried again every
/// two seconds. The thread lasts until this and all its [`SaveFile`]s are dropped, in any order, and
/// the last of those drops waits for the last writes.
///
/// In a frame, call only [`Self::next_notice`] and [`Self::wake`]. The rest wait for the disk.
pub struct SaveWorker {
    notices: Consumer<Notice>,
    thread: Arc<WorkerThread>,
}

impl SaveWorker {
    /// Starts the thread, which is all that can fail. Problems with files become [`Notice`]s.
    pub fn spawn(storage: Box<dyn Storage>) -> io::Result<Self> {
        let (sender, notices) = RingBuffer::new(MAX_NOTICES);
        let thread = WorkerThread::spawn(WriteQueue::new(storage, sender))?;
        Ok(Self { notices, thread: Arc::new(thread) })
    }

    /// Loads the file called `stem` and `D`'s extension, on this thread. With no file that can be
    /// used, the document is the default. Have a file open only once at a time.
    pub fn open<D: Document + Default + Send + 'static>(&self, stem: &str) -> SaveFile<D> {
        let mut work = self.thread.work();
        work.collect();
        let Loaded { document, is_partial, needs_tidying, .. } = work.queue.inspect::<D>(stem);
        let document = document.unwrap_or_default();
        work.queue.track(stem, &document);
        drop(work);
        let mut file = self.create(stem, document);
        (file.is_partial, file.needs_tidying) = (is_partial, needs_tidying);
        file
    }

    /// A file that is written and never loaded, such as a report. It is replaced each time that
    /// `document` is changed.
    pub fn create<D: Document + Send + 'static>(&self, stem: &str, document: D) -> SaveFile<D> {
        let ((input, mut output), stem) = (triple_buffer(&document), stem.to_owned());
        self.thread.work().collectors.push(Box::new(move |queue| {
            let is_open = !output.is_abandoned();
            if let Some(document) = output.take() {
                queue.save(&[&stem], document);
            }
            is_open
        }));
        let thread = self.thread.clone();
        SaveFile {
            document,
            has_changed: false,
            is_partial: false,
            needs_tidying: false,
            input,
            thread,
        }
    }

    /// Reads a document on this thread, without opening it for changes. `None` if it has no file that
    /// can be used.
    pub fn load<D: Document>(&self, stem: &str) -> Option<D> {
        let mut work = self.thread.work();
        work.collect();
        work.queue.load(stem)
    }

    /// Has the worker run `task` each time that it wakes, before it writes. It is for documents that
    /// are too many or too large to keep open: send the task requests through a ring buffer, and then
    /// call [`Self::wake`].
    pub fn add_task(&self, task: impl FnMut(&mut WriteQueue) + Send + 'static) {
        self.thread.work().tasks.push(Box::new(task));
    }

    /// Has the worker run its tasks soon.
    pub fn wake(&self) {
        self.thread.wake();
    }

    /// The next problem to tell the player of.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop().ok()
    }

    /// Writes at once all that has been [updated](SaveFile::update) or [flushed](SaveFile::flush), and
    /// waits at most `timeout` for the disk. Returns whether the disk has it all; if not, nothing is
    /// lost while the process lasts. It is for a process that may be killed from now on.
    pub fn save_now(&self, timeout: Duration) -> bool {
        self.thread.save_now(timeout)
    }
}
