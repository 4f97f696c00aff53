//! Spreads a stage's plain cross-section over the channels of a fork.

use glam::FloatExt;
use sockeye_stages::{Edges, smoothstep};

use super::columns::{COLUMNS, EDGE, MIDDLE, SHORE};
use super::fairway::{Fairway, SLACK_M};
use super::profile::DRY_M;
use super::section::{Point, Section, locate};

/// Channels that are closer than this have no land between them.
const NARROWEST_SPIT_M: f32 = 2.0;
/// The most of the room between two channels that each one's shallows may take.
const SHALLOWS: f32 = 0.2;
/// A spit stands no higher than this share of its width, so that a canyon's starts as a prow.
const STEEPEST_SPIT: f32 = 0.6;
/// Between branches this narrow, every other column of the bed is enough.
const NARROW_HALF_M: f32 = 20.0;

/// The points of a row from left to right, and the shores of each body of water in it. Land rises
/// between the channels only if the stage `is_enclosed` by banks.
pub(super) fn spread(
    plain: &Section,
    fairway: &Fairway,
    is_enclosed: bool,
) -> (Vec<Point>, Vec<Edges>) {
    let waters = &fairway.waters;
    let (own, last) = (waters.channels[fairway.own], waters.channels.len() - 1);
    let mut row = Spread { plain, points: Vec::with_capacity(2 * COLUMNS), shores: Vec::new() };
    let span = fairway.span();
    let is_parted = is_enclosed && waters.parted > 0.0;
    if waters.others == 0.0 || span == own {
        row.plain(if is_parted { [fairway.own; 2] } else { [0, last] });
    } else if is_parted {
        row.branches(fairway);
    } else {
        let left_m = own.left_m.lerp(span.left_m, waters.others);
        let right_m = own.right_m.lerp(span.right_m, waters.others);
        row.basin(Edges { left_m, right_m }, [0, last], [None; 2]);
    }
    (row.points, row.shores)
}

/// The land between two bodies of water.
#[derive(Clone, Copy)]
struct Spit {
    /// Where its crest is.
    middle_m: f32,
    /// From one channel to the other.
    width_m: f32,
    /// 0 while it is still part of the bed, and 1 at its full height.
    risen: f32,
    /// 1 once it is just the bank of the one channel that is left.
    filled: f32,
}

/// A row so far.
struct Spread<'plain> {
    plain: &'plain Section,
    points: Vec<Point>,
    shores: Vec<Edges>,
}

