//! What to draw, as plain data.
//!
//! A game fills a [`Frame`] and a renderer answers with [`Feedback`]. Nothing here knows Vulkan, so
//! a game runs, and its frames can be counted, with no GPU.
//!
//! Space is right-handed, in metres, with +Y up; a model faces -Z. Positions in a frame are
//! relative to an origin that the game keeps near the camera, and phases arrive wrapped, so a
//! picture is as exact after ten hours as at the start.

#![forbid(unsafe_code)]

mod camera;
mod colour;
mod environment;
mod feedback;
mod frame;
mod handle;
mod immersion;
mod instance;
mod mesh;
mod overlay;
mod retro;
mod texture;
mod transfer;

pub use camera::{Camera, Extent, Frustum, Sphere};
pub use colour::Rgba;
pub use environment::{Atmosphere, PATTERN_PERIOD_M, Wake, Water, Wave};
pub use feedback::{Feedback, Outcome, Timings};
pub use frame::{Draw, Frame, GLOBE_SIDES, Layer, Load, MAX_DRAWS, MAX_INSTANCES, SCREEN_GRID};
pub use handle::{MAX_MESHES, MeshId, MeshIds};
pub use immersion::Immersion;
pub use instance::{Flex, Instance};
pub use mesh::{Mesh, MeshDesc, Vertex};
pub use overlay::{Globe, MAX_QUADS, Overlay, Quad};
pub use retro::Retro;
pub use texture::Texture;
pub use transfer::{Accepted, Epoch, STAGING_BYTES, Transfer, Transfers};
