//! The cruise ship, with its bow at the origin. Its long faces are cut up so that they can sink
//! over the horizon.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};
use sockeye_stages::{Divider, Shape};

use super::Capitals;
use super::brush::{GOLD, INK, NAVY, RED};
use super::wedge::{half_width_m, strake};
use crate::joints::PROPELLER;
use crate::model::Model;

const WHITE: u32 = 0xf6f8fa;
const GLASS: u32 = 0x24558f;
const MAIN_DECK_M: f32 = 16.0;
const STOREY_M: f32 = 5.0;
const STOREYS: usize = 5;
/// Each station's distance from the bow. At the last two, the stern is cut away for the propellers.
const STATIONS_M: [f32; 15] =
    [0., 18., 36., 54., 72., 96., 120., 144., 168., 192., 216., 244., 276., 298., 320.];

pub(super) fn ship(model: &mut Model, shape: &Shape) {
    // No layer passes under it.
    let draught_m = (shape.layers.get() as f32 * shape.layer_gap_m.get() + 1.0).max(14.0);
    hull(model, draught_m);
    for storey in 0..STOREYS {
        cabins(model, storey);
    }
    topside(model);
    model.placed(vec3(0.0, 3.2, -320.0), Quat::from_rotation_y(TAU / 2.0), 4.6, |model| {
        for (middle_em, letter) in Capitals::of("Pacific Star", 0.06).letters() {
            model.shifted(Vec3::X * middle_em, |model| model.lit(GOLD, 0.9).letter_face(letter));
        }
    });
    model.mirrored(|model| {
        for boat in 0..8 {
            let at = vec3(23.2, MAIN_DECK_M + 1.6, -96.0 - 24.0 * boat as f32);
            model.lit(0xff7a1a, 0.6).lump(at, vec3(2.0, 1.9, 7.0), 4, 1);
        }
        for porthole in 0..24 {
            pane(model.lit(GLASS, 0.6), vec3(24.2, 11.5, -78.0 - 10.0 * porthole as f32), 0.8, 1.5);
        }
        // Low enough to rush past a salmon that swims alongside.
        for porthole in 0..40 {
            pane(
                model.lit(0xffe2a0, 0.9),
                vec3(24.1, 4.6, -76.0 - 6.0 * porthole as f32),
                0.5,
                0.6,
            );
        }
        for x in [4.0, 11.0, 18.0] {
            model.lit(GLASS, 0.6).brick(vec3(x, 12.5, -320.0), vec3(2.4, 1.4, 0.4));
        }
        model.lit(INK, 0.3).spar(PROPELLER, PROPELLER + vec3(0.0, 1.0, 26.0), 0.9);
        model.lit(0xa82a22, 0.5).brick(PROPELLER + vec3(0.0, 1.0, -8.5), vec3(0.5, 6.0, 4.0));
        let anchor = vec3(5.4, 12.0, -14.0);
        model.lit(INK, 0.3).spar(anchor, anchor - Vec3::Y * 3.5, 0.5);
        model.spar(anchor + vec3(-0.6, -3.2, 2.0), anchor + vec3(0.6, -3.2, -2.0), 0.5);
    });
}

fn hull(model: &mut Model, draught_m: f32) {
    let seam = |share: f32, height_m: f32| {
        STATIONS_M.map(|z| {
            let floor_m = if z > 290.0 { -3.0 } else { -draught_m };
            let sheer = 1.0 + 0.25 * (1.0 - z / 72.0).max(0.0) * f32::from(height_m > 3.0);
            vec3(share * half_width_m(Divider::CruiseShip, z), height_m.max(floor_m) * sheer, -z)
        })
    };
    let strakes = [
        (0.85, -draught_m, 0x7a1e1a),
        (1.0, 4.0 - draught_m, 0x9a2620),
        (1.0, 1.6, RED),
        (1.0, 8.0, NAVY),
        (1.0, 9.0, GOLD),
        (1.0, MAIN_DECK_M, WHITE),
        (0.0, MAIN_DECK_M, 0xc8a06a),
    ];
    let mut low = seam(0.0, -draught_m);
    for (share, height_m, colour) in strakes {
        let high = seam(share, height_m);
        strake(model.lit(colour, 0.45).mottle(0.08), &low, &high);
        low = high;
    }
}

