use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A whole number from `MIN` to `MAX`: what a slider sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Bounded<const MIN: i32, const MAX: i32>(i32);

/// From 0 to 100.
pub type Percent = Bounded<0, 100>;

impl<const MIN: i32, const MAX: i32> Bounded<MIN, MAX> {
    /// The number in range that is nearest to `value`.
    pub fn new(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number that is `share` of the way from the lowest to the highest.
    pub fn from_share(share: f32) -> Self {
        Self::new(MIN.saturating_add((share * (MAX - MIN) as f32).round() as i32))
    }

    /// The number.
    pub fn get(self) -> i32 {
        self.0
    }

    /// How far it is from the lowest to the highest, from 0 to 1.
    pub fn share(self) -> f32 {
        (self.0 - MIN) as f32 / (MAX - MIN) as f32
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        match i32::try_from(value) {
            Ok(value) if (MIN..=MAX).contains(&value) => Ok(Self(value)),
            _ => Err(format!("{value} is out of range: use a whole number from {MIN} to {MAX}")),
        }
    }
}

// A derived error would ask for an `i64`.
impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(WholeNumber)
    }
}

struct WholeNumber<const MIN: i32, const MAX: i32>;

impl<const MIN: i32, const MAX: i32> Visitor<'_> for WholeNumber<MIN, MAX> {
    type Value = Bounded<MIN, MAX>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a whole number from {MIN} to {MAX}")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Self::Value, E> {
        value.try_into().map_err(E::custom)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Self::Value, E> {
        if value.fract() != 0.0 {
            return Err(E::custom(format!("use a whole number from {MIN} to {MAX}, not {value}")));
        }
        self.visit_i64(value as i64)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self::Value, E> {
        Err(E::custom(format!("use a whole number from {MIN} to {MAX}, with no quotes")))
    }
}
