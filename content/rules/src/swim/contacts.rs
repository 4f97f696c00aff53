//! Rings, hazards and stunts.

use sockeye_stages::{
    Body, Hazard, HazardKind, Knock, Need, Obstacle, Piece, Prize, Stunt, on_backbeat,
};

use super::Swim;
use crate::{Event, Tick};

/// How long a boost ring's or a stunt's free boost lasts.
const SURGE_TICKS: u32 = 5 * Tick::RATE / 4;
/// A dodge earns its points from this far outside what was dodged.
const CLOSE_M: f32 = 4.0;
/// No hazard's patrol takes it further along than this from its home.
const PATROL_M: f64 = 6.0;

impl Swim {
    pub(super) fn touch_pieces(&mut self, from_m: f64) {
        let spot = self.salmon.spot;
        match self.pieces.take_ring(from_m, spot) {
            Some(Piece::BoostRing(ring)) => {
                self.surge_until = self.ticks_from_now(SURGE_TICKS);
                self.score.keep_flowing();
                self.emit(Event::Ring(ring));
            }
            Some(ring) => {
                self.score.collect_ring();
                self.emit(Event::Ring(ring.spot()));
            }
            None => {}
        }
        let (mut knock, mut stunt) = (None, None);
        for piece in self.pieces.in_reach() {
            match piece {
                Piece::Hazard(hazard) if (hazard.home.along_m - spot.along_m).abs() < PATROL_M => {
                    knock = knock.or(self.knock_from(hazard));
                }
                Piece::Stunt(met) if (from_m..spot.along_m).contains(&met.home.along_m) => {
                    stunt = Some(*met)
                }
                _ => {}
            }
        }
        let knock = knock.or(stunt.and_then(|stunt| self.attempt(stunt)));
        if let Some(knock) = knock.filter(|_| self.tick >= self.safe_until) {
            self.knock(knock);
        }
    }

    fn beats(&self) -> f64 {
        self.course.stage().tempo().beats(self.tick.start())
    }

    fn knock_from(&self, hazard: &Hazard) -> Option<Knock> {
        let (spot, at) = (self.salmon.spot, hazard.at(self.tick.start().as_secs_f64()));
        let swiping = hazard.kind == HazardKind::Bear && on_backbeat(self.beats());
        let body = if swiping {
            Body { half_width_m: Hazard::SWIPE_M, ..hazard.body() }
        } else {
            hazard.body()
        };
        let hit = (at.along_m - spot.along_m).abs() <= f64::from(body.half_length_m)
            && body.covers(at, spot);
        hit.then_some(match hazard.kind {
            HazardKind::Obstacle(Obstacle::Barrel) | HazardKind::Floats | HazardKind::Nettle => {
                Knock::Bump
            }
            HazardKind::Obstacle(_) if !self.salmon.in_air() => Knock::Bump,
            HazardKind::Bear if !swiping => Knock::Bump,
            HazardKind::Obstacle(_) | HazardKind::Bear | HazardKind::Shark | HazardKind::Boat => {
                Knock::Wipeout
            }
        })
    }

    /// Judges a stunt that the salmon has drawn level with, and returns the knock for failing it.
    fn attempt(&mut self, stunt: Stunt) -> Option<Knock> {
        let (rule, spot, at) = (stunt.kind.rule(), self.salmon.spot, stunt.at(self.beats()));
        let inside = rule.body.covers(at, spot) && (!rule.pulses || on_backbeat(self.beats()));
        let close = (spot.across_m - at.across_m).abs() <= rule.body.half_width_m + CLOSE_M;
        let done = match rule.need {
            Need::Dash if inside && self.dash.is_none() => return Some(Knock::Bump),
            Need::Dodge(knock) if inside => return Some(knock),
            Need::Dodge(_) => close,
            Need::Touch | Need::Dash => inside,
        };
        if done && !self.is_reeling() {
            self.stunt_done_m = Some(stunt.home.along_m);
            let points = self.score.do_stunt();
            self.emit(Event::Stunt(stunt.kind, points));
            match rule.prize {
                Prize::Points => {}
                Prize::Surge => self.surge_until = self.ticks_from_now(SURGE_TICKS),
                Prize::Throw(power) => self.throw(power),
            }
        }
        None
    }
}
