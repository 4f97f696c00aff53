//! Reads a recorded touch trace, in JSON Lines, and finds its gestures.

use std::io::{self, Read};
use std::time::Duration;

use glam::Vec2;
use serde::Deserialize;

use crate::{Gesture, Recogniser, Touch, TouchPhase};

/// The largest trace that [`read`] takes.
const MAX_MIB: usize = 16;

/// Why a trace cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is wrong, or lies past the size limit.
    #[error("line {line}: {cause}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

#[derive(Deserialize)]
struct Record {
    t_ms: f64,
    id: u64,
    phase: TouchPhase,
    x_mm: f32,
    y_mm: f32,
}

/// The touches in a trace, which is UTF-8, or UTF-16 with a byte-order mark. Carriage returns and
/// blank lines are passed over.
pub fn read(source: impl Read) -> Result<Vec<Touch>, Error> {
    let (mut bytes, limit) = (Vec::new(), MAX_MIB << 20);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if bytes.len() > limit {
        let line = text.lines().count();
        return Err(Error::Line { line, cause: format!("the trace is over {MAX_MIB} MiB") });
    }
    if is_malformed {
        let before = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
        return Err(Error::Line { line: before.count() + 1, cause: "it is not UTF-8 text".into() });
    }
    (1..)
        .zip(text.lines())
        .filter(|(_, text)| !text.trim_ascii().is_empty())
        .map(|(line, text)| parse(text).map_err(|cause| Error::Line { line, cause }))
        .collect()
}

fn parse(line: &str) -> Result<Touch, String> {
    if !line.trim_start().starts_with('{') {
        return Err("expected an object with t_ms, id, phase, x_mm and y_mm".into());
    }
    let Record { t_ms, id, phase, x_mm, y_mm } =
        serde_json::from_str(line).map_err(|error| explain(line, &error))?;
    let at = Duration::try_from_secs_f64(t_ms / 1e3)
        .map_err(|_| format!("t_ms is {}", if t_ms < 0.0 { "negative" } else { "too large" }))?;
    match [("x_mm", x_mm), ("y_mm", y_mm)].into_iter().find(|(_, mm)| !mm.is_finite()) {
        Some((key, _)) => Err(format!("{key} is too large")),
        None => Ok(Touch { at, id, phase, at_mm: Vec2::new(x_mm, y_mm) }),
    }
}

fn explain(line: &str, error: &serde_json::Error) -> String {
    let column = error.column();
    let rest = line.get(column.saturating_sub(1)..).unwrap_or_default();
    if let Some(word) = ["NaN", "Infinity"].into_iter().find(|word| rest.starts_with(word)) {
        return format!("{word} is not a finite number (column {column})");
    }
    // The parser sees one line at a time, so its own line number would mislead.
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    format!("{cause:.200} (column {column})")
}

/// The gestures in `touches`, as a [`Recogniser`] would find them. A finger left down stays still.
pub fn gestures(touches: &[Touch], eight_way: bool) -> Vec<Gesture> {
    let (mut recogniser, mut gestures) = (Recogniser::default(), Vec::new());
    for &touch in touches {
        gestures.extend(recogniser.feed(touch, eight_way));
    }
    gestures.extend(recogniser.tick(Duration::MAX, eight_way));
    gestures
}
