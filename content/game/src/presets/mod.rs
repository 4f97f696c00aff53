//! The presets that lie over each stage's water. They are made in the water lab, and seen everywhere.

pub(crate) mod controls;
mod layers;

pub(crate) use self::layers::{Layer, Layers, Waters, doubt, store};
