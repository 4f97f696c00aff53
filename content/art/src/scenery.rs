//! Where a chunk's props are, and how they move.

mod astride;
mod landmark;
mod lanes;
mod miss;
mod placement;
mod row;
mod rules;
mod site;
mod trial;

pub use placement::{LOOP_S, Placement};
pub(crate) use rules::scatter;
pub use trial::scenery_flaws;

/// The most placements in a chunk. Rules that ask for more are all thinned alike.
pub const MAX_PLACEMENTS: usize = 300;