impl Spread<'_> {
    /// The section as it is, with its halves keyed to these `channels`.
    fn plain(&mut self, channels: [usize; 2]) {
        self.points.extend(self.plain.iter().map(|point| Point {
            key: Some((channels[usize::from(point.column > MIDDLE)], point.column)),
            ..*point
        }));
        let [left_m, right_m] = [MIDDLE - SHORE, MIDDLE + SHORE].map(|at| self.plain[at].across_m);
        self.shores.push(Edges { left_m, right_m });
    }

    /// Each channel between its own banks. At their end the others narrow, and the land fills them.
    fn branches(&mut self, fairway: &Fairway) {
        let gone = f64::from(1.0 - fairway.waters.others);
        let (pinched, filled) = (smoothstep(0.0, 0.4, gone) as f32, smoothstep(0.1, 1.0, gone));
        let filled = filled as f32;
        let mut bodies: Vec<(Edges, [usize; 2])> = Vec::new();
        for (index, &channel) in fairway.waters.channels.iter().enumerate() {
            let inset = if index == fairway.own { 0.0 } else { 0.45 * pinched };
            let left_m = channel.left_m.lerp(channel.right_m, inset);
            let right_m = channel.right_m.lerp(channel.left_m, inset);
            match bodies.last_mut() {
                Some((edges, channels)) if left_m - edges.right_m < NARROWEST_SPIT_M => {
                    edges.right_m = edges.right_m.max(right_m);
                    channels[1] = index;
                }
                _ => bodies.push((Edges { left_m, right_m }, [index; 2])),
            }
        }
        let spit = |left: usize| {
            let (from_m, to_m) = (bodies[left].0.right_m, bodies.get(left + 1)?.0.left_m);
            let room = ((to_m - from_m) / NARROWEST_SPIT_M - 1.0).min(1.0);
            let risen = room * (8.0 * fairway.waters.parted).min(1.0);
            let width_m = to_m - from_m - 2.0 * SLACK_M;
            Some(Spit { middle_m: from_m.midpoint(to_m), width_m, risen, filled })
        };
        for (index, &(edges, channels)) in bodies.iter().enumerate() {
            let first = self.points.len();
            self.basin(edges, channels, [index.checked_sub(1).and_then(spit), spit(index)]);
            if filled > 0.0 && channels != [fairway.own; 2] {
                self.fill(first, filled, fairway.waters.channels[fairway.own]);
            }
        }
    }

    /// One body of water that holds `channels`, with a spit or else a whole bank on each side.
    fn basin(&mut self, edges: Edges, channels: [usize; 2], spits: [Option<Spit>; 2]) {
        let (left_m, right_m) = (edges.left_m - SLACK_M, edges.right_m + SLACK_M);
        let plain_half_m = self.plain[MIDDLE + EDGE].across_m;
        let half_m = plain_half_m.min((right_m - left_m) / 2.0);
        let is_thinned = spits.iter().any(Option::is_some) && half_m < NARROW_HALF_M;
        let bed = |column: usize, channel: usize, middle_m: f32| Point {
            key: Some((channel, column)),
            across_m: middle_m + self.plain[column].across_m * half_m / plain_half_m,
            ..self.plain[column]
        };
        let outs = (1..=EDGE).filter(|out| !is_thinned || out % 2 == 0);
        let (left_bank, left_shore_m) = self.bank(-1.0, left_m, channels[0], spits[0]);
        let (right_bank, right_shore_m) = self.bank(1.0, right_m, channels[1], spits[1]);
        let middles_m = [left_m + half_m, right_m - half_m];
        let mut points: Vec<_> = left_bank.into_iter().rev().collect();
        points.extend(outs.clone().rev().map(|out| bed(MIDDLE - out, channels[0], middles_m[0])));
        points.push(bed(MIDDLE, channels[0], middles_m[0]));
        let gaps =
            ((middles_m[1] - middles_m[0]) / (half_m / 4.0).clamp(3.0, 10.0)).round() as usize;
        points.extend((1..=gaps).map(|gap| Point {
            key: None,
            across_m: middles_m[0].lerp(middles_m[1], gap as f32 / gaps as f32),
            // The bed's own hills, to and fro.
            ..self.plain[MIDDLE + (gap % (2 * EDGE)).min(2 * EDGE - gap % (2 * EDGE))]
        }));
        points.extend(outs.map(|out| bed(MIDDLE + out, channels[1], middles_m[1])));
        self.points.extend(points.into_iter().chain(right_bank));
        self.shores.push(Edges { left_m: left_shore_m, right_m: right_shore_m });
    }

    /// The points outward from the floor's edge on one `side`, and where the shore is. On a spit
    /// they stop at its crest, which belongs to the water on its left.
    fn bank(
        &self,
        side: f32,
        edge_m: f32,
        channel: usize,
        spit: Option<Spit>,
    ) -> (Vec<Point>, f32) {
        let at = |out: usize| self.plain[if side < 0.0 { MIDDLE - out } else { MIDDLE + out }];
        let out_m = |out: usize| (at(out).across_m - at(EDGE).across_m).abs();
        let shallows_m = spit.map_or(out_m(SHORE), |spit| {
            out_m(SHORE).min(SHALLOWS * spit.width_m).lerp(out_m(SHORE), spit.filled)
        });
        let crest_m = spit.map_or(f32::MAX, |spit| (spit.middle_m - edge_m).abs());
        let mut points = Vec::with_capacity(MIDDLE);
        let (mut last_m, mut last_height_m) = (0.0, at(EDGE).height_m);
        for out in EDGE + 1..=MIDDLE {
            let from_edge_m = match out {
                ..=SHORE => out_m(out) * shallows_m / out_m(SHORE),
                _ => out_m(out) - out_m(SHORE) + shallows_m,
            };
            let mut point = at(out);
            point.key = Some((channel, point.column));
            let is_crest = from_edge_m > crest_m - 0.1;
            if is_crest && side < 0.0 {
                break;
            }
            if is_crest {
                let part = ((crest_m - last_m) / (from_edge_m - last_m).max(1e-3)).min(1.0);
                point.height_m = last_height_m.lerp(point.height_m, part);
                point.key = Some((channel, COLUMNS));
            }
            (last_m, last_height_m) = (from_edge_m, point.height_m);
            point.across_m = edge_m + side * from_edge_m.min(crest_m);
            if let Some(spit) = spit {
                let low_m = point.height_m.min(STEEPEST_SPIT * spit.width_m);
                let height_m = low_m.lerp(point.height_m, spit.filled);
                point.height_m = at(EDGE).height_m.lerp(height_m, spit.risen);
                point.has_water |= spit.risen < 1.0 || is_crest;
            }
            points.push(point);
            if is_crest {
                break;
            }
        }
        (points, edge_m + side * shallows_m.min(crest_m))
    }

    /// Brings the points from `first` on toward the plain section, apart from those in `own`.
    fn fill(&mut self, first: usize, filled: f32, own: Edges) {
        let own_m = own.left_m - SLACK_M - 0.01..own.right_m + SLACK_M + 0.01;
        for point in self.points[first..].iter_mut().filter(|at| !own_m.contains(&at.across_m)) {
            let (right, part) = locate(self.plain, point.across_m);
            let [left, right] = [self.plain[right - 1], self.plain[right]];
            let was_dry = point.height_m > 0.0;
            point.height_m = point.height_m.lerp(left.height_m.lerp(right.height_m, part), filled);
            if filled > 0.5 || was_dry != (point.height_m > 0.0) {
                point.column = if point.across_m < 0.0 { left.column } else { right.column };
            }
            point.ride = point.ride.min(f32::from(point.height_m < 0.0));
            point.has_water |= left.has_water || right.has_water || point.height_m < DRY_M;
        }
    }
}
