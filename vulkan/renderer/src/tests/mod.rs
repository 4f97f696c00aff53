//! Tests that run the renderer on software drivers, under the validation layer. They are inside the
//! crate because they stand in for other hardware through its `Gate`.

pub mod census;
pub mod compiler;
mod pixels;
mod retro;
mod rig;
mod scenes;
mod spirv;
mod tools;

mod baseline;
mod choices;
mod device_loss;
mod drivers;
mod fragments;
mod layer;
mod overlay;
mod pipelines;
mod portability;
mod precision;
mod shaders;
mod solids;
mod steady_frames;
mod surfaces;
mod swapchains;
mod transfers;
mod underwater;
mod water;
