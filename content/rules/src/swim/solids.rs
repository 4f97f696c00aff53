//! Nothing solid is passed through: the salmon is stopped, and glances off.

use std::ops::RangeInclusive;

use sockeye_stages::{Body, HazardKind, Knock, Need, Obstacle, Piece, Spot, Wall};

use super::Swim;
use super::swimming::BODY_M;
use crate::{Footing, Tick};

/// From the salmon's middle to its nose, its flank and its back, as it is drawn.
const NOSE_M: f64 = 1.7;
const FLANK_M: f32 = 0.35;
const BACK_M: f32 = 0.35;
/// How far it is shouldered aside in a tick.
const GLANCE_M: f32 = 24.0 * Tick::SECONDS;
/// It is put this far outside what it touches.
const CLEAR_M: f32 = 0.01;
/// Going over something counts as this many times as far as going round or under it.
const CLIMB_COST: f32 = 4.0;
/// Nothing that moves gets further along than this from its home.
const PATROL_M: f64 = 10.0;
/// Swept back from a waterfall it cannot be stopped, so it is shouldered aside from this far off.
const TUMBLE_SIGHT_M: f64 = 5.0;

/// The space that a solid piece keeps the salmon's middle out of.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    along_m: RangeInclusive<f64>,
    across_m: RangeInclusive<f32>,
    height_m: RangeInclusive<f32>,
    piece: Piece,
}

impl Solid {
    fn new(piece: &Piece, at: Spot, body: Body) -> Self {
        let (length_m, width_m) =
            (f64::from(body.half_length_m) + NOSE_M, body.half_width_m + FLANK_M);
        Self {
            along_m: at.along_m - length_m..=at.along_m + length_m,
            across_m: at.across_m - width_m..=at.across_m + width_m,
            height_m: at.height_m + body.low_m - BACK_M..=at.height_m + body.high_m + BACK_M,
            piece: *piece,
        }
    }

    /// What is solid.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// Whether a salmon at `spot` would be partly inside the piece.
    pub fn holds(&self, spot: Spot) -> bool {
        self.along_m.contains(&spot.along_m) && self.is_in_line(spot)
    }

    /// Whether it holds any spot of the box between these two corners.
    pub fn overlaps(&self, least: Spot, most: Spot) -> bool {
        fn meet<T: PartialOrd>(own: &RangeInclusive<T>, least: T, most: T) -> bool {
            *own.start() <= most && least <= *own.end()
        }
        meet(&self.along_m, least.along_m, most.along_m)
            && meet(&self.across_m, least.across_m, most.across_m)
            && meet(&self.height_m, least.height_m, most.height_m)
    }

    fn is_in_line(&self, spot: Spot) -> bool {
        self.across_m.contains(&spot.across_m) && self.height_m.contains(&spot.height_m)
    }

    /// `spot` moved out of it to the left, to the right, under and over.
    fn ways_out(&self, spot: Spot) -> [Spot; 4] {
        [
            Spot { across_m: self.across_m.start() - CLEAR_M, ..spot },
            Spot { across_m: self.across_m.end() + CLEAR_M, ..spot },
            Spot { height_m: self.height_m.start() - CLEAR_M, ..spot },
            Spot { height_m: self.height_m.end() + CLEAR_M, ..spot },
        ]
    }

    /// Whether only the salmon's flank is in line with it.
    fn is_grazed_at(&self, spot: Spot) -> bool {
        !(self.across_m.start() + FLANK_M..=self.across_m.end() - FLANK_M).contains(&spot.across_m)
    }
}

impl Swim {
    /// What is solid just now, near enough to `along_m` to matter there.
    pub fn solids(&self, along_m: f64) -> impl Iterator<Item = Solid> {
        let is_near = move |home: Spot| (home.along_m - along_m).abs() < PATROL_M;
        self.pieces.in_reach().filter_map(move |piece| match piece {
            Piece::Hazard(hazard) if is_near(hazard.home) && hazard.kind != HazardKind::Nettle => {
                Some(Solid::new(piece, hazard.at(self.tick.start().as_secs_f64()), hazard.body()))
            }
            Piece::Stunt(stunt) if is_near(stunt.home) && stunt.kind.rule().is_solid() => {
                Some(Solid::new(piece, stunt.at(self.beats()), stunt.kind.rule().body))
            }
            Piece::Wall(wall) => {
                let middle_m = wall.foot.along_m.midpoint(wall.end_m());
                let at = Spot { along_m: middle_m, across_m: wall.across_m(along_m), ..wall.foot };
                let body = Body {
                    half_length_m: wall.length_m / 2.0,
                    half_width_m: Wall::HALF_WIDTH_M,
                    low_m: f32::NEG_INFINITY,
                    high_m: Wall::TOP_M,
                };
                Some(Solid::new(piece, at, body))
            }
            _ => None,
        })
    }

