//! Plays the built-in level by the player's own actions, to record its solution and to try it out.

use rapier3d::math::Vector;
use sockeye_stages::Dice;
use sockeye_stages::fish_farm::{Size, ThingId};

use crate::route::{ROUTE, Step};
use crate::{Action, Escape, FishState, Footing, Stick, TICK_RATE};

/// It looks and acts about as often as a hand can.
const PERIOD_TICKS: u32 = TICK_RATE / 15;
/// It has got somewhere when it is this near.
const NEAR_M: f32 = 0.16;
/// If a step takes longer than this, it has gone wrong, and the pilot starts again from the water.
const PATIENCE_TICKS: u32 = 9 * TICK_RATE;

/// Follows a route from each water to the next, and takes it up again after a fall.
#[derive(Clone, Debug)]
pub struct Pilot {
    dice: Dice,
    /// How far its aim is off, at most.
    error_m: f32,
    water: Option<ThingId>,
    steps: &'static [Step],
    /// The tick at which the first of them began, and how far its aim is off.
    began: (u32, Vector),
    has_jumped: bool,
    stick: Stick,
}

impl Pilot {
    /// One that never misses.
    pub fn expert() -> Self {
        Self::clumsy(0, 0.0)
    }

    /// One that aims each roll and leap up to `error_m` off, each way.
    pub fn clumsy(seed: i64, error_m: f32) -> Self {
        let (water, steps, began, has_jumped, stick) = Default::default();
        Self {
            dice: Dice::new("pilot").fork(seed),
            error_m,
            water,
            steps,
            began,
            has_jumped,
            stick,
        }
    }

    /// What it does before the next tick.
    pub fn act(&mut self, escape: &Escape) -> Vec<Action> {
        let (fish, mut actions) = (escape.fish(1.0), Vec::new());
        if fish.death.is_some() {
            self.water = None;
            return actions;
        }
        if self.water.replace(fish.last_water) != Some(fish.last_water) {
            let leg = escape.level().pools().position(|(water, _)| water == fish.last_water);
            self.begin(leg.and_then(|leg| ROUTE.get(leg)).copied().unwrap_or_default(), escape);
        }
        if !escape.tick().is_multiple_of(PERIOD_TICKS) {
            return actions;
        }
        if escape.tick() - self.began.0 > PATIENCE_TICKS {
            return vec![Action::Retreat];
        }
        let mut way = Vector::ZERO;
        while let [step, rest @ ..] = self.steps
            && self.follow(*step, (escape, &fish), &mut way, &mut actions)
        {
            self.begin(rest, escape);
        }
        let stick = Stick::new(way.x, -way.z);
        if std::mem::replace(&mut self.stick, stick) != stick {
            actions.insert(0, Action::Steer(stick));
        }
        actions
    }

    fn begin(&mut self, steps: &'static [Step], escape: &Escape) {
        let [x, z] = [(); 2].map(|()| self.error_m * self.dice.between(-1.0, 1.0));
        (self.steps, self.began, self.has_jumped) =
            (steps, (escape.tick(), Vector::new(x, 0.0, z)), false);
    }

    /// Returns whether `step` is done.
    fn follow(
        &mut self,
        step: Step,
        (escape, fish): (&Escape, &FishState),
        way: &mut Vector,
        actions: &mut Vec<Action>,
    ) -> bool {
        let origin = Vector::from(escape.level().origin(fish.last_water.room)) + self.began.1;
        let (at, velocity) =
            (Vector::from(fish.placement.at), Vector::from(fish.velocity).with_y(0.0));
        let toward =
            |across: f32, along: f32| (origin + Vector::new(across, 0.0, -along) - at).with_y(0.0);
        let braking = if fish.footing == Footing::Land(sockeye_stages::fish_farm::Kind::Ice) {
            2.5
        } else {
            0.45
        };
        let homing = |to: Vector| (4.0 * to - braking * velocity).clamp_length_max(1.0);
        match step {
            Step::Rest => fish.health >= 1.0,
            Step::Be(size) => {
                actions.extend(resize(fish.size, size));
                fish.length_m == escape.level().sizes.of(size).length_m.get()
            }
            Step::Pass(across, along) => {
                let to = toward(across, along);
                *way = to.normalize_or_zero();
                to.length() < 1.5 * NEAR_M
            }
            Step::Stop(across, along) => {
                let to = toward(across, along);
                *way = homing(to);
                to.length() < NEAR_M && velocity.length() < 0.6
            }
            Step::Leap(across, along) | Step::Dart(across, along) => {
                *way = homing(toward(across, along));
                if !std::mem::replace(&mut self.has_jumped, true) {
                    actions.push(Action::Jump);
                    return false;
                }
                if matches!(step, Step::Dart(..)) && fish.velocity[1] < 1.5 {
                    actions.extend(resize(fish.size, Size::Small));
                }
                fish.footing != Footing::Air
            }
            Step::Await(period_s, seconds) => {
                let late_s = (escape.time().as_secs_f32() - seconds).rem_euclid(period_s);
                late_s < 0.1
            }
        }
    }
}

fn resize(from: Size, to: Size) -> Option<Action> {
    (from != to).then_some(if to > from { Action::Grow } else { Action::Shrink })
}
