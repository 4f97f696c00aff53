//! Takes the settings from their file, one value at a time.

use sockeye_app::{Key, PadControl};
use toml::{Table, Value};

use super::audio_delay::Route;
use crate::typed::{Entry, Refusal, Typed, parse};
use crate::{Move, Settings};

const DELAYS: &str = "audio_delay";

impl Typed for Settings {
    fn set(&mut self, entry: &Entry, earlier: &[&Entry]) -> Result<(), Refusal> {
        match entry.keys()[..] {
            ["bindings", name, ref rest @ ..] => {
                let the_move = parse(&name.into()).map_err(Refusal::Key)?;
                self.bind(the_move, rest, &entry.value, earlier)
            }
            ["bindings"] => Err("give each move a table, as [bindings.jump]".to_owned().into()),
            [DELAYS] if entry.value.as_array().is_some_and(Vec::is_empty) => Ok(()),
            [DELAYS, ..] if entry.value.is_table() => {
                let listed = earlier.iter().filter(|other| other.path[0] == DELAYS);
                if listed.clone().any(|other| other.path == entry.path) {
                    return Err("it is listed twice".to_owned().into());
                }
                Ok(self.audio_delay.put(listed.count(), parse::<Route>(&entry.value)?)?)
            }
            [DELAYS, ..] => {
                Err("give each output an [[audio_delay]], with `output` and `ms`".to_owned().into())
            }
            ref keys => self.set_plain(keys, &entry.value),
        }
    }

    fn unset(&mut self, path: &[String]) {
        if let [list, output] = path
            && list == DELAYS
        {
            self.audio_delay.forget(output);
        }
    }
}

impl Settings {
    /// Sets a value that depends on no other.
    fn set_plain(&mut self, keys: &[&str], value: &Value) -> Result<(), Refusal> {
        let mut all = Value::Table(Table::try_from(*self).map_err(|error| error.to_string())?);
        let mut place = &mut all;
        for key in keys {
            place = place.get_mut(key).ok_or_else(|| unknown(key))?;
        }
        *place = match (&*place, value) {
            (Value::Table(_), _) => {
                return Err(format!("make it a table, as [{}]", keys.join(".")).into());
            }
            // Every word here is one of a few names.
            (Value::String(_), Value::String(name)) => name.trim().to_lowercase().into(),
            _ => value.clone(),
        };
        *self = parse(&all)?;
        Ok(())
    }

    /// What is left out of a binding stays as it is.
    fn bind(
        &mut self,
        the_move: Move,
        keys: &[&str],
        value: &Value,
        earlier: &[&Entry],
    ) -> Result<(), Refusal> {
        let bound = |kind| {
            earlier.iter().filter(move |other| other.path.last().is_some_and(|key| key == kind))
        };
        let twice =
            |name, other: &Entry| format!("`{name}` is bound to `{}` already", other.path[1]);
        match keys {
            ["keys"] => {
                let wanted = keys_in(value)?;
                for other in bound("keys") {
                    if let Some(key) =
                        keys_in(&other.value)?.iter().find(|key| wanted.contains(key))
                    {
                        return Err(twice(key.name(), other).into());
                    }
                }
                for (slot, key) in wanted.into_iter().enumerate() {
                    self.bindings.bind_key(the_move, slot, key);
                }
            }
            ["pad"] => {
                let wanted: PadControl = parse(value)?;
                if let Some(other) = bound("pad").find(|other| parse(&other.value) == Ok(wanted)) {
                    return Err(twice(wanted.name(), other).into());
                }
                self.bindings.bind_pad(the_move, wanted);
            }
            [] => return Err("give it `keys` or `pad`, as { keys = [\"Z\"] }".to_owned().into()),
            [.., key] => return Err(unknown(key)),
        }
        Ok(())
    }
}

/// One key or two, in a list or not.
fn keys_in(value: &Value) -> Result<Vec<Key>, String> {
    let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    // A digit's key is as likely to be typed without its quotes.
    let key = |name: &Value| match name {
        Value::Integer(digit) => parse(&digit.to_string().into()),
        _ => parse(name),
    };
    let mut keys = names.iter().map(key).collect::<Result<Vec<Key>, _>>()?;
    keys.dedup();
    if (1..=2).contains(&keys.len()) { Ok(keys) } else { Err("list one key or two".to_owned()) }
}

fn unknown(key: &str) -> Refusal {
    Refusal::Key(format!("unknown key `{key}`"))
}
