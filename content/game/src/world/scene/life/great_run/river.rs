//! The river through the window, sampled once a frame so that no fish has to ask the course.

use arrayvec::ArrayVec;
use glam::{DVec3, FloatExt, Vec4, vec4};
use sockeye_flock::{Vec3x4, saturate, transposed};
use sockeye_stages::{Fall, smoothstep};

use super::super::Surroundings;

/// The window starts behind the camera.
pub(super) const BEHIND_M: f32 = 14.0;
/// In wider water they keep within this of the middle.
pub(super) const WIDEST_M: f32 = 22.0;
const STATION_M: f32 = 8.0;
const MOST_STATIONS: usize = 24;
/// They keep this far off a bank.
const BANK_M: f32 = 0.6;
/// Half the length of the longest leap of a fall.
pub(super) const LEAP_M: f32 = 9.0;

/// The river at four places along it.
pub(super) struct Sections {
    /// In the frame, as if there were no falls in the window.
    pub(super) middle: Vec3x4,
    /// 1 where fish swim, and 0 at a fork or under a ceiling.
    pub(super) open: Vec4,
    /// The X and Z of a unit vector across it.
    pub(super) right: [Vec4; 2],
    /// The left bank and the right.
    pub(super) banks_m: [Vec4; 2],
}

pub(super) struct River {
    pub(super) ahead_m: f32,
    /// How far ahead the first station is. They stay in their places on the course.
    first_m: f32,
    /// The middle and how open it is; then the right and the banks.
    stations: ArrayVec<[Vec4; 2], MOST_STATIONS>,
    /// How far ahead the middle of each fall's face is, and its step.
    pub(super) falls: ArrayVec<(f32, f32), 8>,
}

impl River {
    pub(super) fn survey(around: &Surroundings, ahead_m: f32, spread_m: f32) -> Self {
        let salmon_m = around.salmon.spot.along_m;
        let first_m =
            -BEHIND_M - (salmon_m - f64::from(BEHIND_M)).rem_euclid(STATION_M.into()) as f32;
        let mut river =
            Self { ahead_m, first_m, stations: ArrayVec::new(), falls: ArrayVec::new() };
        for placed in around.run.placed() {
            let (course, own_m) = (placed.segment.course(), salmon_m - placed.start_m);
            let next = |fall: &Fall| course.fall_ahead(fall.along_m + 2.0 * Fall::FACE_M);
            let first = course.fall_ahead(own_m + f64::from(first_m - LEAP_M));
            let falls = std::iter::successors(first, next)
                .map(|fall| ((fall.along_m + Fall::FACE_M / 2.0 - own_m) as f32, fall.step_m))
                .take_while(|fall| fall.0 < ahead_m + LEAP_M);
            river.falls.extend(falls.take(river.falls.remaining_capacity()));
        }
        for index in 0..((ahead_m - first_m) / STATION_M) as usize + 2 {
            river.stations.push(river.station(
                around,
                first_m + STATION_M * index as f32,
                spread_m,
            ));
        }
        river
    }

    fn station(&self, around: &Surroundings, ahead_m: f32, spread_m: f32) -> [Vec4; 2] {
        let (placed, along_m) = around.run.locate(around.spot(ahead_m, 0.0, 0.0).along_m);
        let course = placed.segment.course();
        let mut middle = around.view.local(placed.offset + DVec3::from(course.centre(along_m)));
        for &(fall_m, step_m) in &self.falls {
            middle.y -= step_m * ((ahead_m - fall_m) / Fall::FACE_M as f32 + 0.5).clamp(0.0, 1.0);
        }
        // Dividers stand in a fork, and just past it nobody knows yet which water is the player's.
        let clear = course.fork().map_or(1.0, |fork| {
            let from_sea_m = course.from_sea_m(along_m);
            smoothstep(8.0, 30.0, (fork.start_m - from_sea_m).max(from_sea_m - fork.end_m - 60.0))
        });
        let open = clear as f32 * (1.0 + course.ceiling_m(along_m)).max(0.0);
        let ([x, z], edges) = (course.right(along_m), course.edges_m(along_m, 0.0));
        let setbacks = course.stage().look.sides().map(|bank| bank.map(|it| it.setback_m.get()));
        let room_m = 0.55 * setbacks.into_iter().flatten().fold(2.0 * spread_m, f32::min);
        // The shore is elsewhere on the way in, and where the river divides.
        let undivided = course
            .fork()
            .map_or(1.0, |fork| smoothstep(0.0, 80.0, fork.distance_m(course.from_sea_m(along_m))));
        let out_m =
            room_m.min(spread_m) * (undivided * smoothstep(0.0, 80.0, along_m)) as f32 - BANK_M;
        let [left_m, right_m] = [edges.left_m - out_m, edges.right_m + out_m]
            .map(|bank_m| bank_m.clamp(-WIDEST_M, WIDEST_M));
        [middle.extend(open), vec4(x as f32, z as f32, left_m, right_m)]
    }

    #[inline]
    fn between_stations(&self, ahead_m: f32, part: usize) -> Vec4 {
        let at = (ahead_m - self.first_m) / STATION_M;
        let index = (at as usize).min(self.stations.len() - 2);
        let (near, far) = (self.stations[index][part], self.stations[index + 1][part]);
        near + (far - near) * (at - index as f32)
    }

    /// One part of the stations at four places, with a place in each lane.
    #[inline]
    fn sample(&self, ahead_m: Vec4, part: usize) -> [Vec4; 4] {
        let at = |ahead_m| self.between_stations(ahead_m, part);
        transposed(at(ahead_m.x), at(ahead_m.y), at(ahead_m.z), at(ahead_m.w))
    }

    pub(super) fn sections(&self, ahead_m: Vec4) -> Sections {
        let [x, y, z, open] = self.sample(ahead_m, 0);
        let [right @ .., left_m, right_m] = self.sample(ahead_m, 1);
        Sections {
            middle: Vec3x4 { x, y, z },
            open: saturate(open),
            right,
            banks_m: [left_m, right_m],
        }
    }

    /// The left bank and the right.
    pub(super) fn banks_m(&self, ahead_m: f32) -> [f32; 2] {
        let across = self.between_stations(ahead_m, 1);
        [across.z, across.w]
    }

    /// Where across the river the fish with `tag` would rather be.
    pub(super) fn home_m(&self, tag: f32, ahead_m: f32) -> f32 {
        let [left_m, right_m] = self.banks_m(ahead_m);
        left_m.lerp(right_m, tag)
    }
}
