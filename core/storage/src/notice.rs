use std::{fmt, io};

use arrayvec::ArrayString;

const MAX_BYTES: usize = 240;

/// A problem with the player's files, in a sentence or two for the screen. The log has all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice(ArrayString<MAX_BYTES>);

impl Notice {
    /// It may quote a file, so it is cut to length and kept to one line.
    pub fn new(text: &str) -> Self {
        let more = if text.len() > MAX_BYTES { "..." } else { "" };
        let kept = &text[..text.floor_char_boundary(MAX_BYTES - more.len())];
        let mut words = ArrayString::new();
        kept.chars().for_each(|c| words.push(if c.is_control() { ' ' } else { c }));
        words.push_str(more);
        Self(words)
    }

    /// The words.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// The cause of `error`, in a player's words if it is a common one.
pub(crate) fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        io::ErrorKind::PermissionDenied => "the game does not have permission".to_owned(),
        _ => error.to_string(),
    }
}
