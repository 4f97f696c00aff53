//! Keeps the drawn body out of what is solid. The rules allow only for one that is straight, on
//! still water, and where the last tick left it.

use arrayvec::ArrayVec;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use sockeye_rules::{Solid, Swim};
use sockeye_stages::{Piece, Rail, RailKind, Ramp, Spot};

use crate::world::scene::pieces;

/// The rules keep this much clear round a spot, and about 0.3 m more for the flesh round each point.
const COVERED_M: Vec3 = vec3(0.08, 0.08, 1.25);
/// No part of the body is further along than this from its spot, however it is held off.
const REACH_M: f64 = 8.0;
/// More than are ever within that.
const MOST_SOLIDS: usize = 32;
/// A ramp's slope runs on under the water for this far before its foot.
const TOE_M: f32 = 4.0;
/// Held off any further than this, it would be left on the near side of what the rules have taken it past.
const MOST_HELD_M: f32 = 1.0;
const STRIDE_M: f32 = 0.12;
const MOST_STRIDES: u8 = 30;
/// Back, to either side, up, down and on.
const WAYS: [Vec3; 6] = [Vec3::Z, Vec3::NEG_X, Vec3::X, Vec3::Y, Vec3::NEG_Y, Vec3::NEG_Z];

/// From nose to tail, of the largest body with its fins: how far back, its half width, its belly and its back.
const SECTIONS: [[f32; 4]; 9] = [
    [-1.12, 0.08, -0.2, 0.08],
    [-0.84, 0.17, -0.22, 0.24],
    [-0.56, 0.3, -0.24, 0.34],
    [-0.28, 0.62, -0.28, 0.54],
    [0.0, 0.3, -0.34, 0.68],
    [0.28, 0.2, -0.34, 0.62],
    [0.56, 0.1, -0.38, 0.24],
    [0.84, 0.06, -0.24, 0.24],
    [1.12, 0.04, -0.42, 0.42],
];

/// Points through a body, before it is scaled and turned.
type Outline = [Vec3; 9 * SECTIONS.len()];

/// `wave_m` is its tail's swing, and `bend` its curl and its arch.
fn outline(wave_m: f32, bend: Vec2) -> Outline {
    std::array::from_fn(|index| {
        let [z, half_width, belly, back] = SECTIONS[index / 9];
        let flexed = ((z + 0.55) / 1.65).max(-0.65 * (z + 0.55)).powi(2);
        let x = [0.0, -1.0, 1.0][index % 3] * (half_width + flexed * wave_m);
        (vec2(x, [0.0, belly, back][index / 3 % 3]) + flexed * bend).extend(z)
    })
}

/// How far a trough may lower a salmon at `spot`, before it would sink into a ramp or a rail.
pub(super) fn room_below_m(swim: &Swim, spot: Spot) -> f32 {
    let tops_m = swim.pieces().filter_map(|piece| {
        let (foot, length_m, half_width_m, climb_m, top_m, slant_m) = match *piece {
            Piece::Ramp(Ramp { foot }) => {
                (foot, Ramp::LENGTH_M, Ramp::WIDTH_M / 2.0, Ramp::LENGTH_M, Ramp::LIP_M, 0.0)
            }
            Piece::Rail(Rail { kind: RailKind::Bar, foot, length_m, slant_m }) => {
                (foot, length_m, 1.0, Rail::CLIMB_M, Rail::TOP_M, slant_m)
            }
            _ => return None,
        };
        let gone_m = (spot.along_m - foot.along_m) as f32;
        let aside_m = spot.across_m - foot.across_m - slant_m * gone_m / length_m;
        ((-TOE_M..=length_m).contains(&gone_m) && aside_m.abs() <= half_width_m)
            .then(|| top_m * (gone_m / climb_m).min(1.0))
    });
    // It can swim under a rail.
    let rooms_m = tops_m.map(|top_m| spot.height_m - top_m).filter(|&room_m| room_m > -0.3);
    rooms_m.fold(f32::MAX, f32::min).max(0.0)
}

/// An offset from `spot` at which a body is clear: near to `wanted`, which carries on from the last
/// frame, or else near to the body's `own`. X is across and Z is back.
pub(super) fn clear(
    swim: &Swim,
    (spot, own, wanted): (Spot, Vec3, Vec3),
    ((wave_m, bend), turn, scale): ((f32, Vec2), Quat, Vec3),
    swell_m: impl Fn(Spot) -> f32,
) -> Vec3 {
    let is_near = |solid: &Solid| match solid.piece() {
        Piece::Wall(wall) => {
            (wall.foot.along_m - REACH_M..wall.end_m() + REACH_M).contains(&spot.along_m)
        }
        _ => true,
    };
    let near = swim.solids(spot.along_m).filter(is_near).take(MOST_SOLIDS);
    let solids: ArrayVec<_, MOST_SOLIDS> =
        near.map(|solid| (pieces::lifts_m((swim, solid.piece()), spot, &swell_m), solid)).collect();
    if solids.is_empty() {
        return wanted;
    }
    let probes = outline(wave_m, bend).map(|point| {
        let point = turn * (point * scale);
        point - point.clamp(-COVERED_M, COVERED_M)
    });
    let (low, high) =
        probes.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), &it| (low.min(it), high.max(it)));
    let mut last_hit = 0;
    // Hundreds of offsets may be tried in one frame. So a solid is first tried against the box round
    // all the probes, and then against the probe that hit last.
    let is_clear = |offset: &Vec3| {
        let mut hits = |solid: &Solid, lift_m: f32| {
            let place = |probe: Vec3| {
                let at = probe + *offset;
                Spot {
                    along_m: spot.along_m - f64::from(at.z),
                    across_m: spot.across_m + at.x,
                    height_m: spot.height_m + at.y - lift_m,
                }
            };
            solid.overlaps(place(low.with_z(high.z)), place(high.with_z(low.z)))
                && std::iter::once(last_hit)
                    .chain(0..probes.len())
                    .find(|&index| solid.holds(place(probes[index])))
                    .inspect(|&index| last_hit = index)
                    .is_some()
        };
        !solids.iter().any(|&([least_m, most_m], ref solid)| {
            hits(solid, least_m) || (most_m > least_m && hits(solid, most_m))
        })
    };
    let round = |centre: Vec3, most: u8| {
        let strides = (1..=most).map(|strides| STRIDE_M * f32::from(strides));
        std::iter::once(centre)
            .chain(strides.flat_map(move |by_m| WAYS.map(|way| centre + by_m * way)))
    };
    let most_m = (wanted - own).abs().max(Vec3::splat(MOST_HELD_M));
    let near = round(wanted, (MOST_HELD_M / STRIDE_M) as u8)
        .filter(|it| (it - own).abs().cmple(most_m).all());
    near.chain(round(own, MOST_STRIDES)).find(is_clear).unwrap_or(wanted)
}
