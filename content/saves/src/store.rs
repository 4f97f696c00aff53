//! The frame thread's side of saving.

use std::io;
use std::sync::{Arc, mpsc};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rtrb::{Consumer, Producer, RingBuffer};
use sockeye_rules::{Playback, Recording};
use sockeye_stages::Map;
use sockeye_storage::{Notice, Storage};

use crate::document::Document;
use crate::file::Loaded;
use crate::presets::Presets;
use crate::scribe::{Desk, Errand, Fetched, Scribe};
use crate::shelf::Shelf;
use crate::writer::Writer;
use crate::{ByStage, Preset, Progress, Settings, Stored, TestReport};

/// A blank is away only until it is turned into bytes, or while a write hangs.
const BLANKS: usize = 2;
const NOTICES: usize = 16;

/// Everything that is kept. Call [`Self::flush`] once a frame; dropping it finishes the writes.
///
/// Between opening and dropping, only [`Self::save_now`] waits. In play nothing here locks, and only
/// changing a preset allocates.
pub struct SaveStore {
    settings: Shelf<Settings>,
    progress: Shelf<Progress>,
    presets: Shelf<Presets>,
    report: Shelf<TestReport>,
    waiters: mpsc::Sender<mpsc::Sender<bool>>,
    blanks: Consumer<Box<Recording>>,
    fetched: Consumer<Fetched>,
    fetch: Fetch,
    notices: Consumer<Notice>,
    own_notice: Option<Notice>,
    has_errands: bool,
    /// Whether the settings, the progress and the presets are each worth saving unchanged.
    untidy: [bool; 3],
    /// Taken only on dropping.
    scribe: Option<(Producer<Errand>, JoinHandle<()>)>,
}

/// One fetch is away at a time, so that a ring never fills and only the newest is answered.
#[derive(Default)]
struct Fetch {
    ticket: u64,
    unsent: Option<Stored>,
    is_away: bool,
    answer: Option<Option<Arc<Playback>>>,
}

impl SaveStore {
    /// Loads what `storage` holds, and starts the `saves` thread, which is all that can fail.
    pub fn open(storage: Box<dyn Storage>, map: &Map) -> io::Result<Self> {
        let (told, notices) = RingBuffer::new(NOTICES);
        let mut writer = Writer::new(storage, told);
        let settings = Shelved::load(&mut writer, "settings");
        let progress = Shelved::load(&mut writer, "progress");
        let presets = Shelved::load(&mut writer, "water");
        let (report, report_tray) = Shelf::new(TestReport::default());
        let (waiters, waiting) = mpsc::channel();
        let (errands, to_do) = RingBuffer::new(BLANKS + 1);
        let (mut emptied, blanks) = RingBuffer::new(BLANKS);
        while !emptied.is_full() {
            let _ = emptied.push(Box::default());
        }
        let (answers, fetched) = RingBuffer::new(1);
        let scribe = Scribe {
            settings: settings.desk,
            progress: progress.desk,
            presets: presets.desk,
            report: (report_tray, TestReport::STEM),
            lacks_scores: progress.is_partial,
            waiters: waiting,
            errands: to_do,
            blanks: emptied,
            fetched: answers,
            map: map.clone(),
            writer,
        };
        let thread = thread::Builder::new().name("saves".to_owned()).spawn(|| scribe.run())?;
        Ok(Self {
            settings: settings.shelf,
            progress: progress.shelf,
            presets: presets.shelf,
            untidy: [settings.is_untidy, progress.is_untidy, presets.is_untidy],
            report,
            waiters,
            blanks,
            fetched,
            fetch: Fetch::default(),
            notices,
            own_notice: None,
            has_errands: false,
            scribe: Some((errands, thread)),
        })
    }

