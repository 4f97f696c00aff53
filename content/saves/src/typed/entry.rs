//! A TOML file as a flat list of values.

use serde::de::DeserializeOwned;
use toml::Value;
use toml_edit::{Document, Item, TableLike};

/// The key that tells the tables of a list apart.
pub(super) const LIST_KEY: &str = "output";

/// One value, which is right or wrong by itself.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The keys that lead to it. A table in a list is one value, and its last key is its name.
    pub(crate) path: Vec<String>,
    pub(crate) value: Value,
    pub(super) line: usize,
}

impl Entry {
    /// Its path, to match on.
    pub(crate) fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }
}

/// `value` as a `T`, or else what is wrong with it in a player's words.
pub(crate) fn parse<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(value.clone()).map_err(|error| {
        let message = error.message();
        let cause = match message.split_once(", expected") {
            // A list of every key or move is too long for the screen.
            Some((what, choices)) if what.starts_with("unknown") && choices.len() > 60 => what,
            _ => message,
        };
        let words = [
            ("unknown field", "unknown key"),
            ("missing field", "it lacks"),
            ("unknown variant", "unknown name"),
            ("a boolean", "true or false"),
        ];
        words.iter().fold(cause.to_owned(), |cause, (theirs, ours)| cause.replacen(theirs, ours, 1))
    })
}

/// The values of `document`, in the order of their lines.
pub(super) fn all_in(document: &Document<String>) -> Vec<Entry> {
    let line_ends = document.raw().match_indices('\n').map(|(at, _)| at).collect();
    let mut walk = Walk { line_ends, entries: Vec::new() };
    walk.table(document.as_table(), &[]);
    walk.entries.sort_by_key(|entry| entry.line);
    walk.entries
}

struct Walk {
    line_ends: Vec<usize>,
    entries: Vec<Entry>,
}

impl Walk {
    fn table(&mut self, table: &dyn TableLike, outer: &[String]) {
        for (key, item) in table.iter() {
            let path = [outer, &[key.to_owned()]].concat();
            let start = table.key(key).and_then(|key| key.span()).unwrap_or_default().start;
            if let Some(inner) = item.as_table_like() {
                self.table(inner, &path);
            } else if let Ok(list) = item.clone().into_array_of_tables() {
                for table in list {
                    let start = table.span().map_or(start, |span| span.start);
                    let name = table.get(LIST_KEY).and_then(Item::as_str).map(str::to_owned);
                    let path = path.iter().cloned().chain(name).collect();
                    self.add(path, &table.into_inline_table().into(), start);
                }
            } else if let Ok(value) = item.clone().into_value() {
                self.add(path, &value, start);
            }
        }
    }

    fn add(&mut self, path: Vec<String>, value: &toml_edit::Value, start: usize) {
        let line = 1 + self.line_ends.partition_point(|&end| end < start);
        self.entries.push(Entry { path, value: plain(value), line });
    }
}

/// `value` without its spelling.
fn plain(value: &toml_edit::Value) -> Value {
    use toml_edit::Value::*;
    match value {
        String(text) => text.value().as_str().into(),
        Integer(number) => (*number.value()).into(),
        Float(number) => (*number.value()).into(),
        Boolean(flag) => (*flag.value()).into(),
        Datetime(time) => time.value().to_string().into(),
        Array(values) => Value::Array(values.iter().map(plain).collect()),
        InlineTable(table) => {
            Value::Table(table.iter().map(|(key, value)| (key.to_owned(), plain(value))).collect())
        }
    }
}
