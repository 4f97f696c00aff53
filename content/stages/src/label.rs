//! Ids and names.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An id or a name: one short line of text.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Label(String);

impl Label {
    /// The most characters in one.
    pub const MAX_CHARS: usize = 40;

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Label {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.trim().is_empty()
            || text.chars().count() > Self::MAX_CHARS
            || text.contains(char::is_control)
        {
            return Err(format!("use one line of 1 to {} characters", Self::MAX_CHARS));
        }
        Ok(Self(text))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
