//! Tests that run the renderer on software drivers, under the validation layer. They are inside the
//! crate because they stand in for other hardware through its `FaultInjector`.

pub mod compiler;
mod declared;
pub mod objects;
mod pixels;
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
mod materials;
mod overlay;
mod pipelines;
mod portability;
mod precision;
mod retro;
mod shaders;
mod solids;
mod steady_frames;
mod surfaces;
mod swapchains;
mod transfers;
mod underwater;
mod water;
