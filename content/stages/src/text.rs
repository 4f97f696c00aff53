//! Reading a typed file, so that an error names its place.

use std::ops::Range;

use crate::{TooDeep, check_nesting};

/// The largest stage or level file that is read.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// Why a stage or a level could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StageError {
    /// Something in the file is wrong.
    #[error("{file}, line {line}, column {column}: {cause}")]
    Invalid {
        /// The file's name.
        file: String,
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The file is over [`MAX_FILE_BYTES`].
    #[error("{file}: a stage or level file may be at most {} KiB", MAX_FILE_BYTES / 1024)]
    TooLarge {
        /// The file's name.
        file: String,
    },
    /// The file is not UTF-8.
    #[error("{file}, line {line}: this is not UTF-8 text; save the file as UTF-8")]
    NotUtf8 {
        /// The file's name.
        file: String,
        /// Counted from 1.
        line: usize,
    },
}

/// What is wrong, and at which bytes of the file.
pub(crate) struct Fault {
    pub(crate) span: Range<usize>,
    pub(crate) cause: String,
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self { span: error.span().unwrap_or_default(), cause: error.message().to_owned() }
    }
}

impl From<TooDeep> for Fault {
    fn from(error: TooDeep) -> Self {
        Self { span: error.offset..error.offset, cause: error.to_string() }
    }
}

/// Hands the `bytes` of `file` to `parse` as text, and turns its fault into a line and a column.
pub(crate) fn read<T>(
    file: &str,
    bytes: &[u8],
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, StageError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(StageError::TooLarge { file: file.to_owned() });
    }
    let text = str::from_utf8(bytes).map_err(|error| StageError::NotUtf8 {
        file: file.to_owned(),
        line: bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
    })?;
    let parsed = check_nesting(text).map_err(Fault::from).and_then(|()| parse(text));
    parsed.map_err(|Fault { span, cause }| {
        let before = &text[..text.floor_char_boundary(span.start)];
        // It looks just like a space, so the parser's own words would only puzzle.
        let line = text.lines().nth(before.matches('\n').count()).unwrap_or_default();
        let hint = if line.contains('\u{a0}') { " (this line has a no-break space)" } else { "" };
        StageError::Invalid {
            file: file.to_owned(),
            line: before.split('\n').count(),
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            cause: cause + hint,
        }
    })
}
