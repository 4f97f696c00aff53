//! The most that a file may hold. One that holds more is refused.

/// The most bytes in a model and the files that it names, together.
pub const MAX_BYTES: u64 = 64 << 20;
/// The most values in its JSON.
pub const MAX_VALUES: usize = 1_000_000;
/// The most triangles, counting every instance.
pub const MAX_TRIANGLES: u64 = 250_000;
/// The most nodes from a scene's root to a leaf.
pub const MAX_DEPTH: usize = 256;
/// The most joints and morph targets that move one vertex.
pub const MAX_INFLUENCES: usize = 256;
/// The most base-colour textures.
pub const MAX_TEXTURES: usize = 32;
/// The most pixels on a side of an image.
pub const MAX_TEXTURE_SIDE: usize = 4096;
