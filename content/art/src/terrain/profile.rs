//! A stage's cross-section.

use glam::FloatExt;
use sockeye_stages::look::{Band, Bank, Colour};
use sockeye_stages::{Direction, Stage};

use super::columns::{COLUMNS, EDGE, MIDDLE, SHORE};
use super::fairway::{DEEP_FLOOR_M, SLACK_M};
use super::relief::Lie;
use super::section::{Point, Section};

/// How far the last column is from the course's edge: past the longest view.
const REACH_M: f32 = 260.0;
/// Land is kept this far over the water, whatever its relief.
pub(super) const DRY_M: f32 = 0.15;

/// The ground at one column, and from there to the column inside it.
#[derive(Clone, Copy)]
pub(super) struct Column<'stage> {
    pub out_m: f32,
    height_m: f32,
    relief_m: f32,
    /// How far a bay moves it out.
    bay_m: f32,
    /// How much of the way it goes down with the bed: 1 on the floor and 0 from the shore up.
    pub sinks: f32,
    pub is_dry: bool,
    pub colours: &'stage [Colour],
    pub fields: bool,
}

pub(super) struct Profile<'stage> {
    /// From the swimmer's left to right.
    pub columns: [Column<'stage>; COLUMNS],
    /// Whether any land shows.
    pub has_land: bool,
    /// The depth of the look's bed where it is highest.
    depth_m: f32,
}

impl<'stage> Profile<'stage> {
    pub fn of(stage: &'stage Stage, direction: Direction) -> Self {
        let mut sides = stage.look.sides();
        if direction == Direction::Down {
            sides.reverse();
        }
        let [left, right] = sides.map(|bank| side(stage, bank));
        let columns = std::array::from_fn(|column| match column.checked_sub(MIDDLE) {
            Some(out) => right[out],
            None => left[MIDDLE - column],
        });
        let has_land = stage.look.bed.is_some()
            || sides.iter().any(Option::is_some)
            || stage.course.fall_every_m.is_some();
        let depth_m = stage.look.bed.as_ref().map_or(DEEP_FLOOR_M, |bed| bed.depth_m.get());
        Self { columns, has_land, depth_m }
    }

    /// Whether there is land on both sides.
    pub fn is_enclosed(&self) -> bool {
        self.columns[0].is_dry && self.columns[COLUMNS - 1].is_dry
    }

    /// The cross-section round one channel where the land has this `lie`, with its bed at least
    /// `floor_m` down.
    pub fn section(&self, lie: &Lie, floor_m: f32) -> Section {
        let dredged_m = (floor_m - self.depth_m).max(0.0);
        std::array::from_fn(|index| {
            let column = &self.columns[index];
            let (side, bay) = if index < MIDDLE { (-1.0, lie.bays[0]) } else { (1.0, lie.bays[1]) };
            let height_m =
                column.height_m + column.relief_m * lie.hills[index] - column.sinks * dredged_m;
            Point {
                key: None,
                column: index,
                across_m: side * (column.out_m + column.bay_m * bay),
                height_m: if column.is_dry { height_m.max(DRY_M) } else { height_m },
                ride: f32::from(!column.is_dry),
                // The second dry column is far enough up the bank to hide the water's edge.
                has_water: !column.is_dry || index.abs_diff(MIDDLE) <= SHORE + 2,
                is_crag: false,
            }
        })
    }
}

/// The columns from the middle outward.
fn side<'stage>(stage: &'stage Stage, bank: Option<&'stage Bank>) -> [Column<'stage>; MIDDLE + 1] {
    let half_width_m = stage.course.width_m.get() / 2.0 + SLACK_M;
    let (depth_m, relief_m, colours) = match &stage.look.bed {
        Some(bed) => (bed.depth_m.get(), bed.relief_m.get() / 2.0, &bed.colours[..]),
        None => (DEEP_FLOOR_M, 0.0, std::slice::from_ref(&stage.look.water.deep)),
    };
    let height_m = -depth_m - relief_m;
    let bed = Column {
        out_m: 0.0,
        height_m,
        relief_m,
        bay_m: 0.0,
        sinks: 1.0,
        is_dry: false,
        colours,
        fields: false,
    };
    let mut columns = std::array::from_fn(|index| {
        let out_m = if index <= EDGE {
            // Closer together in the middle, where the swell is seen from nearest.
            let share = index as f32 / EDGE as f32;
            half_width_m * share * (0.7 + 0.3 * share)
        } else {
            let share = (index - EDGE) as f32 / (MIDDLE - EDGE) as f32;
            half_width_m + REACH_M * share * (0.6 + 0.4 * share)
        };
        Column { out_m, ..bed }
    });
    if let Some(bank) = bank {
        let (setback_m, bay_m) = (bank.setback_m.get(), bank.bays_m.get());
        let shore_m = half_width_m + setback_m;
        columns[EDGE + 1] = Column {
            out_m: shore_m - 0.45 * setback_m,
            height_m: 0.4 * height_m,
            relief_m: 0.4 * relief_m,
            bay_m: 0.5 * bay_m,
            sinks: 0.4,
            ..bed
        };
        columns[SHORE] =
            Column { out_m: shore_m, height_m: -0.1, relief_m: 0.0, bay_m, sinks: 0.0, ..bed };
        lay_bands(&mut columns[SHORE..], &bank.bands, half_width_m + REACH_M);
    }
    columns
}

/// Shares out the columns after the first, which is the shore, among the bands.
fn lay_bands<'stage>(columns: &mut [Column<'stage>], bands: &'stage [Band], end_m: f32) {
    let shore = columns[0];
    let room_m = end_m - shore.out_m;
    // Columns are spread evenly in this measure, so they are closest by the water.
    let nearness = |out_m: f32| (out_m / room_m).sqrt();
    let last = columns.len() - 1;
    let (mut inner, mut inner_m) = (0, 0.0_f32);
    // The last band is laid twice, the second time to the end of the world.
    for (index, band) in bands.iter().chain(bands.last()).enumerate() {
        let to_come = bands.len() - index;
        let width_m = if to_come == 0 { room_m } else { band.width_m.get().max(0.05) };
        let outer_m = (inner_m + width_m).min(room_m - to_come as f32);
        let outer = ((nearness(outer_m) * last as f32) as usize).clamp(inner + 1, last - to_come);
        let from = columns[inner];
        for (step, column) in columns[inner + 1..=outer].iter_mut().enumerate() {
            let even = (step + 1) as f32 / (outer - inner) as f32;
            let out_m = room_m * nearness(inner_m).lerp(nearness(outer_m), even).powi(2);
            let share = (out_m - inner_m) / (outer_m - inner_m);
            *column = Column {
                out_m: shore.out_m + out_m,
                height_m: from.height_m.lerp(band.height_m.get(), share),
                relief_m: from.relief_m.lerp(band.relief_m.get(), share),
                bay_m: shore.bay_m * (1.0 - out_m / room_m),
                sinks: 0.0,
                is_dry: true,
                colours: &band.colours,
                fields: band.fields,
            };
        }
        (inner, inner_m) = (outer, outer_m);
    }
}
