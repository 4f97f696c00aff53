//! Flocking for thousands: each boid keeps clear of its neighbours, matches their velocity and
//! draws toward them, and all part round obstacles.
//!
//! Boids are stepped four at a time, one in each lane of a [`glam::Vec4`], which is SSE2
//! on x86 and NEON on arm64. A step is one batch on the frame lane. It reads only the step before,
//! so the result is the same to the bit however it is shared out, and it allocates nothing.
//!
//! ```
//! use glam::{Vec2, Vec3, Vec4, vec3};
//! use sockeye_flock::{Boid, Boids, Flock, Habitat, Rules, Step, Vec3x4};
//! use sockeye_jobs::FrameLane;
//!
//! /// Everything makes for the origin.
//! struct Roost;
//!
//! impl Habitat for Roost {
//!     type Pose = Vec3;
//!
//!     fn steer(&self, boids: &Boids) -> Vec3x4 {
//!         boids.position * -0.5
//!     }
//!
//!     fn pose(&self, boids: &mut Boids, _intrusion: Vec4, poses: &mut [Vec3]) {
//!         for (lane, pose) in poses.iter_mut().enumerate() {
//!             *pose = boids.position.lane(lane);
//!         }
//!     }
//! }
//!
//! let (mut flock, mut lane) = (Flock::with_capacity(100), FrameLane::new(1)?);
//! for index in 0..100 {
//!     flock.push(Boid { position: vec3(index as f32, 0.0, 0.0), ..Boid::default() });
//! }
//! let (rules, bounds) = (Rules::with_spacing(1.0), [Vec2::splat(-100.0), Vec2::splat(100.0)]);
//! let step = Step { seconds: 1.0 / 60.0, drift: Vec3::ZERO, rules, bounds, obstacles: &[] };
//! for _ in 0..600 {
//!     flock.step(&step, &Roost, &mut lane);
//! }
//! assert!(flock.poses().iter().all(|place| place.length() < 50.0));
//! # Ok::<(), std::io::Error>(())
//! ```

#![forbid(unsafe_code)]

mod boid;
mod flock;
mod fork_join;
mod grid;
mod obstacle;
mod rules;
mod wide;

pub use boid::{Boid, Boids};
pub use flock::{Flock, Habitat, Step};
pub use fork_join::ForkJoin;
pub use obstacle::Obstacle;
pub use rules::Rules;
pub use wide::{LANES, Vec3x4, saturate, sin_turns, sqrt, transposed};
