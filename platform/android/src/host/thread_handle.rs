//! The host's hold on the frame thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use sockeye_app::App;
use sockeye_audio::Backend;
use sockeye_runtime::mailbox::Inbox;

use crate::frame_thread::{self, Channels, News, Order};
use crate::{Launch, PerformanceHints};

/// Android gives up on an app whose Java thread is held for five seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
const MOST_NEWS: usize = 8;

pub(super) struct FrameThreadHandle {
    orders: Sender<Order>,
    pub(super) news: Receiver<News>,
    thread: JoinHandle<Result<()>>,
    /// An answer that was waited for in vain.
    overdue: Option<Receiver<()>>,
}

impl FrameThreadHandle {
    pub(super) fn start<A: App>(
        launch: Launch<A>,
        speaker: impl Backend + Send + 'static,
        hints: Option<Box<dyn PerformanceHints>>,
        inbox: Inbox,
        wake: Box<dyn Fn() + Send>,
    ) -> Result<Self> {
        let ((orders, received), (told, news)) = (mpsc::channel(), mpsc::sync_channel(MOST_NEWS));
        let channels = Channels { orders: received, news: told, wake };
        let run = move || frame_thread::run(launch, speaker, hints, inbox, &channels);
        let thread = thread::Builder::new().name("frame".to_owned()).spawn(run);
        let thread = thread.context("the frame thread could not be started")?;
        Ok(Self { orders, news, thread, overdue: None })
    }

    pub(super) fn order(&self, order: Order) {
        // A thread that has ended holds no window or sound, and has saved.
        let _ = self.orders.send(order);
    }

    /// Waits until every order so far has been carried out, unless the thread is stuck.
    pub(super) fn catch_up(&mut self) {
        // Going to the background is five events, and Java's thread would sit out the wait for each.
        self.overdue.take_if(|done| done.try_recv() != Err(TryRecvError::Empty));
        if self.overdue.is_some() {
            return;
        }
        let (answer, done) = mpsc::channel();
        self.order(Order::Confirm(answer));
        if done.recv_timeout(ANSWER_TIMEOUT) == Err(RecvTimeoutError::Timeout) {
            // Its window is counted, so drawing on it now finds a lost surface and no freed memory.
            log::warn!("the frame thread is slow to answer, and will catch up later");
            self.overdue = Some(done);
        }
    }

    /// Waits until it has saved and let go of everything.
    pub(super) fn finish(self) -> Result<()> {
        drop(self.orders);
        self.thread.join().map_err(|_| anyhow!("it stopped on a bug; please report it"))?
    }
}
