//! The `saves` thread.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::WriteQueue;

/// Queues an open file's newest value, and returns whether the file is still open.
type Collector = Box<dyn FnMut(&mut WriteQueue) -> bool + Send>;
type Task = Box<dyn FnMut(&mut WriteQueue) + Send>;

/// What the thread works on. Others lock it only to load a file or to add to it.
pub(crate) struct Work {
    pub(crate) queue: WriteQueue,
    pub(crate) collectors: Vec<Collector>,
    pub(crate) tasks: Vec<Task>,
}

impl Work {
    pub(crate) fn collect(&mut self) {
        self.collectors.retain_mut(|collect| collect(&mut self.queue));
    }
}

struct Shared {
    work: Mutex<Work>,
    is_closing: AtomicBool,
}

/// Dropping it waits for the last writes.
pub(crate) struct WorkerThread {
    shared: Arc<Shared>,
    /// Each waits to hear whether all that was handed over before it is on the disk.
    waiters: Sender<Sender<bool>>,
    /// Taken only on dropping.
    handle: Option<JoinHandle<()>>,
}

impl WorkerThread {
    pub(crate) fn spawn(queue: WriteQueue) -> io::Result<Self> {
        let work = Mutex::new(Work { queue, collectors: Vec::new(), tasks: Vec::new() });
        let shared = Arc::new(Shared { work, is_closing: AtomicBool::new(false) });
        let (theirs, (waiters, waiting)) = (shared.clone(), mpsc::channel());
        let builder = thread::Builder::new().name("saves".to_owned());
        let handle = Some(builder.spawn(move || theirs.run(&waiting))?);
        Ok(Self { shared, waiters, handle })
    }

    /// Waits for any write that is under way.
    pub(crate) fn work(&self) -> MutexGuard<'_, Work> {
        self.shared.work()
    }

    pub(crate) fn wake(&self) {
        if let Some(handle) = &self.handle {
            handle.thread().unpark();
        }
    }

    pub(crate) fn save_now(&self, timeout: Duration) -> bool {
        let (waiter, answer) = mpsc::channel();
        _ = self.waiters.send(waiter);
        self.wake();
        answer.recv_timeout(timeout) == Ok(true)
    }
}

impl Drop for WorkerThread {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::Release);
        self.wake();
        // A panic there has been printed already.
        _ = self.handle.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, waiters: &Receiver<Sender<bool>>) {
        sockeye_profile::name_thread("saves");
        // Encoding a large document takes longer than a frame can spare on a single core.
        sockeye_jobs::lower_priority();
        loop {
            // Both are read first, so that whatever was handed over before them is seen below.
            let is_closing = self.is_closing.load(Ordering::Acquire);
            let waiters = Vec::from_iter(waiters.try_iter());
            let next_write = {
                let work = &mut *self.work();
                work.collect();
                work.tasks.iter_mut().for_each(|task| task(&mut work.queue));
                if !waiters.is_empty() {
                    work.queue.hurry();
                }
                work.queue.write(is_closing)
            };
            // One that has given up is no longer listening.
            waiters.into_iter().for_each(|waiter| _ = waiter.send(next_write.is_none()));
            match next_write {
                _ if is_closing => return,
                Some(due) => thread::park_timeout(due.saturating_duration_since(Instant::now())),
                None => thread::park(),
            }
        }
    }
}
