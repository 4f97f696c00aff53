//! Tells from its shape which way a creature was modelled, where that is not along Z.

use std::fmt;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use sockeye_model::{Triangle, bounds, corners};

/// Cells along each side of its box. The number is odd, so that a fin lies inside the middle one.
const CELLS: usize = 9;
/// About the most places at which its skin is weighed.
const MOST_PLACES: f32 = 1e6;
/// A body this many times as long one way as another lies that way.
const LONGER: f32 = 1.2;
/// No swimmer is over this many times as wide as it is long.
const WIDEST: f32 = 2.0;
/// Standing up is rarer, and is the true shape of some.
const TALLER: f32 = 1.5;
/// Under this share of its skin lacks a mirror image if its two sides match,
const MATCHING: f32 = 0.15;
/// and over this share, and three times as much, if its two ends plainly do not.
const UNMATCHED: f32 = 0.2;

/// How a creature lies in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// As glTF has it.
    AlongZ,
    HeadAtPlusX,
    HeadAtMinusX,
    /// A sea horse is meant to be, so it is left alone.
    Upright,
}

/// How a creature's skin is spread through its box.
struct Shape {
    /// The area in each cell.
    areas: [[[f32; CELLS]; CELLS]; CELLS],
    /// For each slice across X, the box in Y and Z that holds it.
    sections: [[Vec2; 2]; CELLS],
}

impl Heading {
    /// That of `triangles`, which stand in for a creature of the size `built_in`.
    pub fn of(triangles: &[Triangle], built_in: Vec3) -> Self {
        let [low, high] = bounds(corners(triangles));
        let (size, is_long) = (high - low, built_in.z > LONGER * built_in.x.max(built_in.y));
        if is_long && size.y > TALLER * size.x.max(size.z) {
            return Self::Upright;
        }
        if WIDEST * size.x < size.z {
            return Self::AlongZ;
        }
        // An animal's left matches its right, and its front does not match its back. That tells a
        // ray, which is wider than it is long, from a fish that lies across.
        let shape = Shape::of(triangles, low, size);
        let across_x = shape.mismatch(|[x, y, z]| [CELLS - 1 - x, y, z]);
        let across_z = shape.mismatch(|[x, y, z]| [x, y, CELLS - 1 - z]);
        let is_mirror =
            |this: f32, other: f32| this < MATCHING && other > UNMATCHED.max(3.0 * this);
        let lies_along_x = is_mirror(across_z, across_x)
            || (is_long && size.x > LONGER * size.z && !is_mirror(across_x, across_z));
        match (lies_along_x, shape.bulk_along_x() < 0.0) {
            (false, _) => Self::AlongZ,
            (true, false) => Self::HeadAtPlusX,
            (true, true) => Self::HeadAtMinusX,
        }
    }

    /// Where a point goes when the creature is turned to face +Z.
    pub fn turned(self, point: Vec3) -> Vec3 {
        match self {
            Self::AlongZ | Self::Upright => point,
            Self::HeadAtPlusX => vec3(-point.z, point.y, point.x),
            Self::HeadAtMinusX => vec3(point.z, point.y, -point.x),
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let head = match self {
            Self::AlongZ => return write!(out, "it lies along Z"),
            Self::Upright => return write!(out, "it is far taller than it is long, and swims so"),
            Self::HeadAtPlusX => "+X",
            Self::HeadAtMinusX => "-X",
        };
        write!(
            out,
            "it lies along X, so it is turned, with its thicker end, at {head}, as its head"
        )
    }
}

impl Shape {
    fn of(triangles: &[Triangle], low: Vec3, size: Vec3) -> Self {
        let mut shape =
            Self { areas: Default::default(), sections: [[Vec2::MAX, Vec2::MIN]; CELLS] };
        let most_along = (2.0 * MOST_PLACES / triangles.len() as f32).sqrt();
        let size = size.max(Vec3::splat(f32::MIN_POSITIVE));
        for triangle in triangles {
            let corners = triangle.corners.map(|corner| (corner - low) / size * CELLS as f32);
            let in_cells = Triangle { corners, ..*triangle };
            let places =
                in_cells.samples((8.0 * in_cells.longest_edge()).min(most_along) as u16 + 1);
            let area = triangle.area() / places.clone().count() as f32;
            for place in places {
                let [x, y, z] = place.to_array().map(|part| (part as usize).min(CELLS - 1));
                shape.areas[x][y][z] += area;
                let [least, most] = shape.sections[x];
                shape.sections[x] = [least.min(place.yz()), most.max(place.yz())];
            }
        }
        shape
    }

    /// The share of its skin that has no match in the `mirror`.
    fn mismatch(&self, mirror: impl Fn([usize; 3]) -> [usize; 3]) -> f32 {
        let cells =
            (0..CELLS.pow(3)).map(|at| [at / CELLS / CELLS, at / CELLS % CELLS, at % CELLS]);
        let area = |[x, y, z]: [usize; 3]| self.areas[x][y][z];
        let unmatched = cells.clone().map(|cell| (area(cell) - area(mirror(cell))).max(0.0));
        unmatched.sum::<f32>() / cells.map(area).sum::<f32>()
    }

    /// Above zero if it is thicker toward +X. A tail is thin, however far its fin spreads.
    fn bulk_along_x(&self) -> f32 {
        let moment = |(slice, &[least, most]): (usize, &[Vec2; 2])| {
            (slice as f32 - (CELLS / 2) as f32) * (most - least).max(Vec2::ZERO).element_product()
        };
        self.sections.iter().enumerate().map(moment).sum()
    }
}
