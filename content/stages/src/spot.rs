//! Track space.

/// A place in track space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// From the start. Wider than the rest, since the run-out never ends.
    pub along_m: f64,
    /// Right of the middle.
    pub across_m: f32,
    /// Over the water.
    pub height_m: f32,
}
