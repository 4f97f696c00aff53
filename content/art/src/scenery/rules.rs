//! Follows a stage's rules to place its props.

use std::f32::consts::PI;

use glam::{Quat, Vec3, Vec3Swizzles};
use sockeye_draw::{Rgba, Sphere};
use sockeye_stages::look::{Layout, Rule, Side, Zone};
use sockeye_stages::{CHUNK_M, ChunkIndex, Course, Dice, Edges};

use super::astride::arch_scale;
use super::landmark::{self, Clearing};
use super::miss::Miss;
use super::row::Row;
use super::site::Wish;
use super::{LOOP_S, MAX_PLACEMENTS, Placement};
use crate::Models;
use crate::motion::{FALL_M, Motion};
use crate::props::Design;
use crate::terrain::Terrain;

/// The swell of any stage, which may be blending into this one's.
const HIGHEST_CREST_M: f32 = 1.5;
/// How many copies of a doubted rule are tried on each side of a chunk, at least.
const TRIES: usize = 8;

/// The props of the chunk whose ground this is.
pub(crate) fn scatter(terrain: &Terrain, models: &Models) -> Vec<Placement> {
    scatter_on_trial(terrain, models, &[], |_, _| ())
}

/// The same, but chance does not leave out the rules that are `doubted`, and `note` is told what
/// became of each copy of each rule.
pub(super) fn scatter_on_trial(
    terrain: &Terrain,
    models: &Models,
    doubted: &[&str],
    mut note: impl FnMut(&str, Result<(), Miss>),
) -> Vec<Placement> {
    let course = terrain.course;
    let mut first_prop = 0;
    let rules = course.stage().look.scenery.rules().map(|(name, rule)| {
        first_prop += rule.kind.parts() as u8;
        (name, rule, Design::of(rule.kind), first_prop - rule.kind.parts() as u8)
    });
    let mut rules: Vec<_> = rules.collect();
    rules.sort_by_key(|(_, rule, design, _)| (rule.at_percent.is_none(), !design.claims_ground));
    let per_side = |rule: &Rule| rule.per_100_m.get() * CHUNK_M as f32 / 100.0;
    let wanted = rules.iter().map(|(_, rule, ..)| per_side(rule) * sides(rule).len() as f32);
    let thinning = (MAX_PLACEMENTS as f32 / wanted.sum::<f32>()).min(1.0);

    let clearings =
        rules.iter().filter_map(|(_, rule, ..)| Clearing::of(course, rule, sides(rule)[0]));
    let mut plot = Plot {
        terrain,
        placements: Vec::new(),
        claims: Vec::new(),
        clearings: clearings.collect(),
    };
    for (name, rule, design, prop) in rules {
        let key = name.bytes().fold(course.dice().clone(), |dice, b| dice.fork(b.into()));
        let extent = models.extent(course.stage(), rule);
        if let Some(along_m) = landmark::along_m(course, rule) {
            if ChunkIndex::at(along_m) == terrain.index {
                let share = ((along_m - terrain.index.start_m()) / CHUNK_M) as f32;
                let (side, out_m) = (sides(rule)[0], rule.out_m.at(0.5));
                let wish = Wish { rule, design: &design, extent, prop, side, share, out_m };
                // It is the same on every seed.
                note(name, plot.place(&wish, &mut Dice::new(name)));
            }
            continue;
        }
        let (per_chunk, is_doubted) = (per_side(rule) * thinning, doubted.contains(&name));
        for &side in sides(rule) {
            let mut dice = key.fork(terrain.index.0.into()).fork(side as i64);
            if dice.unit() < rule.gaps.get() && !is_doubted {
                continue;
            }
            let row = (rule.layout == Layout::Row).then(|| Row::through(terrain.index, per_chunk));
            let count = match &row {
                Some(row) => row.count,
                None => ((per_chunk + dice.unit()) as usize).max(TRIES * usize::from(is_doubted)),
            };
            let row_out = dice.unit();
            for copy in 0..count {
                let (share, out) = match &row {
                    Some(row) => (row.share(copy), row_out),
                    None => ((copy as f32 + dice.unit()) / count as f32, dice.unit()),
                };
                let out_m = rule.out_m.at(out);
                let wish = Wish { rule, design: &design, extent, prop, side, share, out_m };
                note(name, plot.place(&wish, &mut dice));
            }
        }
    }
    plot.placements
}

/// As they are seen going up.
fn sides(rule: &Rule) -> &'static [f32] {
    match rule.side {
        Side::Both => &[-1.0, 1.0],
        Side::Left => &[-1.0],
        Side::Right => &[1.0],
        Side::Astride => &[0.0],
    }
}

/// The yaw that turns a model's +X toward the course from `side`. Astride is as the left.
fn facing_course(course: &Course, along_m: f64, side: f32) -> f32 {
    let [x, z] = course.right(along_m);
    let is_reversed = (side > 0.0) == (course.hand() > 0.0);
    -libm::atan2(z, x) as f32 + if is_reversed { PI } else { 0.0 }
}

