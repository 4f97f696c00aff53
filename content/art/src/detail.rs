//! The two levels at which a chunk is built.

/// How finely a chunk is built. Chunks meet exactly whatever their detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    /// Quick to build, with no scenery.
    Coarse,
    /// As it should be seen.
    Fine,
}
