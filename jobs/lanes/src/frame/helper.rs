//! The frame lane's threads.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crossbeam::deque::{Steal, Stealer};

use super::latch::Latch;
use super::piece::Piece;
use super::placement::CallersCore;
use crate::threads;

/// The longest that a helper stays awake for a batch that is expected.
const ALERT: Duration = Duration::from_micros(150);

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    expects_batch: AtomicBool,
    callers_core: CallersCore,
}

/// A thread that sleeps until woken, steals pieces until none is left, and sleeps again.
pub struct Helper {
    signals: Arc<Signals>,
    thread: Option<JoinHandle<()>>,
}

impl Helper {
    pub fn spawn(index: usize, pieces: Stealer<Piece>, latch: Arc<Latch>) -> io::Result<Self> {
        let signals = Arc::new(Signals::default());
        let told = Arc::clone(&signals);
        let thread = threads::spawn(format!("frame helper {index}"), move || {
            threads::lengthen_time_slice();
            let mut is_apart = false;
            loop {
                match pieces.steal() {
                    Steal::Success(piece) => {
                        sockeye_profile::zone!("frame piece");
                        piece.run();
                        latch.count_down();
                    }
                    Steal::Retry => {}
                    Steal::Empty if told.stop.load(Ordering::Acquire) => return,
                    Steal::Empty if told.expects_batch.swap(false, Ordering::Relaxed) => {
                        let began = Instant::now();
                        while pieces.is_empty() && began.elapsed() < ALERT {
                            // On the caller's core it must yield. On another, that would hand a
                            // background job the core for longer than the batch lasts.
                            if is_apart { std::hint::spin_loop() } else { std::thread::yield_now() }
                        }
                    }
                    // No spinning first: the next batch may be a whole frame away.
                    Steal::Empty => {
                        std::thread::park();
                        is_apart = told.callers_core.avoid();
                    }
                }
            }
        })?;
        Ok(Self { signals, thread: Some(thread) })
    }

    /// Wakes it to watch for pieces that have yet to come.
    pub fn alert(&self) {
        self.unpark(true);
    }

    /// Wakes it for the pieces that there are.
    pub fn wake(&self) {
        self.unpark(false);
    }

    /// Takes no lock, so a helper that has lost its core cannot hold the caller here.
    fn unpark(&self, expects_batch: bool) {
        self.signals.callers_core.note();
        self.signals.expects_batch.store(expects_batch, Ordering::Relaxed);
        if let Some(thread) = &self.thread {
            thread.thread().unpark();
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.signals.stop.store(true, Ordering::Release);
        self.wake();
        if let Some(thread) = self.thread.take() {
            // Pieces catch their own panics, so there is none to pass on.
            let _ = thread.join();
        }
    }
}
