//! The shapes that the fish meets: solids, and water.

use arrayvec::ArrayVec;

use super::{Kind, Thing};

/// The widest that a sink's basin is.
const BASIN_M: f32 = 0.66;
const SLAB_M: f32 = 0.06;

/// The outline of a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A box.
    Box,
    /// The upright cylinder that is as wide as that box.
    Cylinder,
}

/// Something that nothing passes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// Its outline.
    pub form: Form,
    /// Its middle.
    pub centre: [f32; 3],
    /// Half its size.
    pub half: [f32; 3],
}

impl Solid {
    pub(super) fn between(low: [f32; 3], high: [f32; 3]) -> Self {
        Self {
            form: Form::Box,
            centre: std::array::from_fn(|axis| (low[axis] + high[axis]) / 2.0),
            half: std::array::from_fn(|axis| (high[axis] - low[axis]).max(0.004) / 2.0),
        }
    }
}

/// A body of water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    /// The middle of its surface.
    pub surface: [f32; 3],
    /// Half its width, and half its length.
    pub half: [f32; 2],
    /// From its surface to its bottom.
    pub depth_m: f32,
    /// Whether it can be swum in, and not only jumped from.
    pub is_large: bool,
}

impl Pool {
    /// How far under the rim the surface is.
    pub const FREEBOARD_M: f32 = 0.08;
    /// The thickness of a tank's walls.
    pub const WALL_M: f32 = 0.07;
    /// A tank has a false bottom, no further than this under its rim.
    pub const DEEPEST_M: f32 = 0.7;

    /// Half the width and the length of the basin in a sink that has these.
    pub fn basin_half(sides_m: [f32; 2]) -> [f32; 2] {
        sides_m.map(|side_m| (0.8 * side_m).min(BASIN_M) / 2.0)
    }

    /// Whether `point` is over or under it, or within `margin_m` of that.
    pub fn spans(&self, point: [f32; 3], margin_m: f32) -> bool {
        (point[0] - self.surface[0]).abs() < self.half[0] + margin_m
            && (point[2] - self.surface[2]).abs() < self.half[1] + margin_m
    }
}

impl Thing {
    /// Its solids, from the middle of its foot and before it is turned. Small water is solid up to
    /// its rim: the fish lies on top, and is only drawn inside.
    pub fn solids(&self) -> ArrayVec<Solid, 6> {
        let [width, y, length] = self.size();
        let (x, z) = (width / 2.0, length / 2.0);
        let layer = |bottom, top| Solid::between([-x, bottom, -z], [x, top, z]);
        let legged = |top: f32, slab: f32| {
            let leg = move |(right, near): (f32, f32)| {
                let [x, z] = [right * (x - SLAB_M), near * (z - SLAB_M)];
                Solid::between([x - 0.025, 0.0, z - 0.025], [x + 0.025, top - slab, z + 0.025])
            };
            let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
            std::iter::once(layer(top - slab, top)).chain(corners.map(leg))
        };
        use Kind::*;
        match self.kind {
            Sign | Arrow | Sea => ArrayVec::new(),
            Table => legged(y, SLAB_M).collect(),
            Belt => legged(y, 3.0 * SLAB_M).collect(),
            Chair => {
                let back = Solid::between([-x, 0.53 * y, z - 0.04], [x, y, z]);
                legged(0.53 * y, SLAB_M).chain([back]).collect()
            }
            Tank => {
                let (wall, bottom) = (Pool::WALL_M, (y - Pool::DEEPEST_M).max(0.0));
                ArrayVec::from_iter([
                    layer(0.0, bottom),
                    Solid::between([-x, bottom, -z], [wall - x, y, z]),
                    Solid::between([x - wall, bottom, -z], [x, y, z]),
                    Solid::between([-x, bottom, -z], [x, y, wall - z]),
                    Solid::between([-x, bottom, z - wall], [x, y, z]),
                ])
            }
            Vat | Drum | Cone | Tin | Bottle | Mug | Plates | Bucket | Pot => {
                ArrayVec::from_iter([Solid { form: Form::Cylinder, ..layer(0.0, y) }])
            }
            _ => ArrayVec::from_iter([layer(0.0, y)]),
        }
    }

    /// The water that it holds, from its room's origin.
    pub fn pool(&self) -> Option<Pool> {
        let ([x, y, z], [width, height, length]) = (self.at_m.get(), self.size());
        let half = match self.kind {
            Kind::Sink => Pool::basin_half([width, length]),
            Kind::Tank => [width, length].map(|side| side / 2.0 - Pool::WALL_M),
            Kind::Sea => [width / 2.0, length / 2.0],
            Kind::Bucket | Kind::Pot => [width / 2.0; 2],
            _ => return None,
        };
        Some(Pool {
            surface: [x, y + height - Pool::FREEBOARD_M, z],
            half,
            depth_m: height.min(Pool::DEEPEST_M) - Pool::FREEBOARD_M,
            is_large: matches!(self.kind, Kind::Tank | Kind::Sea),
        })
    }
}
