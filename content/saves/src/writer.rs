//! When files are written, and what the player is told about it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::time::{Duration, Instant};

use rtrb::Producer;
use sockeye_storage::{Notice, Storage, plainly};

use crate::document::Document;
use crate::file::{self, Files, Loaded};

/// The least time between writes, so that dragging a slider does not wear the disk.
const BREATHER: Duration = Duration::from_millis(250);
/// How long after a failed write it is tried again.
const RETRY: Duration = Duration::from_secs(2);

struct Unsaved {
    stem: String,
    bytes: Vec<u8>,
    save: fn(&mut Files, &str, &[u8]) -> io::Result<()>,
}

/// Holds each file's newest bytes until the disk has taken them.
pub(crate) struct Writer {
    files: Files,
    notices: Producer<Notice>,
    told: BTreeSet<String>,
    /// By the file's name.
    unsaved: BTreeMap<String, Unsaved>,
    rests_until: Instant,
    failing: bool,
}

impl Writer {
    pub(crate) fn new(storage: Box<dyn Storage>, notices: Producer<Notice>) -> Self {
        Self {
            files: Files::new(storage),
            notices,
            told: BTreeSet::new(),
            unsaved: BTreeMap::new(),
            rests_until: Instant::now(),
            failing: false,
        }
    }

    /// The newest of a document, whether or not the disk has it yet.
    pub(crate) fn load<D: Document>(&mut self, stem: &str) -> Loaded<D> {
        if let Some(Unsaved { bytes, .. }) = self.unsaved.get(&file::name::<D>(stem)) {
            let document = D::decode(bytes).ok();
            return Loaded { document, troubles: Vec::new(), is_partial: false, is_untidy: false };
        }
        let loaded = self.files.load(stem);
        loaded.troubles.iter().for_each(|trouble| self.tell_once(trouble));
        loaded
    }

    /// Says that the game holds `document`, and will save changes to it.
    pub(crate) fn follow<D: Document>(&mut self, stem: &str, document: &D) {
        self.files.follow(stem, document);
    }

    pub(crate) fn queue<D: Document>(&mut self, stem: &str, bytes: Result<Vec<u8>, String>) {
        let name = file::name::<D>(stem);
        match bytes {
            Ok(bytes) if D::fits(&bytes).is_ok() => {
                let unsaved = Unsaved { stem: stem.to_owned(), bytes, save: Files::save::<D> };
                self.unsaved.insert(name, unsaved);
            }
            // It would be refused at the next start.
            Ok(_) => self.tell_once(&format!(
                "Cannot save {name}: it would be over {} MiB.",
                D::MOST_BYTES >> 20
            )),
            Err(cause) => self.tell_once(&format!("Cannot save {name}: {cause}.")),
        }
    }

    /// Writes what it can, and returns when to call again if anything is left.
    pub(crate) fn write(&mut self, closing: bool) -> Option<Instant> {
        if !self.unsaved.is_empty() && (closing || Instant::now() >= self.rests_until) {
            let failure = self.save_all();
            self.rests_until = Instant::now() + if failure.is_some() { RETRY } else { BREATHER };
            match (std::mem::replace(&mut self.failing, failure.is_some()), failure) {
                (_, Some(failure)) if closing => self.tell(&format!("Could not save {failure}.")),
                (false, Some(failure)) => {
                    self.tell(&format!("Cannot save {failure}. The game will keep trying."));
                }
                (true, None) => self.tell("Everything is saved now."),
                _ => {}
            }
        }
        (!self.unsaved.is_empty()).then_some(self.rests_until)
    }

    /// Has the next [`Self::write`] start at once.
    pub(crate) fn hurry(&mut self) {
        self.rests_until = Instant::now();
    }

    /// Returns the first file that failed, and why.
    fn save_all(&mut self) -> Option<String> {
        sockeye_profile::zone!("save");
        let mut all = Vec::from_iter(std::mem::take(&mut self.unsaved));
        // The last of a disk's room should go to scores, and not to a replay.
        all.sort_by_key(|(_, unsaved)| unsaved.bytes.len());
        let mut failure = None;
        for (name, unsaved) in all {
            if let Err(error) = (unsaved.save)(&mut self.files, &unsaved.stem, &unsaved.bytes) {
                failure.get_or_insert_with(|| format!("{name}: {}", plainly(&error)));
                self.unsaved.insert(name, unsaved);
            }
        }
        failure
    }

    /// For a trouble that lasts: a ghost is looked for each time that its stage is practised.
    pub(crate) fn tell_once(&mut self, text: &str) {
        if self.told.insert(text.to_owned()) {
            self.tell(text);
        }
    }

    fn tell(&mut self, text: &str) {
        log::warn!("{text}");
        // If nobody is reading them, the log will have to do.
        let _ = self.notices.push(Notice::new(text));
    }
}
