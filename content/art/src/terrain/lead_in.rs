//! How a lead-in blends one stage's cross-section into another's.

use glam::FloatExt;
use sockeye_stages::{CHUNK_M, Course, LEAD_IN_M, Seed, smoothstep};

use super::fairway::Fairway;
use super::profile::Profile;
use super::relief::Lie;
use super::section::{Point, Section};

/// The run-out that a lead-in starts as.
pub(super) struct LeadIn<'stage> {
    pub profile: Profile<'stage>,
    floor_m: f32,
}

impl<'stage> LeadIn<'stage> {
    pub fn of(course: &'stage Course) -> Self {
        let (stage, direction) = (course.previous_stage(), course.previous_direction());
        let last = Course::new(stage.clone(), direction, Seed(0), None);
        let floor_m = Fairway::at(&last, last.endless_chunk().start_m()).floor_m;
        Self { profile: Profile::of(stage, direction), floor_m }
    }

    /// The section at `along_m`, on its way to being `new`, which is of the profile `own`.
    pub fn blend(&self, own: &Profile, new: &Section, lie: &Lie, at: Arriving) -> Section {
        let old = self.profile.section(lie, self.floor_m);
        if at.arrival == 0.0 {
            return old;
        }
        // A step in the bed would show as a line in the water, so it shelves, but within one chunk.
        let shelved = smoothstep(-LEAD_IN_M, CHUNK_M - LEAD_IN_M, at.along_m) as f32;
        let floor_m = self.floor_m.min(at.floor_m).lerp(at.floor_m, shelved);
        std::array::from_fn(|column| {
            let (old, new) = (old[column], new[column]);
            let height_m = blend_heights(old.height_m, new.height_m, at.arrival);
            let is_floor = [&self.profile, own].iter().all(|of| of.columns[column].sinks == 1.0);
            Point {
                across_m: old.across_m.lerp(new.across_m, at.arrival),
                height_m: if is_floor { height_m.min(-floor_m) } else { height_m },
                ride: old.ride.lerp(new.ride, at.arrival),
                has_water: old.has_water || new.has_water,
                ..new
            }
        })
    }
}

/// A place in a lead-in.
#[derive(Clone, Copy)]
pub(super) struct Arriving {
    pub along_m: f64,
    /// See [`Course::arrival`].
    pub arrival: f32,
    /// The depth that the new stage needs.
    pub floor_m: f32,
}

/// Depths below the shelf are blended as their reciprocals, so that land rises from a deep sea as a
/// beach and not as a wall.
fn blend_heights(old_m: f32, new_m: f32, arrival: f32) -> f32 {
    const SHELF_M: f32 = -3.0;
    let squeezed = |m: f32| if m < SHELF_M { SHELF_M * (2.0 - SHELF_M / m) } else { m };
    let blend = squeezed(old_m).lerp(squeezed(new_m), arrival);
    if blend < SHELF_M { SHELF_M / (2.0 - blend / SHELF_M) } else { blend }
}
