use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use sockeye_stages::{Label, Stage};

/// Text of at most `BYTES`, held in place so that copying it allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name<const BYTES: usize>(ArrayString<BYTES>);

/// A stage's id. Every id fits.
pub type StageId = Name<{ 4 * Label::MAX_CHARS }>;

impl<const BYTES: usize> Name<BYTES> {
    /// As much of `text` as fits.
    pub fn new(text: &str) -> Self {
        Self(ArrayString::from(&text[..text.floor_char_boundary(BYTES)]).unwrap_or_default())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&Stage> for StageId {
    fn from(stage: &Stage) -> Self {
        Self::new(stage.id.as_str())
    }
}

impl<const BYTES: usize> TryFrom<String> for Name<BYTES> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        ArrayString::from(&text).map(Self).map_err(|_| format!("use at most {BYTES} bytes"))
    }
}

impl<const BYTES: usize> From<Name<BYTES>> for String {
    fn from(name: Name<BYTES>) -> Self {
        name.as_str().to_owned()
    }
}

impl<const BYTES: usize> fmt::Display for Name<BYTES> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
