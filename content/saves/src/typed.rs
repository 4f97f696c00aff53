//! The TOML files that people edit. A mistake costs one value, and a save changes only the values
//! that the game has changed.

mod edit;
mod entry;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

pub(crate) use self::entry::{Entry, parse};
use self::source::Source;
use crate::document::{Document, Fault, Mistake, VERSION, text_of};

/// TOML that is cut between lines is still TOML, so a file that opens with the one should hold the
/// other. A file written by hand needs neither.
const OPENING: &str = "# Sockeye. Edit this";
const CLOSING: &str = "# The end.";
/// With more than this it is some other file, and is left alone.
const MOST_MISTAKES: usize = 64;
/// A change can alter what a file's other lines come to, as when two moves exchange a key.
const MOST_REWRITES: usize = 32;

/// A document that is made of values which can be set one by one.
pub(crate) trait Typed: Clone + Default + Serialize {
    /// Takes one value, or says why not and stays as it is. `earlier` are those that it has taken
    /// from the same file.
    fn set(&mut self, entry: &Entry, earlier: &[&Entry]) -> Result<(), Refusal>;

    /// Drops the value at `path`, if it is one that may be left out.
    fn unset(&mut self, path: &[String]);
}

/// Why a value is not taken.
pub(crate) enum Refusal {
    /// Its key is not known, so there is no telling which value was meant.
    Key(String),
    Value(String),
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Value(cause)
    }
}

impl<T: Typed> Document for T {
    const EXTENSION: &str = "toml";
    const IS_TYPED: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        // What is read whole is a copy to fall back on, and an empty one is no use for that.
        let (document, mistakes) = Self::salvage(bytes, || Some(Self::default()))?;
        mistakes.into_iter().next().map_or(Ok(document), |first| Err(Fault::Mistyped(first)))
    }

    fn encode(&self) -> Result<Vec<u8>, String> {
        let body = toml::to_string(self).map_err(|error| error.to_string())?;
        let opening = format!("{OPENING} as you like, and keep the last line.");
        Ok(format!("{opening}\nversion = {VERSION}\n\n{body}\n{CLOSING}\n").into_bytes())
    }

    fn salvage(
        bytes: &[u8],
        last_good: impl FnOnce() -> Option<Self>,
    ) -> Result<(Self, Vec<Mistake>), Fault> {
        let source = Source::read(bytes)?;
        let entries = source.entries();
        let Sorted { mut document, good, lost, mistakes } = Sorted::<T>::new(&source, &entries)?;
        let last_good = (!mistakes.is_empty()).then(last_good).flatten();
        // A file that has been made and not yet filled has lost nothing.
        if last_good.is_none() && text_of(bytes).is_empty() {
            return Ok((document, Vec::new()));
        }
        if let Some(last_good) = last_good {
            document = T::default();
            // Lists are filled from the front.
            for entry in values(&last_good).iter().rev().filter(|entry| lost.covers(entry)) {
                let _ = document.set(entry, &[]);
            }
            for (place, entry) in good.iter().enumerate() {
                let _ = document.set(entry, &good[..place]);
            }
        }
        Ok((document, mistakes))
    }

    fn rewrite(&self, old: &[u8], held: &Self) -> Result<Vec<u8>, String> {
        let spoilt = |fault| format!("the new text{fault}");
        let (mut bytes, mut held) = (old.to_vec(), held.clone());
        for _ in 0..MOST_REWRITES {
            let (source, changes) =
                (Source::read(&bytes).map_err(spoilt)?, Changes::between(&held, self));
            if changes.set.is_empty() && changes.unset.is_empty() && !source.is_cut() {
                return Ok(bytes);
            }
            bytes = edit::apply(&source, &changes);
            held = Self::salvage(&bytes, || Some(self.clone())).map_err(spoilt)?.0;
        }
        Err("its mistakes must be mended first".to_owned())
    }

    fn take_changes(&mut self, before: Option<&Self>, after: &Self) {
        let Changes { set, unset } = Changes::between(before.unwrap_or(&T::default()), after);
        unset.iter().for_each(|path| self.unset(path));
        set.iter().rev().for_each(|entry| _ = self.set(entry, &[]));
    }
}

