//! What each idea lays on the top trail. Places along are in beats from the phrase's start.

use super::{Cue, Phrase};
use crate::motion::{CRUISE_M_S, Flight, JUMP_BEATS, THROW_M_S};
use crate::{
    Course, Dice, Fall, Hazard, HazardKind, Need, Piece, PieceMix, Prize, Rail, Ramp, Spot, Stunt,
    StuntKind,
};

/// A ring on the water stands this high, with its foot just under.
const AFLOAT_M: f32 = 0.7;
/// How far a slalom swings, either way.
const SLALOM_M: f32 = 2.4;
/// From a field's line to the nearest that an obstacle's middle can be.
const CORRIDOR_M: f32 = 3.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Idea {
    Rest,
    Trail,
    Slalom,
    Leap,
    Ramp,
    Rail,
    Dive,
    Field,
    Bear,
    Sharks,
    Boats,
    Floats,
    Stunt(StuntKind),
}

impl Idea {
    /// Each that is drawn by lot, with its key and its weight.
    pub(crate) fn weights(mix: &PieceMix) -> [(&'static str, Self, u32); 12] {
        [
            ("rests", Self::Rest, mix.rests),
            ("trails", Self::Trail, mix.trails),
            ("slaloms", Self::Slalom, mix.slaloms),
            ("leaps", Self::Leap, mix.leaps),
            ("ramps", Self::Ramp, mix.ramps),
            ("rails", Self::Rail, mix.rails),
            ("dives", Self::Dive, mix.dives),
            ("fields", Self::Field, mix.fields),
            ("bears", Self::Bear, mix.bears),
            ("sharks", Self::Sharks, mix.sharks),
            ("boats", Self::Boats, mix.boats),
            ("floats", Self::Floats, mix.floats),
        ]
        .map(|(key, idea, weight)| (key, idea, weight.get()))
    }

    pub(crate) fn needs_surface(self) -> bool {
        !matches!(self, Self::Rest | Self::Trail | Self::Slalom | Self::Stunt(StuntKind::Vent))
    }
}

/// A phrase that is being laid.
pub(super) struct Sketch<'a> {
    pub(super) course: &'a Course,
    pub(super) start_m: f64,
    pub(super) dice: Dice,
    pub(super) phrase: Phrase,
}

