//! What to draw, as plain data.
//!
//! ```
//! use glam::vec3;
//! use sockeye_draw::{
//!     Feedback, Frame, Instance, Layer, Material, MaterialDesc, Mesh, MeshIds, Transfer, Vertex,
//! };
//!
//! // A material of the game's own. `fragment: Some(include_bytes!(..))` would give it a shader.
//! const GLASS: Material = Material::new(&MaterialDesc { name: "Glass", ..MaterialDesc::TRANSPARENT });
//!
//! // Send a mesh once.
//! let corners = [[0, 0, 0], [4, 0, 0], [0, 4, 0]].map(|position| Vertex { position, ..Vertex::default() });
//! let mesh = Mesh::new(&corners, &[[0, 1, 2]], 0.25);
//! let (mut frame, id) = (Frame::default(), MeshIds::default().take().unwrap());
//! frame.transfers.push(Transfer::CreateMesh(id, mesh.desc()), &[]);
//! frame.transfers.push(Transfer::MeshBytes(id), mesh.bytes());
//!
//! // Draw it in each frame.
//! frame.clear();
//! frame.draw(Layer::Opaque, id, 1, [Instance::at(vec3(0.0, 0.0, -5.0))]);
//! frame.set_parameters(GLASS, &0.5_f32);
//! frame.draw(Layer::Custom(GLASS), id, 1, [Instance::at(vec3(0.0, 0.0, -4.0))]);
//! assert_eq!(frame.load().draws, Frame::default().load().draws + 2);
//!
//! // A renderer says what it took.
//! Feedback::without_gpu(&frame).acknowledge(&mut frame);
//! assert_eq!(frame.transfers.pending().bytes, 0);
//! ```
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
mod material;
mod mesh;
mod overlay;
mod parameters;
mod retro;
mod texture;
mod transfer;

pub use camera::{Camera, Extent, Frustum, Sphere};
pub use colour::Rgba;
pub use environment::{Atmosphere, PATTERN_PERIOD_M, Sinking, Wake, Water, Wave};
pub use feedback::{Feedback, Outcome, Timings};
pub use frame::{Draw, Frame, Layer, Load, MAX_DRAWS, MAX_INSTANCES, SCREEN_GRID, WarmUp};
pub use handle::{MAX_MESHES, MeshId, MeshIds};
pub use immersion::Immersion;
pub use instance::{Flex, Instance};
pub use material::{
    Blend, Depth, Geometry, MAX_MATERIAL_TEXTURES, MAX_MATERIALS, Material, MaterialDesc, Pass,
};
pub use mesh::{Mesh, MeshDesc, Vertex};
pub use overlay::{MAX_CUSTOM_QUADS, MAX_OVERLAY_DRAWS, MAX_QUADS, Overlay, OverlayDraw, Quad};
pub use parameters::PARAMETER_BYTES;
pub use retro::Retro;
pub use texture::{Filter, Format, MAX_TEXTURE_SIDE, Texture, TextureDesc, Wrap};
pub use transfer::{Accepted, Epoch, STAGING_BYTES, Transfer, Transfers};
