//! One thumb that does what the autopilot wants, as far as a thumb can: it moves no faster than a
//! real one, makes one stroke at a time, and needs time to lift and land.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use sockeye_app::{Input, PointerPhase};
use sockeye_rules::{Action, Autopilot, Footing, Skill, Tick};
use sockeye_stages::Way;

use crate::hands::{finger, phone};
use crate::race::Race;

/// A phone on its side, and where on it the thumb lands.
const SCREEN_MM: Vec2 = vec2(155.0, 72.0);
const HOME_MM: Vec2 = vec2(85.0, 36.0);
/// Further from there, it has no room for a stroke, and lands again.
const ROOM_MM: Vec2 = vec2(30.0, 19.0);
/// The stick's reach, and its dead zone up and down.
const REACH_MM: f32 = 18.0;
const DEAD_ZONE_MM: f32 = 6.0;
/// The fastest that it steers: freely, and where a quick stroke would be a move.
const STEER_MM_S: f32 = 200.0;
const CAREFUL_MM_S: f32 = 65.0;
/// A swipe's and a flick's length, and the ticks that each takes.
const SWIPE: (f32, u32) = (16.0, 8);
const FLICK: (f32, u32) = (36.0, 10);
const LIFTED_TICKS: u32 = 5;
/// A wish that has waited for this long is too far off the beat.
const STALE_TICKS: u32 = 12;

#[derive(Clone, Copy)]
enum Doing {
    Lifted { ticks: u32 },
    Steering,
    Stroke { from_mm: Vec2, by_mm: Vec2, ticks: u32, done: u32 },
}

pub struct Thumb {
    mind: Autopilot,
    doing: Doing,
    at_mm: Vec2,
    /// The steer and pace that are wanted.
    stick: Vec2,
    /// The move that is wanted, and since when.
    wish: Option<(Action, Tick)>,
}

impl Thumb {
    pub fn new(race: &Race, way: Way) -> Self {
        let mind = Autopilot::new(race.swim(), Skill::Expert, way);
        let doing = Doing::Lifted { ticks: LIFTED_TICKS };
        Self { mind, doing, at_mm: HOME_MM, stick: Vec2::ZERO, wish: None }
    }

    /// What the screen reports in this tick.
    pub fn report(&mut self, race: &Race) -> Option<Input> {
        self.think(race);
        let phase = match &mut self.doing {
            Doing::Lifted { ticks } if *ticks < LIFTED_TICKS => {
                *ticks += 1;
                return None;
            }
            Doing::Lifted { .. } => {
                (self.doing, self.at_mm) = (Doing::Steering, HOME_MM);
                PointerPhase::Down
            }
            Doing::Steering if (self.at_mm - HOME_MM).abs().cmpgt(ROOM_MM).any() => {
                self.doing = Doing::Lifted { ticks: 1 };
                PointerPhase::Up
            }
            Doing::Steering => {
                self.steer(race);
                PointerPhase::Move
            }
            Doing::Stroke { ticks, done, .. } if done == ticks => {
                self.doing = Doing::Lifted { ticks: 1 };
                PointerPhase::Up
            }
            Doing::Stroke { from_mm, by_mm, ticks, done } => {
                *done += 1;
                let eased = 0.5 - 0.5 * (PI * *done as f32 / *ticks as f32).cos();
                self.at_mm = *from_mm + *by_mm * eased;
                PointerPhase::Move
            }
        };
        assert_eq!(self.at_mm, self.at_mm.clamp(Vec2::ZERO, SCREEN_MM), "it left the screen");
        Some(finger(0, phase, self.at_mm))
    }

    fn think(&mut self, race: &Race) {
        let swim = race.swim();
        self.wish.take_if(|(_, since)| swim.tick().0 - since.0 > STALE_TICKS);
        for timed in self.mind.act(swim) {
            match timed.action {
                Action::Steer(steer) => self.stick.x = steer.get(),
                Action::Pace(pace) => self.stick.y = pace.get(),
                action if stroke(action).is_some() => self.wish = Some((action, swim.tick())),
                _ => {}
            }
        }
        match self.doing {
            Doing::Steering => {
                if let Some((by_mm, ticks)) = self.wish.take().and_then(|wish| stroke(wish.0)) {
                    self.doing = Doing::Stroke { from_mm: self.at_mm, by_mm, ticks, done: 0 };
                }
            }
            // The autopilot asks until it sees the move made, and one stroke is enough.
            Doing::Stroke { .. } => self.wish = None,
            Doing::Lifted { .. } => {}
        }
    }

    /// It goes by the stick that is drawn under it.
    fn steer(&mut self, race: &Race) {
        let Some(shown) = race.controls().thumb() else { return };
        let Vec2 { x: steer, y: pace } = self.stick;
        let up_mm = pace * (REACH_MM - DEAD_ZONE_MM) + (10.0 * pace).clamp(-1., 1.) * DEAD_ZONE_MM;
        let to_go_mm = vec2(steer * REACH_MM, -up_mm) - shown.offset_px / phone().px_per_mm;
        let swim = race.swim();
        let is_free = !swim.takes_side_swipes() && swim.salmon().footing == Footing::Water;
        let most_mm = vec2(if is_free { STEER_MM_S } else { CAREFUL_MM_S }, 0.5 * CAREFUL_MM_S);
        self.at_mm += to_go_mm.clamp(-most_mm * Tick::SECONDS, most_mm * Tick::SECONDS);
    }
}

/// The stroke that makes `action`, with y growing downward, and how many ticks it takes.
fn stroke(action: Action) -> Option<(Vec2, u32)> {
    let (way, (length_mm, ticks)) = match action {
        Action::Jump => (Vec2::NEG_Y, SWIPE),
        Action::Dive => (Vec2::Y, SWIPE),
        Action::Swipe(aim) => (vec2(aim.right.into(), (-aim.up).into()).normalize(), SWIPE),
        Action::Dash(side) | Action::Flick(side) | Action::Circle(side) => {
            (Vec2::X * f32::from(side.sign()), FLICK)
        }
        _ => return None,
    };
    Some((way * length_mm, ticks))
}