/// A chunk's scenery so far.
struct Plot<'terrain> {
    terrain: &'terrain Terrain<'terrain>,
    placements: Vec<Placement>,
    /// The ground that buildings and boats keep to themselves.
    claims: Vec<(Vec3, f32)>,
    clearings: Vec<Clearing>,
}

impl Plot<'_> {
    /// Where the prop goes and at what scale, if there is a place for it.
    fn site(&self, wish: &Wish, along_m: f64, dice: &mut Dice) -> Result<(Vec3, f32), Miss> {
        let (&Wish { rule, design, extent, .. }, terrain) = (wish, self.terrain);
        let course = terrain.course;
        let scale = rule.size_m.at(dice.unit()).max(0.05) / extent.size_m;
        if rule.kind.is_weather() {
            let (level, ground_m) = terrain.site(wish.share, wish.side * wish.out_m);
            return Ok((level + Vec3::Y * ground_m.max(0.0), scale));
        }
        let middle = terrain.site(wish.share, 0.0).0;
        let (position, scale) = match design.opening_m.filter(|_| rule.side == Side::Astride) {
            Some(opening_m) => (middle, arch_scale(course, along_m, opening_m, extent, scale)?),
            None => (wish.site(terrain, scale, rule.from_surface_m.at(dice.unit()))?, scale),
        };
        let across_m = wish.side * (position - middle).xz().length();
        let height_m = extent.top_m * scale;
        let is_cleared = rule.at_percent.is_none()
            && !matches!(rule.zone, Zone::Air | Zone::Underwater)
            && self.clearings.iter().any(|clearing| clearing.excludes(along_m, across_m, height_m));
        Miss::Cleared.unless(!is_cleared).map(|()| (position, scale))
    }

    fn place(&mut self, wish: &Wish, dice: &mut Dice) -> Result<(), Miss> {
        let Wish { rule, design, extent, .. } = *wish;
        let along_m = self.terrain.index.start_m() + CHUNK_M * f64::from(wish.share);
        let (position, scale) = self.site(wish, along_m, dice)?;
        let is_astride = rule.side == Side::Astride;
        let room_m = extent.radius_m * scale;
        let is_claimed = |&(centre, claim_m): &(Vec3, f32)| {
            (centre - position).xz().length() < claim_m + 0.5 * room_m
        };
        let is_grounded = !matches!(rule.zone, Zone::Air | Zone::Underwater);
        Miss::Full.unless(self.placements.len() + rule.kind.parts() <= MAX_PLACEMENTS)?;
        Miss::Claimed.unless(!is_grounded || is_astride || !self.claims.iter().any(is_claimed))?;
        if design.claims_ground && !is_astride {
            self.claims.push((position, room_m));
        }
        let rotation = Quat::from_rotation_y(if design.faces_course || is_astride {
            facing_course(self.terrain.course, along_m, wish.side)
        } else {
            wish.yaw(self.terrain, dice)
        });
        let (level_m, upright_m) = wish.reach_m();
        let is_afloat = rule.zone == Zone::Surface && !is_astride;
        let half_fall_m = if rule.kind.is_weather() { FALL_M / 2.0 } else { 0.0 };
        let swell_m = if is_afloat { HIGHEST_CREST_M } else { 0.0 };
        let brightness = 1.0 - design.variety * dice.unit();
        let mut channel =
            || (255.0 * brightness * (1.0 - 0.5 * design.variety * dice.unit())) as u8;
        let placement = Placement {
            prop: wish.prop,
            bounds: Sphere {
                centre: position + Vec3::Y * (extent.middle_m * scale + half_fall_m),
                radius: (extent.ball_m + libm::hypotf(level_m, upright_m)) * scale
                    + swell_m
                    + half_fall_m,
            },
            position,
            rotation,
            scale,
            tint: Rgba([channel(), channel(), channel(), 255]),
            motion: design.motion,
            is_afloat,
            hz: (LOOP_S / design.period_s * dice.between(0.8, 1.2)).round() / LOOP_S,
            phase_turns: dice.unit(),
            pulse: rule.pulse.get(),
        };
        self.placements.push(placement);
        if let Some((_, hub)) = design.rotor {
            let position = position + rotation * hub * scale;
            self.placements.push(Placement {
                prop: wish.prop + 1,
                position,
                motion: Motion::Spin,
                ..placement
            });
        }
        Miss::OutOfSight.unless(self.is_in_sight(wish.share, along_m, placement.bounds))
    }

    /// Whether something comes within the view's reach of any way.
    fn is_in_sight(&self, share: f32, along_m: f64, bounds: Sphere) -> bool {
        let course = self.terrain.course;
        let out_m = (bounds.centre - self.terrain.site(share, 0.0).0).xz().length();
        let beyond_m = out_m - bounds.radius - course.stage().look.sky.view_m.get();
        let reaches = |edges: &Edges| edges.right_m.max(-edges.left_m) > beyond_m;
        beyond_m < 0.0 || course.waters(along_m).channels.iter().any(reaches)
    }
}
