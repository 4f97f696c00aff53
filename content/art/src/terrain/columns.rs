//! The columns that every cross-section has.

/// Counted out from the middle: the column at the course's edge.
pub(super) const EDGE: usize = 8;
/// Likewise, the column at the shore.
pub(super) const SHORE: usize = 10;
/// The middle column, and the number on each side of it.
pub(super) const MIDDLE: usize = 32;
pub(super) const COLUMNS: usize = 2 * MIDDLE + 1;
