//! What parts the ways at a fork.

use serde::Deserialize;

/// What stands between two lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is what its name says")]
pub enum Divider {
    CruiseShip,
    SeaStacks,
    /// A thin ridge, which ends where each lane's current begins.
    Currents,
    GravelBar,
    Pier,
    Reef,
    Iceberg,
    Island,
    Logjam,
}

impl Divider {
    /// From side to side.
    pub fn width_m(self) -> f32 {
        match self {
            Self::CruiseShip => 48.0,
            Self::Iceberg => 16.0,
            Self::SeaStacks => 12.0,
            Self::GravelBar | Self::Reef | Self::Island => 8.0,
            Self::Logjam => 6.0,
            Self::Currents | Self::Pier => 4.0,
        }
    }

    /// From its nose to its end.
    pub fn length_m(self) -> f64 {
        if self == Self::CruiseShip { 320.0 } else { 60.0 }
    }

    /// Its nose is a wedge, which reaches its full width in this much.
    pub fn nose_m(self) -> f64 {
        (1.5 * f64::from(self.width_m())).max(12.0)
    }
}
