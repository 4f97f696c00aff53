//! A seeded model of a thumb and a touch screen. It knows nothing of the recogniser's thresholds.

use std::f32::consts::{PI, TAU};
use std::ops::Range;
use std::time::Duration;

use glam::Vec2;
use sockeye_gestures::{Gesture, Recogniser, Touch, TouchPhase};

pub const RATES_HZ: [f32; 5] = [60.0, 90.0, 120.0, 240.0, 480.0];
const LANDED_MS: f32 = 1000.0;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start + (range.end - range.start) * (mixed >> 40) as f32 / (1 << 24) as f32
    }

    pub fn sign(&mut self) -> f32 {
        self.within(-1.0..1.0).signum()
    }

    fn normal(&mut self) -> f32 {
        (0..3).map(|_| self.within(-1.0..1.0)).sum()
    }
}

fn minimum_jerk(part: f32) -> f32 {
    let part = part.clamp(0.0, 1.0);
    part.powi(3) * (10.0 - 15.0 * part + 6.0 * part * part)
}

/// The unit vector at this angle, anticlockwise from the right.
pub fn way(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

/// One touch, as a sum of movements, in ms since landing and mm with y growing upward.
pub struct Thumb {
    pub dice: Dice,
    /// When the next movement starts.
    pub now_ms: f32,
    movements: Vec<Box<dyn Fn(f32) -> Vec2>>,
}

impl Thumb {
    /// Half of them set off as they land, and the others rest first.
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice(seed.wrapping_mul(0x2545_f491_4f6c_dd1d));
        let now_ms = dice.within(-300.0..300.0).max(0.0);
        Self { dice, now_ms, movements: Vec::new() }
    }

    pub fn rest(&mut self, ms: Range<f32>) {
        self.now_ms += self.dice.within(ms);
    }

    /// Adds a movement, given as a function of the time since it started.
    pub fn add(&mut self, ms: f32, movement: impl Fn(f32) -> Vec2 + 'static) {
        let start = self.now_ms;
        self.movements.push(Box::new(move |at| movement((at - start).clamp(0.0, ms))));
        self.now_ms += ms;
    }

    /// A bowed stroke whose speed peaks a little early or late.
    pub fn stroke(&mut self, by_mm: Vec2, ms: Range<f32>) {
        let ms = self.dice.within(ms);
        let (bow, skew) = (self.dice.within(-0.08..0.08), self.dice.within(0.85..1.15));
        self.add(ms, move |at| {
            let part = minimum_jerk((at / ms).powf(skew));
            by_mm * part + by_mm.perp() * bow * 4.0 * part * (1.0 - part)
        });
    }

    pub fn swipe(&mut self, degrees: f32) -> Vec2 {
        let by_mm = way(degrees + self.dice.within(-14.0..14.0)) * self.dice.within(10.0..30.0);
        self.stroke(by_mm, 60.0..160.0);
        by_mm
    }

    pub fn flick(&mut self, degrees: f32) -> Vec2 {
        let by_mm = way(degrees + self.dice.within(-14.0..14.0)) * self.dice.within(35.0..60.0);
        self.stroke(by_mm, 60.0..110.0);
        by_mm
    }

    /// A slightly looped wiggle that sets off toward `degrees`, from its middle or from one end.
    pub fn wiggle(&mut self, degrees: f32, across_mm: Range<f32>, from_middle: bool, ms: f32) {
        let half_mm = way(degrees) * self.dice.within(across_mm) / 2.0;
        let (per_ms, looped) = (self.dice.within(5.0..9.0) / 1e3, self.dice.within(-0.15..0.15));
        let drift = way(self.dice.within(0.0..360.0)) * 0.003;
        let phase = if from_middle { 0.0 } else { -PI / 2.0 };
        let at_angle =
            move |angle: f32| half_mm * angle.sin() + half_mm.perp() * looped * angle.cos();
        self.add(ms, move |at| {
            let angle = phase + TAU * per_ms * at + 0.15 * (at / 70.0).sin();
            at_angle(angle) - at_angle(phase) + drift * at
        });
    }

    /// Uneven ovals that set off in any direction, anticlockwise if `turns` is positive.
    pub fn circles(&mut self, turns: f32) {
        let (radius_mm, turn_ms) = (self.dice.within(5.0..15.0), 1e3 / self.dice.within(2.0..4.0));
        let (squash, tilt) = (self.dice.within(0.8..1.0), way(self.dice.within(0.0..360.0)));
        let (start, run_up) = (self.dice.within(0.0..TAU), self.dice.within(1.0..80.0));
        let at_angle = move |angle| tilt.rotate(Vec2::from_angle(angle) * Vec2::new(1.0, squash));
        self.add(turns.abs() * turn_ms + run_up / 2.0, move |at| {
            let at = if at < run_up { at * at / run_up / 2.0 } else { at - run_up / 2.0 };
            let angle = TAU * at / turn_ms;
            let angle = (angle + 0.1 * angle.sin()) * turns.signum();
            (at_angle(start + angle) - at_angle(start)) * radius_mm
        });
    }

    /// Reversals out to `reach_mm` each side, on the arc of a thumb, with a vertical wobble.
    pub fn steer(&mut self, reach_mm: Range<f32>, ms: Range<f32>) {
        let (arc_mm, tilt) = (self.dice.within(50.0..90.0), self.dice.within(-0.25..0.25));
        let on_arc = move |x: f32| Vec2::new(x, tilt * x - x * x / (2.0 * arc_mm));
        let (start, mut side, mut from) = (self.now_ms, self.dice.sign(), 0.0);
        for _ in 0..6 {
            let (to, ms) =
                (side * self.dice.within(reach_mm.clone()), self.dice.within(ms.clone()));
            self.add(ms, move |at| {
                on_arc(from + (to - from) * minimum_jerk(at / ms)) - on_arc(from)
            });
            self.now_ms += self.dice.within(-100.0..100.0).max(0.0);
            (from, side) = (to, -side);
        }
        let (wobble_mm, per_ms) = (self.dice.within(0.0..2.0), self.dice.within(2.0..6.0) / 1e3);
        let ms = std::mem::replace(&mut self.now_ms, start) - start;
        self.add(ms, move |at| Vec2::Y * wobble_mm * (TAU * per_ms * at).sin());
    }

    /// What a screen reports, up to the lift. Half of the screens are silent while nothing moves.
    pub fn touches(&mut self, rate_hz: f32) -> Vec<Touch> {
        let Self { dice, now_ms: end, movements } = self;
        let (step, jitter_mm) = (1e3 / rate_hz, dice.within(0.03..0.2));
        let (late_ms, quiet) = (dice.within(0.0..2.0_f32.min(step / 2.0)), dice.sign() > 0.0);
        let first = dice.within(0.0..step);
        let moves = (0..).map(|index| first + index as f32 * step).take_while(|at| at < end);
        let reports = [(0.0, TouchPhase::Down)].into_iter();
        let reports = reports.chain(moves.map(|at| (at, TouchPhase::Move)));
        let (mut touches, mut last_mm) = (Vec::new(), Vec2::ZERO);
        for (at, phase) in reports.chain([(*end, TouchPhase::Up)]) {
            let mm: Vec2 = movements.iter().map(|movement| movement(at)).sum();
            if phase == TouchPhase::Move && quiet && mm.distance(last_mm) < 0.06 {
                continue;
            }
            last_mm = mm;
            let mm = mm + Vec2::new(dice.normal(), dice.normal()) * jitter_mm;
            let at = LANDED_MS + at + dice.within(-late_ms..late_ms);
            let at_mm = Vec2::new(70.0 + mm.x, 90.0 - mm.y);
            touches.push(Touch { at: Duration::from_secs_f32(at / 1e3), id: 7, phase, at_mm });
        }
        touches
    }
}