/// A file's values, the good apart from the bad.
struct Sorted<'a, T> {
    /// Of the good ones alone.
    document: T,
    good: Vec<&'a Entry>,
    lost: Lost<'a>,
    mistakes: Vec<Mistake>,
}

/// The values that a file's mistakes have cost it.
#[derive(Default)]
struct Lost<'a> {
    paths: Vec<&'a [String]>,
    /// With a mistake that is in no known value, any that is missing may be the one.
    may_be_any: bool,
}

impl Lost<'_> {
    fn covers(&self, entry: &Entry) -> bool {
        self.may_be_any || self.paths.iter().any(|path| entry.path.starts_with(path))
    }
}

impl<'a, T: Typed> Sorted<'a, T> {
    fn new(source: &Source, entries: &'a [Entry]) -> Result<Self, Fault> {
        let is_version = |entry: &Entry| entry.path == ["version"];
        let version = |entry: &Entry| parse::<f64>(&entry.value);
        let mut versions = entries.iter().filter(|entry| is_version(entry));
        if versions.any(|entry| version(entry).is_ok_and(|number| number > VERSION.into())) {
            return Err(Fault::Newer);
        }
        let (mut document, mut good, mut lost) = (T::default(), Vec::new(), Lost::default());
        let (mut unparsed, mut mistakes) = (source.causes().clone(), Vec::new());
        for entry in entries {
            let taken = if source.is_set_aside(entry) {
                lost.paths.push(&entry.path);
                unparsed.remove(&entry.line).map_or(Ok(()), |cause| Err(cause.into()))
            } else if is_version(entry) {
                version(entry).map(drop).map_err(|_| format!("use {VERSION}").into())
            } else {
                document.set(entry, &good).map(|()| good.push(entry))
            };
            let (key, cause) = match taken {
                Ok(()) => continue,
                Err(Refusal::Key(cause)) => (None, cause),
                Err(Refusal::Value(cause)) => (Some(entry.path.join(".")), cause),
            };
            lost.paths.push(&entry.path);
            lost.may_be_any |= key.is_none();
            mistakes.push(Mistake { line: entry.line, key, cause });
            if mistakes.len() > MOST_MISTAKES {
                return Err(Fault::Mistyped(mistakes.swap_remove(0)));
            }
        }
        lost.may_be_any |= !unparsed.is_empty();
        mistakes.extend(unparsed.into_iter().map(|(line, cause)| Mistake {
            line,
            key: None,
            cause,
        }));
        mistakes.sort_by_key(|mistake| mistake.line);
        Ok(Self { document, good, lost, mistakes })
    }
}

/// What makes one document into another.
struct Changes {
    set: Vec<Entry>,
    unset: Vec<Vec<String>>,
}

impl Changes {
    fn between<T: Typed>(before: &T, after: &T) -> Self {
        let (before, mut set) = (values(before), values(after));
        let kept = BTreeSet::from_iter(set.iter().map(|entry| &entry.path));
        let unset = before.iter().map(|entry| &entry.path).filter(|path| !kept.contains(path));
        let unset = unset.cloned().collect();
        let old = BTreeMap::from_iter(before.iter().map(|entry| (&entry.path, &entry.value)));
        set.retain(|entry| old.get(&entry.path) != Some(&&entry.value));
        Self { set, unset }
    }
}

/// Every value of `document`, as its file would have it.
fn values(document: &impl Typed) -> Vec<Entry> {
    let text = toml::to_string(document).expect("a typed document is plain data");
    let parsed = toml_edit::Document::parse(text).expect("what was written as TOML is TOML");
    let mut entries = entry::all_in(&parsed);
    entries.retain(|entry| !entry.value.as_array().is_some_and(Vec::is_empty));
    entries
}
