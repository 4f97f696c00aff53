//! Tracy zones and plots that vanish from a default build.
//!
//! This crate's `tracy` feature is the only switch: code that uses it needs no feature of its own.
//! With the feature on, the program listens on loopback and records only while a viewer is
//! connected. A zone allocates its label on first use, and nothing allocates after that.
//!
//! ```
//! fn simulate(bodies: &[f32]) {
//!     sockeye_profile::zone!("simulate");
//!     sockeye_profile::plot!("bodies", bodies.len() as f64);
//! }
//!
//! sockeye_profile::start();
//! sockeye_profile::name_thread("frame");
//! simulate(&[0.0; 12]);
//! sockeye_profile::frame_mark();
//! ```

mod clock;
mod cpu;
mod gpu;

pub use clock::thread_cpu_time;
pub use cpu::{frame_mark, name_thread, start};
pub use gpu::{GpuTimeline, GpuZone};
#[cfg(feature = "tracy")]
#[doc(hidden)]
pub use tracy_client;
