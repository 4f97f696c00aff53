//! The points of a cross-section.

use super::columns::COLUMNS;

/// Names a line that runs along the valley: a channel, counted from the left, and a column of its
/// profile. Keys rise from left to right.
pub(super) type Key = (usize, usize);

/// One vertex of a row.
#[derive(Clone, Copy)]
pub(super) struct Point {
    /// Points of neighbouring rows that have the same key are joined by an edge.
    pub key: Option<Key>,
    /// The column of the profile that gives its colours.
    pub column: usize,
    pub across_m: f32,
    /// Over the water.
    pub height_m: f32,
    /// How much the water here rides the swell. Under a bank it lies still, so that no crest comes
    /// up through the land.
    pub ride: f32,
    /// Whether the water has a vertex here too.
    pub has_water: bool,
    /// Whether steep ground here is the bare rock of a waterfall.
    pub is_crag: bool,
}

/// The ground round one channel, with a point for each column.
pub(super) type Section = [Point; COLUMNS];

/// The first point right of `across_m`, and how far that is toward it from the point before.
pub(super) fn locate(points: &[Point], across_m: f32) -> (usize, f32) {
    let right = points.partition_point(|at| at.across_m < across_m).clamp(1, points.len() - 1);
    let [from_m, to_m] = [right - 1, right].map(|at| points[at].across_m);
    (right, ((across_m - from_m) / (to_m - from_m).max(1e-3)).clamp(0.0, 1.0))
}