/// One storey, set back from the one below, with a band of glass round its front.
fn cabins(model: &mut Model, storey: usize) {
    let floor_m = MAIN_DECK_M + STOREY_M * storey as f32;
    let (front_m, back_m) = (52.0 + 7.0 * storey as f32, 314.0 - 6.0 * storey as f32);
    let half_m = 21.5 - 0.4 * storey as f32;
    let seam = |share: f32, up_m: f32| {
        let nose = [(0.0, front_m), (0.62, front_m + 2.0)];
        let sides =
            (0..=8).map(|at| (1.0, front_m + 18.0 + (back_m - front_m - 18.0) * at as f32 / 8.0));
        let point = |(out, z): (f32, f32)| vec3(out * share * half_m, floor_m + up_m, -z);
        nose.into_iter().chain(sides).map(point).collect::<Vec<_>>()
    };
    strake(model.lit(WHITE, 0.5), &seam(1.0, 0.0), &seam(1.0, 2.0));
    strake(model.lit(GLASS, 0.6).mottle(0.15), &seam(1.0, 2.0), &seam(1.0, 4.0));
    strake(model.lit(WHITE, 0.5), &seam(1.0, 4.0), &seam(1.0, STOREY_M));
    if storey + 1 == STOREYS {
        strake(model, &seam(1.0, STOREY_M), &seam(0.0, STOREY_M));
    }
}

/// A rectangle that faces +X.
fn pane(model: &mut Model, centre: Vec3, half_height: f32, half_length: f32) {
    let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)];
    model.face(&corners.map(|(y, z)| centre + vec3(0.0, y * half_height, z * half_length)));
}

/// The bridge, the mast and the funnels.
fn topside(model: &mut Model) {
    let roof_m = MAIN_DECK_M + STOREY_M * STOREYS as f32;
    model.lit(WHITE, 0.5).brick(vec3(0.0, roof_m - 4.5, -80.0), vec3(26.0, 0.7, 4.0));
    model.brick(vec3(0.0, roof_m - 0.8, -80.0), vec3(26.0, 0.6, 4.4));
    model.lit(INK, 0.5).brick(vec3(0.0, roof_m - 2.6, -80.0), vec3(25.4, 1.2, 3.6));
    model.lit(WHITE, 0.5).rod(
        vec3(0.0, roof_m, -92.0),
        vec3(0.0, roof_m + 14.0, -96.0),
        [1.6, 0.4],
        4,
    );
    model.brick(vec3(0.0, roof_m + 9.0, -94.5), vec3(6.0, 0.35, 0.6));
    model.rod(vec3(0.0, 19.0, -8.0), vec3(0.0, 29.0, -9.0), [0.5, 0.2], 4);
    model.mirrored(|model| model.lump(vec3(11.0, roof_m + 2.6, -104.0), Vec3::splat(3.2), 6, 2));
    for z in [-170.0, -230.0] {
        let outline = [(9.0, 0.0), (8.0, 8.0), (7.7, 10.5), (7.3, 14.0), (0.0, 14.0)];
        model.placed(vec3(0.0, roof_m - 1.0, z), Quat::from_rotation_x(-0.12), 1.0, |model| {
            model.banded(&outline, 8, &[RED, WHITE, INK, INK]);
        });
    }
}

pub(super) fn propeller(model: &mut Model) {
    model.lit(0xb8862a, 0.6).pip(Vec3::ZERO, 1.4);
    for blade in 0..5 {
        model.placed(Vec3::ZERO, Quat::from_rotation_z(TAU * blade as f32 / 5.0), 1.0, |model| {
            let outline = [(0.0, 0.5), (1.5, 3.2), (0.4, 4.8), (-1.2, 3.6)];
            model.lit(0xf0b840, 0.7).sheet(&outline.map(|(x, y)| vec3(x, y, 0.6 * x)));
        });
    }
}
