//! The ground of one chunk, as rows across the valley that land and water share.
//!
//! A row depends only on the course and how far along it is, so chunks of any detail meet vertex
//! for vertex. Away from a fork every row has the same columns, which lets a lead-in blend one
//! stage's cross-section into another's.

mod branches;
mod cascade;
mod columns;
mod facets;
mod fairway;
mod gorge;
mod land;
mod lead_in;
mod profile;
mod relief;
mod section;
mod stitch;
mod water;

pub(crate) use fairway::{Fairway, branch_m};
use glam::{FloatExt, IVec3, Vec3};
use lead_in::{Arriving, LeadIn};
use profile::Profile;
use relief::Relief;
use section::Point;
use sockeye_stages::{CHUNK_M, ChunkIndex, Course, Edges, Way};

use crate::Detail;

/// The step of the grid that all chunks round their vertices to. It lets them reach 1024 m, and
/// four branches with their banks need 700.
const UNIT_M: f32 = 1.0 / 32.0;
/// A fine chunk has the first of these numbers of rows of cells that keeps it within `MOST_BYTES`.
const FINE_ROWS: [usize; 5] = [8, 6, 4, 3, 2];
const COARSE_ROWS: usize = 2;
/// A chunk is uploaded in one frame.
const MOST_BYTES: usize = 51_000;

/// One cross-section, in its place.
struct Row {
    /// Of the chunk's length.
    share: f32,
    /// See [`Course::arrival`].
    arrival: f32,
    /// From left to right.
    points: Vec<Point>,
    /// Where each point is, in [`UNIT_M`] from the chunk's origin.
    ground: Vec<IVec3>,
    /// The water's level, likewise.
    level: i32,
    /// Of each body of water, from the left. Open water has notional ones.
    shores: Vec<Edges>,
}

pub(crate) struct Terrain<'course> {
    pub course: &'course Course,
    pub index: ChunkIndex,
    lead_in: Option<LeadIn<'course>>,
    own: Profile<'course>,
    rows: Vec<Row>,
}

impl<'course> Terrain<'course> {
    pub fn new(course: &'course Course, index: ChunkIndex, detail: Detail) -> Self {
        let lead_in = (index.0 < 0).then(|| LeadIn::of(course));
        let own = Profile::of(course.stage(), course.direction());
        let mut terrain = Self { course, index, lead_in, own, rows: Vec::new() };
        let relief = Relief::new(course, index);
        for &count in if detail == Detail::Fine { &FINE_ROWS[..] } else { &[COARSE_ROWS] } {
            let places = gorge::row_places(course, index, count);
            terrain.rows = places.into_iter().map(|at_m| terrain.row(&relief, at_m)).collect();
            if terrain.land_bytes() + terrain.water_bytes() <= MOST_BYTES {
                break;
            }
        }
        terrain
    }

    fn row(&self, relief: &Relief, along_m: f64) -> Row {
        let share = ((along_m - self.index.start_m()) / CHUNK_M) as f32;
        // The first row belongs to the chunk before, which may be one that all ways share.
        let owner = ChunkIndex(self.index.0 - i32::from(share == 0.0));
        let course = &self.course.on_way(self.course.chunk_way(owner));
        let (lie, fairway) = (relief.row(share), Fairway::at(course, along_m));
        let arrival = course.arrival(along_m) as f32;
        let mut plain = self.own.section(&lie, fairway.floor_m);
        if let Some(lead_in) = self.lead_in.as_ref().filter(|_| arrival < 1.0) {
            let at = Arriving { along_m, arrival, floor_m: fairway.floor_m };
            plain = lead_in.blend(&self.own, &plain, &lie, at);
        }
        let (mut points, mut shores) = branches::spread(&plain, &fairway, self.own.is_enclosed());
        gorge::raise_walls(&mut points, &self.own, course, along_m);

        let (place, on_grid) = (cross_line(course, along_m), self.grid());
        let ground = points.iter().map(|at| on_grid(place(at.across_m, at.height_m))).collect();
        let shift_m =
            branch_m(course, course.way(), along_m) - branch_m(course, self.course.way(), along_m);
        points.iter_mut().for_each(|point| point.across_m += shift_m);
        for shore in &mut shores {
            *shore = Edges { left_m: shore.left_m + shift_m, right_m: shore.right_m + shift_m };
        }
        Row { share, arrival, points, ground, level: on_grid(place(0.0, 0.0)).y, shores }
    }

    /// Turns points of the course into steps of the grid from the chunk's origin.
    fn grid(&self) -> impl Fn([f64; 3]) -> IVec3 + use<> {
        // Rounding comes before the origin is taken off, and halves always go up, so that the same
        // point comes out the same from any chunk. The bias makes the cast round down.
        const BIAS: f64 = (1_u64 << 32) as f64;
        let steps = |metres: f64| (metres / f64::from(UNIT_M) + (BIAS + 0.5)) as i64;
        let origin = self.course.chunk_origin(self.index).map(steps);
        move |point| {
            IVec3::from_array(std::array::from_fn(|axis| {
                (steps(point[axis]) - origin[axis]) as i32
            }))
        }
    }

    /// The rows on each side of a `share` of the chunk's length, and how far it is between them.
    fn rows_at(&self, share: f32) -> ([&Row; 2], f32) {
        let far = self.rows.partition_point(|row| row.share <= share).clamp(1, self.rows.len() - 1);
        let [near, far] = [&self.rows[far - 1], &self.rows[far]];
        ([near, far], (share - near.share) / (far.share - near.share))
    }

    /// The shores of each body of water, from the left. Open water has notional ones.
    pub fn shores(&self, share: f32) -> Vec<Edges> {
        let ([near, far], between) = self.rows_at(share);
        if near.shores.len() != far.shores.len() {
            return if between < 0.5 { near } else { far }.shores.clone();
        }
        let blend = |(near, far): (&Edges, &Edges)| Edges {
            left_m: near.left_m.lerp(far.left_m, between),
            right_m: near.right_m.lerp(far.right_m, between),
        };
        near.shores.iter().zip(&far.shores).map(blend).collect()
    }

    /// The point on the water's level at a place, from the chunk's origin, and the ground's height
    /// over it.
    pub fn site(&self, share: f32, across_m: f32) -> (Vec3, f32) {
        let (rows, between) = self.rows_at(share);
        let [near, far] = rows.map(|row| {
            let (right, part) = section::locate(&row.points, across_m);
            let point = row.ground[right - 1].as_vec3().lerp(row.ground[right].as_vec3(), part);
            let height_m = row.points[right - 1].height_m.lerp(row.points[right].height_m, part);
            (point.with_y(row.level as f32) * UNIT_M, height_m)
        });
        (near.0.lerp(far.0, between), near.1.lerp(far.1, between))
    }
}

/// Like [`Course::section`], but square to way 0, so that every way has the same rows where they
/// part.
fn cross_line(course: &Course, along_m: f64) -> impl Fn(f32, f32) -> [f64; 3] + use<> {
    let trunk = course.on_way(Way(0));
    let (section, aside_m) =
        (trunk.section(along_m), course.centre(along_m)[0] - trunk.centre(along_m)[0]);
    move |across_m, height_m| {
        let [x, y, z] = section(across_m, height_m);
        [x + aside_m, y, z]
    }
}

fn packed(point: IVec3) -> [i16; 3] {
    point.to_array().map(|part| i16::try_from(part).expect("the look's ranges keep land in reach"))
}
