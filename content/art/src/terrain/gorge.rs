//! The land at a waterfall: rows at its top and its foot, and walls of rock round its pool.

use glam::FloatExt;
use sockeye_stages::{CHUNK_M, ChunkIndex, Course, Dice, Fall};

use super::columns::{MIDDLE, SHORE};
use super::profile::Profile;
use super::section::Point;

/// The furthest that the high ground reaches on past a fall. Falls are over twice this apart.
const LONGEST_WALL_M: f32 = 55.0;
/// It reaches on by this much for each metre of the fall's height and each metre from the shore.
const REACH: f32 = 0.09;
/// Beside the water the step is a sheer ledge, out to this divided by its height.
const LEDGE_M2: f32 = 50.0;
/// An ordinary row gives way to a fall's that is nearer than this.
const CROWDED_M: f64 = 1.5;
/// The edge of a chunk serves as a fall's row if it is nearer than this.
const SAME_ROW_M: f64 = 0.04;

/// How far along each row of a chunk is, if it has `count` rows of cells apart from a fall's.
pub(super) fn row_places(course: &Course, index: ChunkIndex, count: usize) -> Vec<f64> {
    let (start_m, end_m) = (index.start_m(), index.start_m() + CHUNK_M);
    let face = course.fall_ahead(start_m).map(|fall| [fall.along_m, fall.along_m + Fall::FACE_M]);
    let face = face.into_iter().flatten();
    let even = (1..count).map(|row| start_m + CHUNK_M * row as f64 / count as f64);
    let mut places: Vec<_> = even
        .filter(|at_m| face.clone().all(|face_m| (at_m - face_m).abs() > CROWDED_M))
        .chain(
            face.clone().filter(|at_m| (start_m + SAME_ROW_M..end_m - SAME_ROW_M).contains(at_m)),
        )
        .chain([start_m, end_m])
        .collect();
    places.sort_by(f64::total_cmp);
    places
}

/// How far along the top of `fall` is, and which way its pool lies: -1 behind and 1 ahead.
pub(super) fn brink(fall: Fall) -> (f64, f64) {
    if fall.step_m > 0.0 { (fall.along_m + Fall::FACE_M, -1.0) } else { (fall.along_m, 1.0) }
}

/// Keeps the banks high beside a fall's pool, the longer the further they are from the water, so
/// that the step in the land is a horseshoe and not a line across the valley.
pub(super) fn raise_walls(points: &mut [Point], profile: &Profile, course: &Course, along_m: f64) {
    let Some(fall) = course.fall_ahead(along_m - f64::from(LONGEST_WALL_M)) else { return };
    let ((brink_m, toward_pool), face_m) = (brink(fall), Fall::FACE_M as f32);
    let past_m = ((along_m - brink_m) * toward_pool) as f32;
    if !(-0.05..LONGEST_WALL_M).contains(&past_m) {
        return;
    }
    let (height_m, jags) = (fall.step_m.abs(), Dice::new("gorge").fork(fall.along_m as i64));
    let fallen = |over_m: f32| (past_m / over_m).clamp(0.0, 1.0);
    for point in points {
        let shore = if point.column < MIDDLE { MIDDLE - SHORE } else { MIDDLE + SHORE };
        let inland_m = profile.columns[point.column].out_m - profile.columns[shore].out_m;
        let reach_m = REACH * (height_m * inland_m - LEDGE_M2);
        let mut wall_m = face_m;
        if point.height_m > 0.0 && reach_m > 0.0 {
            let jag = jags.fork(point.column as i64).between(0.6, 1.0);
            wall_m = face_m.lerp((face_m + reach_m).min(LONGEST_WALL_M), jag);
            point.height_m += height_m * (fallen(face_m) - fallen(wall_m).powi(2));
        }
        point.is_crag = past_m < wall_m + 0.05;
    }
}
