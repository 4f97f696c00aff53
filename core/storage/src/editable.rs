//! The TOML files that people edit. A mistake costs one value, and a save changes only the values
//! that the game has changed.

mod edit;
mod entry;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::DocumentMut;

use self::edit::Changes;
pub use self::entry::{Entry, Rejection, parse_value};
use self::source::{CLOSING, MAX_MISTAKES, Source, opening};
use crate::document::{Document, LoadError, Mistake, decode_text};

/// A change can alter what a file's other lines come to, as when two bindings exchange a key.
const MAX_REWRITES: usize = 32;

/// A struct that is kept as TOML, whose values are read and written one by one. Open it as a
/// [`Toml`].
pub trait TomlDocument: Clone + Default + Serialize + DeserializeOwned {
    /// The game's name, for the comment on a new file's first line.
    const TITLE: &str;
    /// From 1. Raise it for any change that an older game would misread or drop, a new key included:
    /// that game then leaves the file alone. A file that states no version is taken to be current.
    const VERSION: u32;
    /// The key whose text tells the tables of a `[[list]]` apart. Each such table is one [`Entry`],
    /// and the one that was last changed is written first.
    const LIST_KEY: &str = "name";

    /// Turns a `file` of `version` into one of the next version. It is called once for each step up
    /// to [`Self::VERSION`], and the result is written with the next save.
    fn migrate(_version: u32, _file: &mut DocumentMut) {}

    /// Takes one value, or says why not and stays as it is. `earlier` are those that it has taken
    /// from the same file.
    ///
    /// The default serves fields that are always written. A map, an `Option` or a list of tables
    /// needs a case of its own, here and in [`Self::unset`].
    fn set(&mut self, entry: &Entry, _earlier: &[&Entry]) -> Result<(), Rejection> {
        entry.assign(self, str::to_owned)
    }

    /// Drops the value at `path`, if it is one that may be left out.
    fn unset(&mut self, _path: &[String]) {}
}

/// A [`TomlDocument`] as a [`Document`].
#[derive(Debug, Default, PartialEq)]
pub struct Toml<T>(pub T);

// A derived `clone_from` would not reach `T`'s.
impl<T: Clone> Clone for Toml<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<T> Deref for Toml<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Toml<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: TomlDocument> Document for Toml<T> {
    const EXTENSION: &str = "toml";
    const IS_HAND_EDITED: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        // What is read whole is a copy to fall back on, and an empty one is no use for that.
        let (document, mistakes) = Self::recover(bytes, || Some(Self::default()))?;
        mistakes.into_iter().next().map_or(Ok(document), |first| Err(LoadError::Mistake(first)))
    }

    fn encode(&self) -> Result<Vec<u8>, String> {
        let body = toml::to_string(&self.0).map_err(|error| error.to_string())?;
        let opening = opening(T::TITLE) + " as you like, and keep the last line.";
        let version = T::VERSION;
        Ok(format!("{opening}\nversion = {version}\n\n{body}\n{CLOSING}\n").into_bytes())
    }

    fn recover(
        bytes: &[u8],
        last_good: impl FnOnce() -> Option<Self>,
    ) -> Result<(Self, Vec<Mistake>), LoadError> {
        let source = read_current::<T>(bytes)?;
        let entries = source.entries();
        let Checked { mut document, good, lost, mistakes } = Checked::<T>::new(&source, &entries)?;
        let last_good = (!mistakes.is_empty()).then(last_good).flatten();
        // A file that has been made and not yet filled has lost nothing.
        if last_good.is_none() && decode_text(bytes).is_empty() {
            return Ok((Self(document), Vec::new()));
        }
        if let Some(last_good) = last_good {
            document = T::default();
            // Lists are filled from the front.
            for entry in values(&last_good.0).iter().rev().filter(|entry| lost.covers(entry)) {
                let _ = document.set(entry, &[]);
            }
            for (place, entry) in good.iter().enumerate() {
                let _ = document.set(entry, &good[..place]);
            }
        }
        Ok((Self(document), mistakes))
    }

    fn rewrite(&self, old: &[u8], parsed: &Self) -> Result<Vec<u8>, String> {
        let describe = |error| format!("the new text{error}");
        let (mut bytes, mut parsed) = (old.to_vec(), parsed.clone());
        for _ in 0..MAX_REWRITES {
            let source = read_current::<T>(&bytes).map_err(describe)?;
            let changes = changes_between(&parsed.0, &self.0);
            if changes.set.is_empty() && changes.unset.is_empty() && !source.needs_rewriting() {
                return Ok(bytes);
            }
            bytes = edit::apply(&source, &changes);
            parsed = Self::recover(&bytes, || Some(self.clone())).map_err(describe)?.0;
        }
        Err("its mistakes must be mended first".to_owned())
    }

    fn apply_changes(&mut self, before: Option<&Self>, after: &Self) {
        let Changes { set, unset } =
            changes_between(&before.unwrap_or(&Self::default()).0, &after.0);
        unset.iter().for_each(|path| self.unset(path));
        set.iter().rev().for_each(|entry| _ = self.set(entry, &[]));
    }
}