    /// Notes values that were typed since the last game as the ones to fall back on, and takes in any
    /// stand-in that is no longer needed. Opening alone writes nothing.
    pub fn tidy(&mut self) {
        let [settings, progress, presets] = std::mem::take(&mut self.untidy);
        if settings {
            self.settings.change();
        }
        if progress {
            self.progress.change();
        }
        if presets {
            self.presets.change();
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// The settings, to change. They are saved after the next flush.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.settings.change()
    }

    /// What the player has done.
    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    /// The same, to change. It is saved after the next flush.
    pub fn progress_mut(&mut self) -> &mut Progress {
        self.progress.change()
    }

    /// The player's water presets.
    pub fn presets(&self) -> &ByStage<Preset> {
        &self.presets.get().stages
    }

    /// The same, to change. They are saved after the next flush.
    pub fn presets_mut(&mut self) -> &mut ByStage<Preset> {
        &mut self.presets.change().stages
    }

    /// Keeps a finished swim as the last one, and if `is_best` as its stage's ghost. A blank is left
    /// in its place. Returns whether it was kept.
    pub fn keep_replay(&mut self, recording: &mut Recording, is_best: bool) -> bool {
        let ghost = recording.finished().filter(|_| is_best).map(Stored::best_of);
        self.keep_replay_as(recording, ghost)
    }

    /// The same, for a stage whose bests may be kept under an id that is not its own.
    pub fn keep_replay_as(&mut self, recording: &mut Recording, ghost: Option<Stored>) -> bool {
        let mut is_kept = false;
        if recording.ran_out_of_room() {
            self.own_notice = Some(Notice::new("That swim was too long to keep as a replay."));
        } else if recording.finished().is_none() {
            // It was given up before the gate, which is no trouble to tell of.
        } else if let Ok(mut blank) = self.blanks.pop() {
            std::mem::swap(&mut *blank, recording);
            self.send(Errand::Keep { recording: blank, ghost });
            is_kept = true;
        } else {
            self.own_notice = Some(Notice::new("The disk is busy, so that replay was not kept."));
        }
        recording.clear();
        is_kept
    }

    /// Keeps `report` in place of the last, and logs it.
    pub fn keep_report(&mut self, report: TestReport) {
        *self.report.change() = report;
    }

    /// Asks for a replay, in place of any that was asked for before.
    pub fn ask_for_replay(&mut self, which: Stored) {
        let Fetch { ticket, is_away, .. } = self.fetch;
        self.fetch = Fetch { ticket: ticket + 1, unsent: Some(which), is_away, answer: None };
    }

    /// The replay that was last asked for, or `None` if there is no such replay. Dropping it frees
    /// nothing on this thread.
    pub fn replay(&self) -> Poll<Option<&Arc<Playback>>> {
        self.fetch.answer.as_ref().map_or(Poll::Pending, |answer| Poll::Ready(answer.as_ref()))
    }

    /// The next trouble to tell the player of.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.own_notice.take().or_else(|| self.notices.pop().ok())
    }

    /// Hands what has changed to the `saves` thread, and takes its answers. Call it as a frame ends,
    /// so that on a single core that thread gets the idle time.
    pub fn flush(&mut self) {
        if let Ok((ticket, playback)) = self.fetched.pop() {
            self.fetch.is_away = false;
            self.fetch.answer = (ticket == self.fetch.ticket).then_some(playback);
        }
        if let Some(which) = self.fetch.unsent.take_if(|_| !self.fetch.is_away) {
            self.fetch.is_away = true;
            self.send(Errand::Fetch { ticket: self.fetch.ticket, which });
        }
        let sent =
            self.settings.send() | self.progress.send() | self.presets.send() | self.report.send();
        if let (true, Some((_, thread))) =
            (std::mem::take(&mut self.has_errands) | sent, &self.scribe)
        {
            thread.thread().unpark();
        }
    }

    /// Writes every change at once, and waits at most `patience` for the disk. Returns whether the
    /// disk has it all; if not, nothing is lost while the program lasts. It is for a host that may
    /// be killed from now on.
    pub fn save_now(&mut self, patience: Duration) -> bool {
        let began = Instant::now();
        loop {
            self.flush();
            // A document whose spare is away can go only once the first answer has come.
            let is_all_sent = !(self.settings.has_changed()
                || self.progress.has_changed()
                || self.presets.has_changed()
                || self.report.has_changed());
            let (waiter, answer) = mpsc::channel();
            let _ = self.waiters.send(waiter);
            self.scribe.iter().for_each(|(_, thread)| thread.thread().unpark());
            let is_saved =
                answer.recv_timeout(patience.saturating_sub(began.elapsed())) == Ok(true);
            if is_all_sent || !is_saved {
                return is_saved;
            }
        }
    }

    fn send(&mut self, errand: Errand) {
        // There is a place in the ring for each blank and for the one fetch.
        self.has_errands |= self.scribe.as_mut().is_some_and(|(ring, _)| ring.push(errand).is_ok());
    }
}

impl Drop for SaveStore {
    fn drop(&mut self) {
        self.settings.send_last_word();
        self.progress.send_last_word();
        self.presets.send_last_word();
        self.report.send_last_word();
        if let Some((errands, thread)) = self.scribe.take() {
            drop(errands);
            thread.thread().unpark();
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

/// A document that has just been loaded, with both ends of its way to the `saves` thread.
struct Shelved<D> {
    shelf: Shelf<D>,
    desk: Desk<D>,
    is_partial: bool,
    is_untidy: bool,
}

impl<D: Document + Default> Shelved<D> {
    fn load(writer: &mut Writer, stem: &'static str) -> Self {
        let Loaded { document, is_partial, is_untidy, .. } = writer.load::<D>(stem);
        let document = document.unwrap_or_default();
        writer.follow(stem, &document);
        let (shelf, tray) = Shelf::new(document);
        Self { shelf, desk: (tray, stem), is_partial, is_untidy }
    }
}
