//! Numbers that check their range as they are read, so that an error can point at the value.

use serde::Deserialize;

use crate::number::Number;

/// A number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Number")]
pub struct Ranged<const MIN: i32, const MAX: i32>(f32);

impl<const MIN: i32, const MAX: i32> Ranged<MIN, MAX> {
    /// The number.
    pub fn get(self) -> f32 {
        self.0
    }

    /// A default that is written in the code.
    pub(crate) const fn of(value: f32) -> Self {
        assert!(MIN as f32 <= value && value <= MAX as f32);
        Self(value)
    }
}

/// The number in range that is nearest to zero.
impl<const MIN: i32, const MAX: i32> Default for Ranged<MIN, MAX> {
    fn default() -> Self {
        Self(0.clamp(MIN, MAX) as f32)
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<f32> for Ranged<MIN, MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        if (MIN as f32..=MAX as f32).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is out of range: use a number from {MIN} to {MAX}"))
        }
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<Number> for Ranged<MIN, MAX> {
    type Error = String;

    fn try_from(Number(value): Number) -> Result<Self, String> {
        Self::try_from(value as f32)
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Number")]
pub struct Count<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Count<MIN, MAX> {
    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }
}

/// The lowest number in range.
impl<const MIN: u32, const MAX: u32> Default for Count<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<i64> for Count<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        match u32::try_from(value) {
            Ok(count) if (MIN..=MAX).contains(&count) => Ok(Self(count)),
            _ => Err(format!("{value} is out of range: use a whole number from {MIN} to {MAX}")),
        }
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<Number> for Count<MIN, MAX> {
    type Error = String;

    fn try_from(Number(value): Number) -> Result<Self, String> {
        if value.fract() != 0.0 {
            return Err(format!("{value} is not whole: use a whole number from {MIN} to {MAX}"));
        }
        Self::try_from(value as i64)
    }
}

/// A number from 0.01 to `MAX`, which is safe to divide by.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Number")]
pub struct Positive<const MAX: u32>(f32);

impl<const MAX: u32> Positive<MAX> {
    /// The number.
    pub fn get(self) -> f32 {
        self.0
    }
}

/// One.
impl<const MAX: u32> Default for Positive<MAX> {
    fn default() -> Self {
        Self(1.0)
    }
}

impl<const MAX: u32> TryFrom<f32> for Positive<MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        if (0.01..=MAX as f32).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is out of range: use a number from 0.01 to {MAX}"))
        }
    }
}

impl<const MAX: u32> TryFrom<Number> for Positive<MAX> {
    type Error = String;

    fn try_from(Number(value): Number) -> Result<Self, String> {
        Self::try_from(value as f32)
    }
}
