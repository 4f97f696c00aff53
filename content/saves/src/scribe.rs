//! The `saves` thread.

use std::sync::Arc;
use std::sync::atomic::{Ordering, fence};
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::Instant;

use rtrb::{Consumer, Producer};
use sockeye_rules::{Playback, Recording, Replay};
use sockeye_stages::Map;

use crate::document::Document;
use crate::presets::Presets;
use crate::shelf::Tray;
use crate::writer::Writer;
use crate::{Progress, Settings, Stored, TestReport};

/// What the frame thread wants done about replays.
pub(crate) enum Errand {
    Keep { recording: Box<Recording>, ghost: Option<Stored> },
    Fetch { ticket: u64, which: Stored },
}

/// A fetch's ticket, and what it found.
pub(crate) type Fetched = (u64, Option<Arc<Playback>>);

/// A document's tray, and the name of its file.
pub(crate) type Desk<D> = (Tray<D>, &'static str);

pub(crate) struct Scribe {
    pub(crate) settings: Desk<Settings>,
    pub(crate) progress: Desk<Progress>,
    pub(crate) presets: Desk<Presets>,
    pub(crate) report: Desk<TestReport>,
    /// Whether the scores could not be read, so that a new best may be worse than its ghost.
    pub(crate) lacks_scores: bool,
    /// Each waits to hear whether all that was sent before it is on the disk.
    pub(crate) waiters: Receiver<Sender<bool>>,
    pub(crate) errands: Consumer<Errand>,
    pub(crate) blanks: Producer<Box<Recording>>,
    pub(crate) fetched: Producer<Fetched>,
    pub(crate) map: Map,
    pub(crate) writer: Writer,
}

impl Scribe {
    pub(crate) fn run(mut self) {
        sockeye_profile::name_thread("saves");
        // Turning a replay into bytes takes longer than a frame can spare on a single core.
        sockeye_jobs::lower_priority();
        // Each is held here too, so that the frame thread is never the one to free it.
        let mut lent: Vec<Arc<Playback>> = Vec::new();
        loop {
            let closing = self.errands.is_abandoned();
            // Pairs with the release in the producer's drop, so that its last pushes are seen.
            fence(Ordering::Acquire);
            let waiters = Vec::from_iter(self.waiters.try_iter());
            collect(&mut self.progress, &mut self.writer);
            collect(&mut self.settings, &mut self.writer);
            collect(&mut self.presets, &mut self.writer);
            collect(&mut self.report, &mut self.writer);
            lent.retain(|playback| Arc::strong_count(playback) > 1);
            while let Ok(errand) = self.errands.pop() {
                match errand {
                    Errand::Keep { recording, ghost } => self.keep(recording, ghost),
                    Errand::Fetch { ticket, which } => {
                        let playback = self.fetch(which).map(Arc::new);
                        lent.extend(playback.clone());
                        let _ = self.fetched.push((ticket, playback));
                    }
                }
            }
            if !waiters.is_empty() {
                self.writer.hurry();
            }
            let next_write = self.writer.write(closing);
            // One that has given up is no longer listening.
            waiters.into_iter().for_each(|waiter| _ = waiter.send(next_write.is_none()));
            match next_write {
                _ if closing => return,
                Some(due) => thread::park_timeout(due.saturating_duration_since(Instant::now())),
                None => thread::park(),
            }
        }
    }

    fn keep(&mut self, mut recording: Box<Recording>, ghost: Option<Stored>) {
        if let Some(replay) = recording.replay() {
            let bytes = replay.encode();
            let ghost = ghost.filter(|ghost| {
                let old = self.lacks_scores.then(|| self.writer.load::<Replay>(&ghost.stem()));
                let old = old.and_then(|old| old.document);
                old.is_none_or(|old| old.stored().score < replay.stored().score)
            });
            for which in ghost.into_iter().chain([Stored::Last]) {
                self.writer.queue::<Replay>(&which.stem(), bytes.clone());
            }
        }
        recording.clear();
        let _ = self.blanks.push(recording);
    }

    fn fetch(&mut self, which: Stored) -> Option<Playback> {
        let stem = which.stem();
        let playback = self.writer.load::<Replay>(&stem).document?.playback(&self.map);
        playback.inspect_err(|error| self.writer.tell_once(&format!("{stem}.json: {error}."))).ok()
    }
}

fn collect<D: Document>((tray, stem): &mut Desk<D>, writer: &mut Writer) {
    if let Some(bytes) = tray.take(D::encode) {
        writer.queue::<D>(stem, bytes);
    }
}
