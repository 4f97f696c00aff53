//! Flat-shaded meshes and tiling textures, made in code.
//!
//! ```
//! use glam::{Vec3, vec3};
//! use sockeye_draw::Rgba;
//! use sockeye_procedural::MeshBuilder;
//!
//! let mut builder = MeshBuilder::new();
//! builder.triangle([Vec3::ZERO, Vec3::X, Vec3::NEG_Z], Rgba::hex(0x3f9a4a));
//! builder.cuboid(vec3(2.0, 0.0, 0.0), vec3(3.0, 1.0, 1.0), Rgba::hex(0xffcf26));
//! let mesh = builder.build();
//! assert_eq!(mesh.triangles().len(), 13);
//! ```
//!
//! [`noise`] makes the texture that the standard sky and water sample. The same calls give the
//! same bytes on every platform. They all allocate, so they belong on the background lane.

#![forbid(unsafe_code)]

mod builder;
mod mips;
mod noise;
mod pack;
mod srgb;

pub use builder::MeshBuilder;
pub use mips::with_levels;
pub use noise::noise;
pub use pack::{Facet, pack, packed_normal};
pub use srgb::{linear_to_srgb, srgb_to_linear};
