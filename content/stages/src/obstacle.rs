//! What stands in a field of obstacles.

use serde::Deserialize;

/// What a field is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// Boulders.
    #[default]
    Rock,
    /// Grounded ice.
    Ice,
    /// Coral heads.
    Coral,
    /// Sunken containers.
    Container,
    /// Feed barrels. They float, so they alone can be dived under.
    Barrel,
}