impl Sketch<'_> {
    pub(super) fn at(&self, beat: f32) -> f64 {
        self.start_m + self.course.beats_m(beat)
    }

    /// A place, with its height measured from the top layer.
    pub(super) fn spot(&self, beat: f32, across_m: f32, height_m: f32) -> Spot {
        let along_m = self.at(beat);
        Spot { along_m, across_m, height_m: height_m + self.course.ceiling_m(along_m) }
    }

    pub(super) fn add(&mut self, piece: Piece) {
        self.phrase.pieces.push(piece);
    }

    pub(super) fn finish(mut self) -> Phrase {
        self.phrase.pieces.sort_unstable_by(|a, b| a.spot().along_m.total_cmp(&b.spot().along_m));
        self.phrase
    }

    pub(super) fn hazard(&mut self, kind: HazardKind, home: Spot, sweep_m: f32) {
        let phase = self.dice.unit();
        self.add(Piece::Hazard(Hazard { kind, home, sweep_m, phase }));
    }

    pub(super) fn lay(&mut self, idea: Idea) {
        // Little is steered in the air, so an arc keeps the line that its take-off had.
        let line = self.course.trail_m(self.at(2.0), 0);
        let room_m = self.course.half_width_m(self.start_m) - line.abs();
        let gap_m = self.course.layer_gap_m();
        match idea {
            Idea::Rest => {}
            Idea::Trail => {
                for beat in [1.0, 2.0, 3.0, 4.0] {
                    let along_m = self.at(beat);
                    // A passage holds the salmon to its axis.
                    let passage = self.course.passage_current();
                    match passage.filter(|it| (it.mouth.along_m..it.end_m()).contains(&along_m)) {
                        Some(passage) => self.add(Piece::Ring(passage.axis(self.course, along_m))),
                        None => self.ring(beat, self.course.trail_m(along_m, 0), AFLOAT_M),
                    }
                }
            }
            Idea::Slalom => {
                let side = self.dice.sign() * SLALOM_M;
                for (beat, swing) in [(1.0, 1.0), (2.0, 1.0), (4.0, -1.0), (5.0, -1.0)] {
                    self.ring(beat, line + side * swing, AFLOAT_M);
                }
            }
            Idea::Leap => self.leap(line),
            Idea::Ramp => {
                self.ring(0.5, line, AFLOAT_M);
                let along_m = self.at(2.0) - f64::from(Ramp::LENGTH_M);
                self.add(Piece::Ramp(Ramp {
                    foot: Spot { along_m, across_m: line, height_m: 0.0 },
                }));
                self.arc(2.0, line, self.course.ramp_throw(), THROW_M_S);
            }
            Idea::Rail => self.rail(line),
            Idea::Dive => self.dive(line),
            Idea::Field => self.field(line),
            Idea::Bear => {
                self.leap(line);
                // Beside the rings, which would hide it, but with their line within its swipe.
                let across_m = line + self.dice.sign() * self.dice.between(2.3, 2.9);
                self.hazard(HazardKind::Bear, self.spot(3.5, across_m, 0.0), 0.0);
            }
            Idea::Sharks => {
                self.leap(line);
                for height_m in [0.0, -gap_m] {
                    self.hazard(
                        HazardKind::Shark,
                        self.spot(3.5, line, height_m),
                        (room_m - 2.5).min(8.0),
                    );
                }
            }
            Idea::Boats | Idea::Floats => {
                self.dive(line);
                for beat in [3.0, 4.5] {
                    let (kind, sweep_m) = match idea {
                        Idea::Boats => (HazardKind::Boat, (room_m - 6.0).clamp(0.5, 18.0)),
                        _ => (HazardKind::Floats, 0.0),
                    };
                    self.hazard(kind, self.spot(beat, line, 0.0), sweep_m);
                }
            }
            Idea::Stunt(kind) => self.stunt(kind, line),
        }
    }

    /// Rings mark the leap up a wall, or the launch from a drop.
    pub(super) fn fall(&mut self, fall: Fall) {
        let line = self.course.trail_m(fall.along_m, 0);
        let lip = ((fall.along_m - self.start_m) / self.course.beats_m(1.0)) as f32;
        let has_lift = self.course.stage().pieces.stunt == Some(StuntKind::FishLift);
        if let Prize::Throw(power) = StuntKind::FishLift.rule().prize
            && has_lift
            && self.dice.below(3) == 0
        {
            self.add(Piece::Stunt(Stunt {
                kind: StuntKind::FishLift,
                home: self.spot(lip - 2.0, line, 0.0),
            }));
            return self.arc(lip - 2.0, line, self.course.jump(0.0, power), THROW_M_S);
        }
        // On the beat that brings the top of the jump nearest to the wall, or the last before a drop.
        let beat =
            if fall.step_m > 0.0 { libm::roundf(lip - 1.5) } else { libm::floorf(lip - 0.2) };
        self.phrase.cue = Some(Cue::TakeOff(self.at(beat)));
        self.ring(beat, line, AFLOAT_M);
        self.arc(beat, line, self.course.jump(0.0, 1.0), CRUISE_M_S);
    }

    fn ring(&mut self, beat: f32, across_m: f32, height_m: f32) {
        self.add(Piece::Ring(self.spot(beat, across_m, height_m)));
    }

    /// Three rings on a flight that starts at `beat`.
    fn arc(&mut self, beat: f32, across_m: f32, flight: Flight, speed_m_s: f32) {
        let from_m = self.at(beat);
        for share in [0.25, 0.5, 0.75] {
            let seconds = share * flight.seconds_to(0.0);
            let along_m = from_m + f64::from(seconds * speed_m_s);
            let stepped_m = (self.course.stepped_m(along_m) - self.course.stepped_m(from_m)) as f32;
            let height_m = flight.after(seconds).height_m - stepped_m;
            if height_m > AFLOAT_M {
                self.add(Piece::Ring(Spot { along_m, across_m, height_m }));
            }
        }
    }

    fn leap(&mut self, line: f32) {
        self.phrase.cue = Some(Cue::TakeOff(self.at(2.0)));
        self.ring(1.0, line, AFLOAT_M);
        self.ring(2.0, line, AFLOAT_M);
        self.arc(2.0, line, self.course.jump(0.0, 1.0), CRUISE_M_S);
    }

    fn dive(&mut self, line: f32) {
        self.phrase.cue = Some(Cue::Dive(self.at(1.0), self.at(5.2)));
        self.ring(1.0, line, AFLOAT_M);
        for beat in [2.5, 3.5, 4.5] {
            self.ring(beat, line, -self.course.layer_gap_m());
        }
    }

    /// Half of them are led into by a leap, so that a trick runs on into the grind.
    fn rail(&mut self, line: f32) {
        let from_the_air = self.dice.below(2) == 0;
        let (from, to) = if from_the_air { (JUMP_BEATS - 0.6, 5.0) } else { (1.5, 5.0) };
        self.phrase.cue = from_the_air.then(|| Cue::TakeOff(self.at(0.0)));
        self.ring(0.0, line, AFLOAT_M);
        let rail = Rail {
            foot: self.spot(from, line, 0.0),
            length_m: self.course.beats_m(to - from) as f32,
            slant_m: self.dice.between(-SLALOM_M, SLALOM_M),
        };
        self.add(Piece::Rail(rail));
        for top in [3.6, 4.6].map(|beat| rail.top(self.at(beat))).into_iter().flatten() {
            self.add(Piece::Ring(Spot { height_m: top.height_m + AFLOAT_M, ..top }));
        }
    }

    /// Rows of obstacles, with a way through that bends once.
    fn field(&mut self, line: f32) {
        let kind = HazardKind::Obstacle(self.course.stage().pieces.obstacle);
        let side = self.dice.sign() * SLALOM_M;
        self.ring(1.0, line + side, AFLOAT_M);
        for (beat, swing) in [(2.0, 1.0), (3.0, 0.4), (4.0, -0.4), (5.0, -1.0)] {
            let gap_m = line + side * swing;
            self.ring(beat, gap_m, AFLOAT_M);
            for (side, beyond_m) in [(-1.0, 0.0), (1.0, 0.0), (self.dice.sign(), 4.5)] {
                let across_m = gap_m + side * (CORRIDOR_M + beyond_m + self.dice.between(0.0, 2.0));
                let beat = beat + self.dice.between(-0.2, 0.2);
                if across_m.abs() < self.course.half_width_m(self.start_m) {
                    self.hazard(kind, self.spot(beat, across_m, 0.0), 0.0);
                }
            }
        }
    }

    fn stunt(&mut self, kind: StuntKind, line: f32) {
        let rule = kind.rule();
        let beat = if rule.body.low_m > 0.0 { 3.5 } else { 3.0 };
        let half_m = self.course.half_width_m(self.start_m);
        // A mill stands by the bank, and what swings must stay over the water.
        let line = match kind {
            StuntKind::MillWheel if half_m < 15.0 => (half_m - 3.2).copysign(line),
            _ => line.abs().min(half_m - rule.sway_m - 1.0).max(0.0).copysign(line),
        };
        self.add(Piece::Stunt(Stunt { kind, home: self.spot(beat, line, 0.0) }));
        if rule.body.low_m > 0.0 {
            return self.leap(line);
        }
        if rule.body.high_m < 0.0 || matches!(rule.need, Need::Dodge(_)) {
            return self.dive(line);
        }
        self.ring(1.5, line, AFLOAT_M);
        if rule.need == Need::Dash {
            self.phrase.cue = Some(Cue::Dash(self.at(beat - 0.3)));
        }
        if let Prize::Throw(power) = rule.prize {
            self.arc(beat, line, self.course.jump(0.0, power), THROW_M_S);
        }
    }
}
