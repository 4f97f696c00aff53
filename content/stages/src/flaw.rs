//! Parts of a stage that can never work. Unlike a mistake in its file, they do not stop it playing.

use toml::de::DeTable;

use crate::text::{self, Fault};
use crate::{Direction, StageError, StageFile};

/// A key that asks for something that never comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The season in which it does so.
    pub direction: Direction,
    /// The way to it through the stage's tables.
    pub key: Vec<String>,
    /// Why, and what to do about it.
    pub cause: String,
}

impl Flaw {
    /// That of the key whose path is `key`.
    pub fn new(direction: Direction, key: &[&str], cause: impl Into<String>) -> Self {
        Self { direction, key: key.iter().map(|&part| part.into()).collect(), cause: cause.into() }
    }
}

impl StageFile {
    /// Each of `flaws` at its place in this file, whose path is `file`, from the top down. What is
    /// wrong in both seasons is said once.
    pub fn explain(&self, file: &str, flaws: &[Flaw]) -> Vec<StageError> {
        let table = DeTable::parse(self.text()).expect("it has been parsed before").into_inner();
        let in_autumn = |key| flaws.iter().any(|it| it.direction == Direction::Up && it.key == key);
        let mut faults = Vec::new();
        for Flaw { direction, key, cause } in flaws {
            let (found, span) = text::find(&table, key);
            let spring_key = [&["spring".to_owned()], &key[..]].concat();
            let (found_in_spring, spring_span) = text::find(&table, &spring_key);
            // Spring has the key itself, or else more of the way to it than autumn has.
            let is_springs = found_in_spring == spring_key.len() || found_in_spring > found + 1;
            let (span, key, season) = match direction {
                Direction::Up => (span, key, ""),
                Direction::Down if is_springs => (spring_span, &spring_key, ""),
                Direction::Down if in_autumn(&key[..]) => continue,
                Direction::Down => (span, key, ", coming down"),
            };
            faults.push(Fault { span, cause: format!("`{}`{season}: {cause}", key.join(".")) });
        }
        faults.sort_by_key(|fault| fault.span.start);
        faults.into_iter().map(|fault| fault.placed(file, self.text())).collect()
    }
}
