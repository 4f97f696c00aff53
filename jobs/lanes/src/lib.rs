//! Two lanes of jobs, kept apart so that a frame never queues behind slow work.
//!
//! - The [`FrameLane`] forks and joins inside one frame, over borrowed data.
//! - The [`BackgroundLane`] runs jobs that outlast a frame, at a lower priority. Their results are
//!   polled, never awaited.
//!
//! One pool cannot do both: a worker that has begun a 5 ms job is lost to the frame for 5 ms.
//! The crate's `README.md` says how each lane schedules its work.
//!
//! ```
//! use sockeye_jobs::{BackgroundConfig, BackgroundLane, FrameLane, Job, Priority, Work};
//!
//! struct Square(u32);
//!
//! impl Job for Square {
//!     type Output = u32;
//!
//!     fn run(self) -> u32 {
//!         self.0 * self.0
//!     }
//! }
//!
//! let mut heights = [1.0_f32; 64];
//! let mut frame = FrameLane::new(1)?;
//! frame.for_each(&mut heights, Work::nanos(100), |height| *height -= 0.5);
//!
//! let config = BackgroundConfig { workers: 1, capacity: 8, slowdown: 1 };
//! let mut background = BackgroundLane::new(config)?;
//! background.submit(Square(12), Priority(0), &[])?;
//! background.settle(); // A game calls `flush` here, and polls in later frames.
//! assert_eq!(background.poll().map(|finished| finished.result), Some(Ok(144)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod background;
mod frame;
mod slowdown;
mod sync;
mod threads;

pub use background::{
    BackgroundConfig, BackgroundLane, Finished, Full, Job, JobError, JobId, MAX_DEPENDENCIES,
    Priority,
};
pub use frame::{FrameLane, FrameStats, Work};
pub use threads::{lengthen_time_slice, lower_priority};
