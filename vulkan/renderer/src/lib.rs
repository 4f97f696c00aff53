//! The Vulkan renderer: a [`Frame`](sockeye_draw::Frame) in, pixels and
//! [`Feedback`](sockeye_draw::Feedback) out.
//!
//! It keeps to Vulkan 1.0 with no optional feature, and is shaped for the tile GPUs of cheap
//! phones. An ordinary frame allocates nothing and creates nothing. `docs/renderer.md` describes
//! the passes, the memory and the synchronisation.
//!
//! Objects nest by how long they live. A [`Renderer`] has an instance for life. Its `Gpu` holds all
//! that dies with the device, and in that a `Target` holds all that depends on the picture's size.
//! The window and its surface, in a `Screen`, come and go apart from both.
//!
//! ```no_run
//! use sockeye_draw::{Extent, Frame};
//! use sockeye_renderer::{Config, Renderer};
//!
//! let mut renderer = Renderer::for_image(Config::default(), Extent { width: 640, height: 360 })?;
//! let mut frame = Frame::default();
//! let feedback = renderer.render(&frame)?;
//! frame.transfers.retire(feedback.accepted);
//! let picture = renderer.read_image()?;
//! # Ok::<(), sockeye_renderer::Error>(())
//! ```

mod adapter;
mod bindings;
mod choose;
mod commands;
mod config;
mod device;
mod driver;
mod error;
mod flight;
mod free_list;
mod gate;
mod gpu;
mod half;
mod instance;
mod memory;
mod meshes;
mod orientation;
mod pacing;
mod passes;
mod pipelines;
mod programs;
mod readback;
mod record;
mod recovery;
mod renderer;
mod screen;
mod shared;
mod stopwatch;
mod surface;
mod swapchain;
mod tally;
mod target;
mod textures;
mod uniforms;
mod upload;
mod validation;

pub use config::Config;
pub use driver::Driver;
pub use error::Error;
pub use gate::Fault;
pub use orientation::Rotation;
pub use programs::Program;
pub use readback::Picture;
pub use renderer::Renderer;
pub use shared::ShaderInputs;
pub use surface::{HeadlessWindow, Window};
pub use validation::Validation;

#[cfg(test)]
mod tests;
