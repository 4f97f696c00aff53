//! Numbers that check their range as they are read, so that an error can point at the value.

use serde::Deserialize;

/// A number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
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

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "i64")]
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

/// A number from 0.01 to `MAX`, which is safe to divide by.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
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