    /// Takes the salmon, which has come `from` there, out of whatever it has run into. Returns the
    /// knock for it.
    pub(super) fn keep_out_of_solids(&mut self, from: Spot) -> Option<Knock> {
        if let Footing::Tumbling { .. } = self.salmon.footing {
            self.tumble_round_solids();
            return None;
        }
        let to = self.salmon.spot;
        let solid = self.solids(to.along_m).find(|solid| solid.holds(to))?;
        let knock = self.knock_from_solid(&solid, to);
        let spot = self.slide_along(&solid, from).unwrap_or_else(|| self.glance_off(&solid, from));
        self.salmon.spot = spot;
        if (spot.across_m - to.across_m) * self.salmon.drift_m_s < 0.0 {
            self.salmon.drift_m_s = 0.0;
        }
        match &mut self.salmon.footing {
            Footing::Air(flight) => {
                let is_on_top = spot.height_m > *solid.height_m.end();
                flight.height_m = spot.height_m;
                flight.climb_m_s =
                    if is_on_top { flight.climb_m_s.max(0.0) } else { flight.climb_m_s };
            }
            Footing::Rail(_) | Footing::Ramp => {
                self.salmon.footing = Footing::Air(self.course.jump(spot.height_m, 0.0));
            }
            _ => {}
        }
        knock
    }

    fn knock_from_solid(&self, solid: &Solid, spot: Spot) -> Option<Knock> {
        match solid.piece {
            Piece::Hazard(hazard) => match hazard.kind {
                HazardKind::Obstacle(_) if solid.is_grazed_at(spot) => None,
                HazardKind::Obstacle(Obstacle::Barrel) | HazardKind::Floats => Some(Knock::Bump),
                HazardKind::Obstacle(_) if !self.salmon.in_air() => Some(Knock::Bump),
                kind if kind.swipes() && !self.is_backbeat() => Some(Knock::Bump),
                _ => Some(Knock::Wipeout),
            },
            Piece::Stunt(stunt) => match stunt.kind.rule().need {
                Need::Dodge(knock) => Some(knock),
                Need::Touch | Need::Dash => None,
            },
            _ => Some(Knock::Bump),
        }
    }

    /// Where it gets to along the side, the top or the underside, if it came in by one of those.
    fn slide_along(&self, solid: &Solid, from: Spot) -> Option<Spot> {
        let [left, right, under, over] = solid.ways_out(self.salmon.spot);
        let is_alongside =
            solid.along_m.contains(&from.along_m) || !solid.across_m.contains(&from.across_m);
        let middle_m = solid.across_m.start().midpoint(*solid.across_m.end());
        let side = if from.across_m < middle_m { left } else { right };
        let slid = if from.height_m > *solid.height_m.end() {
            over
        } else if from.height_m < *solid.height_m.start() {
            under
        } else if is_alongside && (side.across_m - from.across_m).abs() <= 2.0 * GLANCE_M {
            side
        } else {
            return None;
        };
        self.is_free(slid).then_some(slid)
    }

    /// It is held at the near face, and moved toward the nearest way past.
    fn glance_off(&self, solid: &Solid, from: Spot) -> Spot {
        let (to, face_m) = (self.salmon.spot, solid.along_m.start() - f64::from(CLEAR_M));
        // In the air it goes on rising or falling, and cannot duck.
        let in_air = self.salmon.in_air();
        let at =
            Spot { along_m: to.along_m, height_m: if in_air { to } else { from }.height_m, ..from };
        let cost = |out: &Spot| {
            let rise_m = out.height_m - at.height_m;
            (out.across_m - at.across_m).abs()
                + rise_m.abs() * if rise_m > 0.0 { CLIMB_COST } else { 1.0 }
        };
        let outs = self.solids(to.along_m).flat_map(|near| near.ways_out(at));
        let outs = outs.filter(|out| self.is_free(*out) && !(in_air && out.height_m < at.height_m));
        let out = outs.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(solid.ways_out(at)[3]);
        let step = |from_m: f32, to_m: f32| to_m.clamp(from_m - GLANCE_M, from_m + GLANCE_M);
        let held = Spot {
            // What moves can come back at it, by a little.
            along_m: if from.along_m - face_m < 0.5 { face_m } else { from.along_m },
            across_m: step(at.across_m, out.across_m),
            height_m: step(at.height_m, out.height_m),
        };
        let is_squeezed = self.solids(held.along_m).any(|other| other.holds(held));
        if is_squeezed { out } else { held }
    }

    fn tumble_round_solids(&mut self) {
        let spot = self.salmon.spot;
        let is_coming = |solid: &Solid| {
            (*solid.along_m.start()..=solid.along_m.end() + TUMBLE_SIGHT_M).contains(&spot.along_m)
                && solid.is_in_line(spot)
        };
        let Some(solid) = self.solids(spot.along_m).find(is_coming) else { return };
        let middle_m = solid.across_m.start().midpoint(*solid.across_m.end());
        let [left, right, ..] = solid.ways_out(spot);
        let goes_left = (spot.across_m < middle_m && self.is_in_the_water(left))
            || !self.is_in_the_water(right);
        let out_m = if goes_left { left } else { right }.across_m;
        let most_m = if solid.holds(spot) { f32::MAX } else { GLANCE_M };
        self.salmon.spot.across_m += (out_m - spot.across_m).clamp(-most_m, most_m);
        if let Footing::Tumbling { from, .. } = &mut self.salmon.footing {
            from.across_m = self.salmon.spot.across_m;
        }
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.is_in_the_water(spot) && !self.solids(spot.along_m).any(|solid| solid.holds(spot))
    }

    fn is_in_the_water(&self, spot: Spot) -> bool {
        let edges = self.course.edges_m(spot.along_m, self.salmon.spot.across_m);
        let bed_m = self.course.ceiling_m(spot.along_m) - self.course.deepest_m();
        let room_m = edges.left_m + BODY_M..=edges.right_m - BODY_M;
        room_m.contains(&spot.across_m) && spot.height_m >= bed_m - CLEAR_M
    }
}
