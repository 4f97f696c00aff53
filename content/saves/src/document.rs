//! What a file holds, and why it may not load.

use std::borrow::Cow;
use std::{fmt, io};

use sockeye_storage::plainly;

/// Of settings, presets and progress. Replays have their own.
pub(crate) const VERSION: u32 = 1;

/// Why none of a file can be used, in words that follow its name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(" is from a newer version of the game")]
    Newer,
    #[error(" is over {} MiB", .most_bytes >> 20)]
    TooLarge { most_bytes: usize },
    #[error(" cannot be read: {}", plainly(.0))]
    Unreadable(#[from] io::Error),
    /// What a disk or a crash does.
    #[error(" is damaged: {0}")]
    Damaged(String),
    /// What a person does.
    #[error("{0}")]
    Mistyped(Mistake),
}

/// What is wrong with one line of a file, in words that follow the file's name.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) line: usize,
    /// The key whose value it is in.
    pub(crate) key: Option<String>,
    pub(crate) cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, ", line {}", self.line)?;
        self.key.iter().try_for_each(|key| write!(formatter, ", `{key}`"))?;
        write!(formatter, ": {}", self.cause)
    }
}

/// What a file holds.
pub(crate) trait Document: Clone {
    /// The file's extension.
    const EXTENSION: &str;
    /// The largest file that is read.
    const MOST_BYTES: usize = 1 << 20;
    /// Whether people edit it. Its previous copy then holds its last good values, and not its bytes
    /// from before a save.
    const IS_TYPED: bool = false;

    /// Reads a file that has nothing wrong with it.
    fn decode(bytes: &[u8]) -> Result<Self, Fault>;

    fn encode(&self) -> Result<Vec<u8>, String>;

    /// Reads as much of a file as is good, and takes the rest from `last_good`.
    fn salvage(
        bytes: &[u8],
        _last_good: impl FnOnce() -> Option<Self>,
    ) -> Result<(Self, Vec<Mistake>), Fault> {
        Ok((Self::decode(bytes)?, Vec::new()))
    }

    /// Its bytes, for a file that holds `old` and reads as `held`.
    fn rewrite(&self, _old: &[u8], _held: &Self) -> Result<Vec<u8>, String> {
        self.encode()
    }

    /// Makes the changes that led from `before`, or from a fresh one, to `after`.
    fn take_changes(&mut self, _before: Option<&Self>, after: &Self) {
        self.clone_from(after);
    }

    /// Takes from `other` what is worth having however old it is.
    fn take_records(&mut self, _other: &Self) {}

    fn fits(bytes: &[u8]) -> Result<(), Fault> {
        let most_bytes = Self::MOST_BYTES;
        if bytes.len() > most_bytes { Err(Fault::TooLarge { most_bytes }) } else { Ok(()) }
    }
}

/// A file's text: UTF-8, or what its byte-order mark says. A byte that is neither becomes U+FFFD.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
