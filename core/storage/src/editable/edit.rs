//! Changes values in a hand-edited file, and leaves the rest of it as it was typed.

use toml_edit::{ArrayOfTables, InlineTable, Item, Table, TableLike, Value};

use super::entry::Entry;
use super::source::Source;

/// What makes one document into another.
pub(super) struct Changes {
    pub(super) set: Vec<Entry>,
    pub(super) unset: Vec<Vec<String>>,
}

/// The bytes of `source` with `changes` made.
pub(super) fn apply(source: &Source, changes: &Changes) -> Vec<u8> {
    let (mut document, list_key) = (source.to_edit(), source.list_key());
    for path in &changes.unset {
        remove(document.as_item_mut(), path, list_key, &source.gone());
    }
    let (listed, plain): (Vec<_>, Vec<_>) =
        changes.set.iter().partition(|entry| entry.value.is_table());
    // Lists are filled from the front.
    for Entry { path, value, .. } in plain.into_iter().chain(listed.into_iter().rev()) {
        match (path.as_slice(), value.as_table()) {
            ([outer @ .., key, name], Some(fields)) => {
                let table = table_at(document.as_item_mut(), outer);
                put_in_list(list_at(table, key), list_key, name, fields);
            }
            ([outer @ .., key], _) => put(table_at(document.as_item_mut(), outer), key, value),
            ([], _) => {}
        }
    }
    source.bytes_of(document)
}

/// The table at `path`. It is made if it is missing, or if a mistaken value is in its place.
fn table_at<'a>(item: &'a mut Item, path: &[String]) -> &'a mut dyn TableLike {
    if !item.is_table_like() {
        replace(item, InlineTable::new().into());
    }
    let is_inline = item.is_inline_table();
    let table = item.as_table_like_mut().expect("it has just been made a table");
    let Some((key, rest)) = path.split_first() else { return table };
    let mut fresh = Table::new();
    fresh.set_implicit(true);
    let fresh = if is_inline { InlineTable::new().into() } else { Item::Table(fresh) };
    table_at(table.entry(key).or_insert(fresh), rest)
}

pub(super) fn put(table: &mut dyn TableLike, key: &str, value: &toml::Value) {
    let value = value.to_string().parse().expect("what was written as TOML is TOML");
    match table.get_mut(key) {
        Some(old) if old.is_value() => replace(old, value),
        _ => drop(table.insert(key, Item::Value(value))),
    }
}

/// Keeps the comment beside the old value.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn remove(item: &mut Item, path: &[String], list_key: &str, gone: &str) {
    let Some((key, rest)) = path.split_first() else { return };
    let is_named = |name: Option<&Item>| name.and_then(Item::as_str) == Some(key);
    match item {
        Item::ArrayOfTables(list) => list.retain(|table| !is_named(table.get(list_key))),
        Item::Value(Value::Array(list)) => {
            list.retain(|value| !is_named(Item::from(value.clone()).get(list_key)));
        }
        Item::Table(table) if rest.is_empty() && table.contains_value(key) => {
            replace(&mut table[key], gone.into());
        }
        _ => match item.as_table_like_mut() {
            Some(table) if rest.is_empty() => drop(table.remove(key)),
            table => table.and_then(|table| table.get_mut(key)).into_iter().for_each(|inner| {
                remove(inner, rest, list_key, gone);
            }),
        },
    }
}

/// The list of tables called `key`. One that is written on one line is given headings.
fn list_at<'a>(table: &'a mut dyn TableLike, key: &str) -> &'a mut ArrayOfTables {
    if !table.get(key).is_some_and(Item::is_array_of_tables) {
        let over = table.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str());
        let mut comments = over.unwrap_or_default().to_owned();
        let old = table.remove(key).unwrap_or_default();
        let beside = old.as_value().and_then(|value| value.decor().suffix()?.as_str());
        comments.extend([beside.unwrap_or_default().trim(), "\n"]);
        let mut list = old.into_array_of_tables().unwrap_or_default();
        if list.is_empty() {
            list.push(Table::new());
        }
        list.iter_mut().take(1).for_each(|first| first.decor_mut().set_prefix(&comments));
        table.insert(key, list.into());
    }
    table.get_mut(key).and_then(Item::as_array_of_tables_mut).expect("it has just been made a list")
}

/// Makes the table called `name` the first of `list`, with `fields`.
fn put_in_list(list: &mut ArrayOfTables, list_key: &str, name: &str, fields: &toml::Table) {
    let position = list.iter().find_map(Table::position);
    let is_named = |table: &Table| table.get(list_key).and_then(Item::as_str) == Some(name);
    let found = list.iter().position(is_named).or_else(|| list.iter().position(Table::is_empty));
    let mut table = found.map(|place| list.remove(place)).unwrap_or_default();
    table.retain(|key, _| fields.contains_key(key));
    // Its name goes first.
    fields.iter().rev().for_each(|(key, value)| put(&mut table, key, value));
    list.insert(0, table);
    // Tables are written in the order of their positions, and then of the list.
    list.iter_mut().for_each(|table| table.set_position(position));
}
