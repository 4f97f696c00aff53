//! The water lab's presets: for each stage, only the controls that were changed.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sockeye_storage::{Document, Entry, Rejection, Toml, TomlDocument, parse_value};

use crate::by_stage::MAX_STAGES;
use crate::{ByStage, Settings, StageId};

/// What one control of a preset is set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PresetValue {
    /// A slider's number.
    Number(f32),
    /// An sRGB colour, `0xrrggbb`.
    Colour(u32),
}

/// One stage's changed controls, by key. A key that this game does not know is kept as it is.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Preset(BTreeMap<String, PresetValue>);

impl Preset {
    /// Every stage's preset, from the `bytes` of a `water.toml`, or what is wrong with them.
    pub fn read_all(bytes: &[u8]) -> Result<ByStage<Self>, String> {
        Toml::<Presets>::decode(bytes).map(|file| file.0.stages).map_err(|error| error.to_string())
    }

    /// The value of `key`, if it was changed.
    pub fn get(&self, key: &str) -> Option<PresetValue> {
        self.0.get(key).copied()
    }

    /// Changes `key`. A number that is not finite is ignored.
    pub fn set(&mut self, key: &str, value: PresetValue) {
        if !matches!(value, PresetValue::Number(number) if !number.is_finite()) {
            self.0.insert(key.to_owned(), value);
        }
    }

    /// Reverts `key`.
    pub fn remove(&mut self, key: &str) -> Option<PresetValue> {
        self.0.remove(key)
    }

    /// Each changed key with its value, in order of key.
    pub fn iter(&self) -> impl Iterator<Item = (&str, PresetValue)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }

    /// Whether nothing is changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// `water.toml`.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Presets {
    pub(crate) stages: ByStage<Preset>,
}

impl TomlDocument for Presets {
    const TITLE: &str = Settings::TITLE;
    const VERSION: u32 = 1;
    const LIST_KEY: &str = Settings::LIST_KEY;

    fn set(&mut self, entry: &Entry, _: &[&Entry]) -> Result<(), Rejection> {
        match entry.keys()[..] {
            ["stages", id, key] => {
                let (id, value) = (StageId::try_from(id.to_owned())?, parse_value(&entry.value)?);
                let mut preset = self.stages.remove(id.as_str()).unwrap_or_default();
                preset.set(key, value);
                if self.stages.set(id.as_str(), preset) {
                    Ok(())
                } else {
                    Err(format!("list at most {MAX_STAGES} stages").into())
                }
            }
            ["stages", ..] => {
                Err("put each control straight under its stage's [stages.ID]".to_owned().into())
            }
            _ => Err(Rejection::Key(format!("unknown key `{}`, expected `stages`", entry.path[0]))),
        }
    }

    fn unset(&mut self, path: &[String]) {
        if let [_, id, key] = path
            && let Some(mut preset) = self.stages.remove(id)
        {
            preset.remove(key);
            if !preset.is_empty() {
                self.stages.set(id, preset);
            }
        }
    }
}

impl Serialize for PresetValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) => serializer.serialize_f32(number),
            Self::Colour(rgb) => serializer.collect_str(&format_args!("#{:06x}", rgb & 0xff_ffff)),
        }
    }
}

impl<'de> Deserialize<'de> for PresetValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl Visitor<'_> for ValueVisitor {
    type Value = PresetValue;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, or a colour as \"#rrggbb\"")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<PresetValue, E> {
        Ok(PresetValue::Number(number as f32))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<PresetValue, E> {
        let finite = Some(number as f32).filter(|number| number.is_finite());
        finite.map(PresetValue::Number).ok_or_else(|| E::custom("use a finite number"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<PresetValue, E> {
        // Six digits could be a colour that lacks its sign.
        if text.len() != 6 && text.trim().parse::<f32>().is_ok() {
            return Err(E::custom("write a number with no quotes"));
        }
        if text.is_empty() {
            return Err(E::invalid_value(de::Unexpected::Str(text), &self));
        }
        let colour = sockeye_stages::look::Colour::try_from(text.to_owned());
        colour.map(|colour| PresetValue::Colour(colour.0)).map_err(E::custom)
    }
}
