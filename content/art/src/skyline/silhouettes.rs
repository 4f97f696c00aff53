//! Ships, cranes and towers on the horizon: a prop's own model, cut out of two colours.

use glam::{Quat, Vec2, Vec3Swizzles, vec2};
use sockeye_procedural::Facet;
use sockeye_stages::look::PropKind;

use super::backcloth::{Backcloth, FOOT_DEG};
use crate::props::{Design, Extent, Level};

/// What a whole row shares out. The smallest facets are the ones left out.
const MOST_FACETS: usize = 900;
/// Any wider, and a flat face would cut in close to the eye.
const WIDEST_DEG: f32 = 30.0;
const STRIP_DEG: f32 = 12.0;
/// One side of a mound: how far out, as a share of its half width, and how far up.
const MOUND: [(f32, f32); 4] = [(0.3, 1.0), (0.45, 0.8), (0.6, 0.35), (1.0, 0.0)];

pub(super) fn flat(cloth: &mut Backcloth) {
    let (width_deg, top_deg) = (cloth.width_deg(), cloth.ridge.height_deg.at(1.0));
    let strips = (width_deg / STRIP_DEG).ceil();
    for strip in 0..strips as u32 {
        let [left, right] = [strip, strip + 1].map(|end| width_deg * (end as f32 / strips - 0.5));
        cloth.panel(cloth.colour, vec2(left, FOOT_DEG), vec2(right, top_deg));
    }
}

pub(super) fn props(cloth: &mut Backcloth, kind: PropKind) {
    let (design, extent) = (Design::of(kind), Extent::of(kind));
    let model = design.whole(Level::Far);
    // It shows its longer side, a little turned.
    let is_long = extent.half_length_m > 1.2 * extent.half_beam_m;
    let turn = Quat::from_rotation_y(if is_long { -1.45 } else { -0.2 });
    let seen = |facet: &Facet| (facet.corners.map(|at| (turn * at).xy()), is_bright(facet));
    let area = |[a, b, c]: &[Vec2; 3]| (b - a).perp_dot(c - a);
    let mut facets: Vec<_> = model.facets.iter().map(seen).collect();
    facets.retain(|(corners, _)| area(corners) > 0.0);
    facets.sort_by(|(a, _), (b, _)| area(b).total_cmp(&area(a)));
    let count = cloth.ridge.peaks.get() as usize;
    facets.truncate(MOST_FACETS / count);

    let base_deg = cloth.ridge.mound_deg.get();
    for (index, top) in cloth.sites(count).into_iter().enumerate() {
        let scale = (top.y / extent.top_m.max(0.1)).min(0.5 * WIDEST_DEG / extent.ball_m);
        let (foot, hand) = (top.with_y(base_deg), cloth.dice.sign());
        for &(corners, is_bright) in &facets {
            cloth.layer = 2 * (index % 3) + usize::from(is_bright);
            let corners = corners.map(|at| foot + scale * vec2(hand * at.x, at.y.max(-2.0)));
            cloth.fill(if is_bright { cloth.cap } else { cloth.colour }, &corners);
        }
        if base_deg > 0.0 {
            cloth.layer = 6;
            mound(cloth, foot, (2.0 * scale * extent.radius_m + 2.0 * base_deg).min(WIDEST_DEG));
        }
    }
}

/// Whether it is a light, or nearly white.
fn is_bright(facet: &Facet) -> bool {
    facet.glow >= 0.9 || facet.colour.0[..3].iter().all(|&channel| channel > 190)
}

fn mound(cloth: &mut Backcloth, top: Vec2, half_deg: f32) {
    for (side, light) in [(cloth.sun_side, 1.0), (-cloth.sun_side, 0.5)] {
        let slope = MOUND.map(|(out, up)| vec2(top.x + side * half_deg * out, top.y * up));
        let mut outline = vec![top.with_y(FOOT_DEG), top];
        outline.extend(slope);
        outline.push(vec2(top.x + 1.3 * side * half_deg, FOOT_DEG));
        cloth.fill(cloth.lit(cloth.colour, light), &outline);
    }
}
