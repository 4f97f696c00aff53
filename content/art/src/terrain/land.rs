//! The mesh of the banks and the bed.

use sockeye_draw::{Mesh, Rgba, Vertex};
use sockeye_stages::Dice;

use super::columns::MIDDLE;
use super::facets::Facets;
use super::profile::Profile;
use super::stitch::stitch;
use super::{Row, Terrain, cascade};
use crate::colour::{mix, rgba, shade};

/// The columns across one field.
const FIELD_COLUMNS: usize = 3;
/// At a waterfall, ground whose normal is less upright than this is bare rock.
const CRAG_NORMAL_Y: f32 = 0.8;
const GREY_ROCK: Rgba = Rgba::hex(0x6c6a6e);

impl Terrain<'_> {
    pub fn land(&self) -> Mesh {
        let mut facets = Facets::default();
        if !self.has_land() {
            return facets.mesh();
        }
        let starts: Vec<_> =
            self.rows.iter().map(|row| facets.add(row.ground.iter().copied())).collect();
        let mut dice = self.course.dice().fork(0xface).fork(self.index.0.into());
        let (fields, rock) = (dice.clone(), self.rock());
        for (step, pair) in self.rows.windows(2).enumerate() {
            for corners in stitch([&pair[0].points, &pair[1].points], || dice.below(2) == 0) {
                let indices = corners.map(|(row, at)| starts[step + row] + at);
                let points = corners.map(|(row, at)| &pair[row].points[at]);
                let [a, b] = [points[0].column, points[1].column];
                let column = if a.abs_diff(MIDDLE) > b.abs_diff(MIDDLE) { a } else { b };
                let cell = Cell { column, step, luck: dice.unit(), fields: &fields };
                let is_crag = points.iter().any(|point| point.is_crag)
                    && facets.normal(indices).y < CRAG_NORMAL_Y;
                let colour = match is_crag {
                    true => shade(rock, 0.8 + 0.35 * cell.luck),
                    false => self.colour(&cell, pair),
                };
                facets.triangle(indices, colour, 0);
            }
        }
        if let Some(fall) = self.fall() {
            self.draw_cascade(fall, &mut facets);
        }
        facets.mesh()
    }

    /// The most that [`Self::land`] can come to.
    pub(super) fn land_bytes(&self) -> usize {
        let strips = self.rows.windows(2);
        let triangles: usize = strips.map(|pair| pair[0].points.len() + pair[1].points.len()).sum();
        let ground = triangles * (size_of::<Vertex>() + size_of::<[u16; 3]>());
        usize::from(self.has_land()) * ground + self.fall().map_or(0, |_| cascade::MOST_BYTES)
    }

    /// The colour of a waterfall's rock, which takes after the shore's.
    pub(super) fn rock(&self) -> Rgba {
        let bank = self.course.stage().look.sides().into_iter().flatten().next();
        bank.map_or(GREY_ROCK, |bank| mix(rgba(bank.bands[0].colours[0]), GREY_ROCK, 0.35))
    }

    fn has_land(&self) -> bool {
        self.own.has_land || self.lead_in.as_ref().is_some_and(|old| old.profile.has_land)
    }

    /// The colour of a facet between the `rows`, which in a lead-in is of both stages.
    fn colour(&self, cell: &Cell, rows: &[Row]) -> Rgba {
        let (own, column) = (cell.colour(&self.own), cell.column);
        let Some(old) = self.lead_in.as_ref().map(|old| &old.profile) else { return own };
        let is_dry = self.own.columns[column].is_dry;
        if old.columns[column].is_dry == is_dry {
            return mix(cell.colour(old), own, rows[0].arrival.midpoint(rows[1].arrival));
        }
        // Where a bed becomes a bank, the colours change at the water's edge.
        let is_up = rows[0].points[column].height_m + rows[1].points[column].height_m > 0.0;
        if is_up == is_dry { own } else { cell.colour(old) }
    }
}

/// What one facet's colour goes by.
struct Cell<'dice> {
    /// Whichever of its columns is further from the middle.
    column: usize,
    /// Counts rows from the chunk's start.
    step: usize,
    /// From 0 to 1.
    luck: f32,
    /// The same for the whole chunk.
    fields: &'dice Dice,
}

impl Cell<'_> {
    fn colour(&self, profile: &Profile) -> Rgba {
        let column = &profile.columns[self.column];
        let count = column.colours.len();
        if column.fields {
            let field = self.fields.fork((self.column / FIELD_COLUMNS) as i64).below(count as u32);
            let furrow = if self.step.is_multiple_of(2) { 1.0 } else { 0.93 };
            shade(rgba(column.colours[field as usize]), furrow + 0.03 * self.luck)
        } else {
            let place = self.luck * count as f32;
            let pick = (place as usize).min(count - 1);
            shade(rgba(column.colours[pick]), 0.96 + 0.08 * (place - pick as f32))
        }
    }
}