/// Reads a file, and migrates it if it is of an older version.
fn read_current<T: TomlDocument>(bytes: &[u8]) -> Result<Source, LoadError> {
    let source = Source::read(bytes, T::TITLE, T::LIST_KEY)?;
    let Some(oldest) = source.version().filter(|version| (1..T::VERSION).contains(version)) else {
        return Ok(source);
    };
    let mut file = source.to_edit();
    (oldest..T::VERSION).for_each(|version| T::migrate(version, &mut file));
    edit::put(file.as_table_mut(), "version", &T::VERSION.into());
    source.migrated(file, T::TITLE)
}

/// A file's values, the good apart from the bad.
struct Checked<'a, T> {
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

impl<'a, T: TomlDocument> Checked<'a, T> {
    fn new(source: &Source, entries: &'a [Entry]) -> Result<Self, LoadError> {
        let is_version = |entry: &Entry| entry.path == ["version"];
        let version = |entry: &Entry| parse_value::<f64>(&entry.value);
        let mut versions = entries.iter().filter(|entry| is_version(entry));
        if versions.any(|entry| version(entry).is_ok_and(|number| number > T::VERSION.into())) {
            return Err(LoadError::Newer);
        }
        let (mut document, mut good, mut lost) = (T::default(), Vec::new(), Lost::default());
        let (mut unparsed, mut mistakes) = (source.causes().clone(), Vec::new());
        for entry in entries {
            let taken = if source.is_set_aside(entry) {
                lost.paths.push(&entry.path);
                unparsed.remove(&entry.line).map_or(Ok(()), |cause| Err(cause.into()))
            } else if is_version(entry) {
                version(entry).map(drop).map_err(|_| format!("use {}", T::VERSION).into())
            } else {
                document.set(entry, &good).map(|()| good.push(entry))
            };
            let (key, cause) = match taken {
                Ok(()) => continue,
                Err(Rejection::Key(cause)) => (None, cause),
                Err(Rejection::Value(cause)) => (Some(entry.path.join(".")), cause),
            };
            lost.paths.push(&entry.path);
            lost.may_be_any |= key.is_none();
            mistakes.push(Mistake { line: entry.line, key, cause });
            if mistakes.len() > MAX_MISTAKES {
                return Err(LoadError::Mistake(mistakes.swap_remove(0)));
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

/// What makes `before` into `after`.
fn changes_between<T: TomlDocument>(before: &T, after: &T) -> Changes {
    let (before, mut set) = (values(before), values(after));
    let kept = BTreeSet::from_iter(set.iter().map(|entry| &entry.path));
    let unset = before.iter().map(|entry| &entry.path).filter(|path| !kept.contains(path));
    let unset = unset.cloned().collect();
    let old = BTreeMap::from_iter(before.iter().map(|entry| (&entry.path, &entry.value)));
    set.retain(|entry| old.get(&entry.path) != Some(&&entry.value));
    Changes { set, unset }
}

/// Every value of `document`, as its file would have it.
fn values<T: TomlDocument>(document: &T) -> Vec<Entry> {
    let text = toml::to_string(document).expect("a hand-edited document is plain data");
    let parsed = toml_edit::Document::parse(text).expect("what was written as TOML is TOML");
    let mut entries = entry::all_in(&parsed, T::LIST_KEY);
    entries.retain(|entry| !entry.value.as_array().is_some_and(Vec::is_empty));
    entries
}