/// A time as ms since the thumb landed.
pub fn ms(at: Duration) -> f32 {
    at.as_secs_f32() * 1e3 - LANDED_MS
}

/// What came of some touches.
#[derive(Debug, Default, PartialEq)]
pub struct Played {
    pub gestures: Vec<Gesture>,
    /// The stick just before the last report.
    pub stick: Vec2,
}

impl Played {
    pub fn names(&self) -> Vec<&'static str> {
        self.gestures.iter().map(|gesture| gesture.kind.name()).collect()
    }
}

/// Plays touches as a game does. `eight_way` is told how many gestures have been made.
pub fn play(touches: &[Touch], eight_way: impl Fn(usize) -> bool) -> Played {
    let (mut recogniser, mut played) = (Recogniser::default(), Played::default());
    for &touch in touches {
        while let Some(due) = recogniser.deadline().filter(|&due| due <= touch.at) {
            played.gestures.extend(recogniser.tick(due, eight_way(played.gestures.len())));
            assert!(recogniser.deadline().is_none_or(|next| next > due));
        }
        played.stick = recogniser.stick();
        assert!(played.stick.abs().cmple(Vec2::ONE).all());
        played.gestures.extend(recogniser.feed(touch, eight_way(played.gestures.len())));
    }
    played
}
