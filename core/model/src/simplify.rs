//! Fewer triangles, by merging the vertices that share a cell of a grid.

use std::collections::{HashMap, HashSet};

use glam::{DVec3, Vec3};

use crate::topology::parts;
use crate::triangle::{Triangle, bounds, corners};

/// Cells along each side of a model's box. Two is the least that leaves it any shape.
const COARSEST: u8 = 2;
const FINEST: u8 = 128;
/// More would stretch what is left of a model out of shape.
const MOST_GROWTH: f32 = 1.25;
/// One in this many triangles may go to the parts that the grid would lose.
const FOR_THIN_PARTS: usize = 4;
/// Each of those may have this many: a box, seen from both sides.
const LEAST_FOR_A_PART: usize = 24;

/// The cells have the box's proportions, so that a pole or a plank keeps its thickness.
#[derive(Clone, Copy)]
struct Grid {
    bounds: [Vec3; 2],
    cells: u8,
}

type Cell = [u8; 3];

/// How many triangles these draw as.
pub(crate) fn drawn(triangles: &[Triangle]) -> usize {
    triangles.iter().map(|it| 1 + usize::from(it.is_two_sided)).sum()
}

/// On the finest grid that draws as `most` triangles or fewer. A trunk, a mast or an eye would fall
/// within one line of cells and vanish, so each such part gets a grid of its own.
pub(crate) fn simplified(triangles: &[Triangle], most: usize) -> Vec<Triangle> {
    let (parts, mut room) = (parts(triangles.iter().copied()), most / FOR_THIN_PARTS);
    let (grid, mut body) = finest(triangles, most, FINEST);
    let mut thin = largest(grid.lost(&parts), room);
    if drawn(&body) + drawn(&thin) > most {
        let coarser;
        (coarser, body) = finest(triangles, most - drawn(&thin), grid.cells);
        room = room.min(most.saturating_sub(drawn(&body)));
        thin = largest(coarser.lost(&parts), room);
    }
    [body, thin].concat()
}

/// The finest grid, of up to `most_cells` a side, that leaves `most` triangles or fewer.
fn finest(triangles: &[Triangle], most: usize, most_cells: u8) -> (Grid, Vec<Triangle>) {
    let mut grid = Grid { bounds: bounds(corners(triangles)), cells: COARSEST };
    let (mut best, mut too_fine) = (grid.merged(triangles), most_cells + 1);
    while too_fine - grid.cells > 1 {
        let finer = Grid { cells: grid.cells.midpoint(too_fine), ..grid };
        match finer.merged(triangles) {
            fewer if drawn(&fewer) <= most => (grid, best) = (finer, fewer),
            _ => too_fine = finer.cells,
        }
    }
    (grid, best)
}

/// As many of `parts` as fit in `most` triangles, which they share by area.
fn largest(parts: Vec<Vec<Triangle>>, most: usize) -> Vec<Triangle> {
    let with_area = |part: Vec<Triangle>| (part.iter().map(Triangle::area).sum::<f32>(), part);
    let mut parts = Vec::from_iter(parts.into_iter().map(with_area));
    parts.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let whole_area: f32 = parts.iter().map(|(area, _)| area).sum();
    let (mut kept, mut left) = (Vec::new(), most);
    for (area, part) in parts {
        let share = ((most as f32 * area / whole_area) as usize).max(LEAST_FOR_A_PART).min(left);
        let part = if drawn(&part) <= share { part } else { finest(&part, share, FINEST).1 };
        let Some(rest) = left.checked_sub(drawn(&part)) else { break };
        left = rest;
        kept.extend(part);
    }
    kept
}

impl Grid {
    fn cell(self, point: Vec3) -> Cell {
        let [low, high] = self.bounds;
        let place = (point - low) / (high - low) * f32::from(self.cells);
        // On an axis with no thickness the place is NaN, which casts to 0.
        place.to_array().map(|part| (part as u8).min(self.cells - 1))
    }

    /// The cells of a triangle's corners, if they differ, so that it is still a triangle.
    fn span(self, triangle: &Triangle) -> Option<[Cell; 3]> {
        let cells @ [a, b, c] = triangle.corners.map(|corner| self.cell(corner));
        (a != b && b != c && c != a).then_some(cells)
    }

    fn merged(self, triangles: &[Triangle]) -> Vec<Triangle> {
        let mut contents = HashMap::<_, (DVec3, f64, [Vec3; 2])>::new();
        for point in corners(triangles) {
            let (sum, count, [low, high]) =
                contents.entry(self.cell(point)).or_insert((DVec3::ZERO, 0.0, [point; 2]));
            (*sum, *count) = (*sum + point.as_dvec3(), *count + 1.0);
            (*low, *high) = (low.min(point), high.max(point));
        }
        let mut seen = HashSet::new();
        let mut kept: Vec<_> = (triangles.iter())
            .filter_map(|triangle| {
                let mut cells = self.span(triangle)?;
                let least = (0..3).min_by_key(|&corner| cells[corner])?;
                cells.rotate_left(least);
                let mean = |cell| (contents[&cell].0 / contents[&cell].1).as_vec3();
                seen.insert(cells).then(|| Triangle { corners: cells.map(mean), ..*triangle })
            })
            .collect();

        // Means lie inside the surface, so the model would shrink as it lost detail.
        let [low, high] = bounds(seen.iter().flatten().flat_map(|cell| contents[cell].2));
        let [kept_low, kept_high] = bounds(corners(&kept));
        let growth = ((high - low) / (kept_high - kept_low)).min(Vec3::splat(MOST_GROWTH));
        for corner in kept.iter_mut().flat_map(|triangle| &mut triangle.corners) {
            let middle = kept_low.midpoint(kept_high);
            *corner = (middle + (*corner - middle) * growth).clamp(low, high);
        }
        kept
    }

    /// Those of a model's `parts` of which merging leaves nothing, and the limbs of the rest that
    /// run through cells where it leaves nothing.
    fn lost(self, parts: &[Vec<Triangle>]) -> Vec<Vec<Triangle>> {
        let spans = parts.iter().flatten().filter_map(|triangle| self.span(triangle));
        let kept = HashSet::<Cell>::from_iter(spans.flatten());
        let is_stranded =
            |triangle: &Triangle| triangle.corners.iter().any(|&at| !kept.contains(&self.cell(at)));
        let fills_a_cell = |part: &[Triangle], cells: u8| {
            let ([low, high], [least, most]) = (self.bounds, bounds(corners(part)));
            ((most - least) * f32::from(cells)).cmpgt(high - low).any()
        };
        let mut lost = Vec::new();
        for part in parts {
            if part.iter().any(|triangle| self.span(triangle).is_some()) {
                let limbs = self::parts(part.iter().copied().filter(is_stranded));
                lost.extend(limbs.into_iter().filter(|limb| fills_a_cell(limb, self.cells)));
            } else if fills_a_cell(part, FINEST) {
                lost.push(part.clone());
            }
        }
        lost
    }
}
