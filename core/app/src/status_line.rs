use std::fmt;

use arrayvec::ArrayString;

/// A few `key=value` pairs for the log. It is cheap to make and to compare, and never allocates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatusLine(ArrayString<128>);

impl StatusLine {
    /// Adds a pair, unless the line would then be over 128 bytes.
    pub fn push(&mut self, key: &str, value: &str) {
        let parts = [if self.0.is_empty() { "" } else { " " }, key, "=", value];
        if parts.iter().map(|part| part.len()).sum::<usize>() <= self.0.remaining_capacity() {
            parts.into_iter().for_each(|part| self.0.push_str(part));
        }
    }
}

impl fmt::Display for StatusLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_that_does_not_fit_is_left_out_whole() {
        let mut line = StatusLine::default();
        for (key, value) in [("screen", "title"), ("long", &*"é".repeat(60)), ("level", "")] {
            line.push(key, value);
        }
        assert_eq!(line.to_string(), "screen=title level=");
    }
}
