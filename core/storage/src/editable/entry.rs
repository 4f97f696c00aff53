//! A TOML file as a flat list of values.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Value;
use toml_edit::{Document, Item, TableLike};

/// Why a value is not taken, in a player's words.
#[derive(Debug)]
pub enum Rejection {
    /// Its key is not known, so there is no telling which value was meant.
    Key(String),
    /// Its key is known, and cannot have this value.
    Value(String),
}

impl From<String> for Rejection {
    fn from(cause: String) -> Self {
        Self::Value(cause)
    }
}

/// One value, which is right or wrong by itself.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The keys that lead to it. A table in a list is one value, and its last key is its name.
    pub path: Vec<String>,
    /// The value, without its spelling.
    pub value: Value,
    pub(super) line: usize,
}

impl Entry {
    /// Its path, to match on.
    pub fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    /// Sets the field of `document` that its path leads to, by way of serde. Text that replaces text
    /// goes through `normalize` first, so that a name may be read in either case, say.
    pub fn assign<T: Serialize + DeserializeOwned>(
        &self,
        document: &mut T,
        normalize: impl FnOnce(&str) -> String,
    ) -> Result<(), Rejection> {
        let mut all = Value::try_from(&*document).map_err(|error| error.to_string())?;
        let mut field = &mut all;
        for key in &self.path {
            let unknown = || Rejection::Key(format!("unknown key `{key}`"));
            field = field.get_mut(key).ok_or_else(unknown)?;
        }
        *field = match (&*field, &self.value) {
            (Value::Table(_), _) => {
                return Err(format!("make it a table, as [{}]", self.path.join(".")).into());
            }
            (Value::String(_), Value::String(text)) => normalize(text).into(),
            (_, value) => value.clone(),
        };
        *document = parse_value(&all)?;
        Ok(())
    }
}

/// `value` as a `T`, or else what is wrong with it in a player's words.
pub fn parse_value<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(value.clone()).map_err(|error| {
        let message = error.message();
        let cause = match message.split_once(", expected") {
            // A list of every key or name is too long for the screen.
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
pub(super) fn all_in(document: &Document<String>, list_key: &'static str) -> Vec<Entry> {
    let line_ends = document.raw().match_indices('\n').map(|(at, _)| at).collect();
    let mut walk = Walk { list_key, line_ends, entries: Vec::new() };
    walk.table(document.as_table(), &[]);
    walk.entries.sort_by_key(|entry| entry.line);
    walk.entries
}

struct Walk {
    list_key: &'static str,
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
                    let name = table.get(self.list_key).and_then(Item::as_str).map(str::to_owned);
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
