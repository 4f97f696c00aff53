//! A swim that takes nothing but what the controls make of their input.

use sockeye_app::TimedInput;
use sockeye_input::{Controls, Intent};
use sockeye_rules::{Swim, Tick, TimedAction};
use sockeye_stages::{Leg, Seed};
use sockeye_time::HostTime;

use crate::hands::Hands;

/// The song starts at zero on the host's clock.
pub struct Race {
    swim: Swim,
    controls: Controls,
}

impl Race {
    pub fn new(leg: &Leg, seed: u64) -> Self {
        Self { swim: Swim::new(leg.course(Seed(seed), None)), controls: Hands::new().controls }
    }

    pub fn swim(&self) -> &Swim {
        &self.swim
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// Takes each input at its own time, as the game does, and then swims on to `now`.
    pub fn frame(&mut self, inputs: &[TimedInput], now: HostTime) {
        for &timed in inputs {
            self.wait_until(timed.at);
            let intents = self.controls.read(timed, self.swim.takes_side_swipes());
            self.act(&intents);
        }
        self.wait_until(now);
    }

    fn wait_until(&mut self, until: HostTime) {
        while let Some(at) = self.controls.deadline().filter(|&at| at <= until) {
            self.swim_to(at);
            let intents = self.controls.wait_until(at, self.swim.takes_side_swipes());
            self.act(&intents);
        }
        self.swim_to(until);
    }

    fn swim_to(&mut self, at: HostTime) {
        while self.swim.tick() < Tick::at(at.0) {
            self.swim.step();
        }
    }

    fn act(&mut self, intents: &[Intent]) {
        for &Intent { made_at, action } in intents {
            self.swim.act(TimedAction { tick: self.swim.tick(), made_at: made_at.0, action });
        }
    }
}
