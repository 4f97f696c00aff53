//! Shorthand for making input.

use std::time::Duration;

use glam::Vec2;
use sockeye_app::{
    Input, Insets, Key, Monitor, PadAxis, PadButton, PadControl, PadEvent, PadId, Pointer,
    PointerPhase, TimedInput,
};
use sockeye_input::Controls;
use sockeye_rules::Action;
use sockeye_saves::Settings;
use sockeye_time::HostTime;

pub fn ms(millis: u64) -> HostTime {
    HostTime(Duration::from_millis(millis))
}

pub fn phone() -> Monitor {
    Monitor::phone(2.0, Insets::default())
}

pub fn finger(id: u32, phase: PointerPhase, at_mm: Vec2) -> Input {
    Input::Pointer { by: Pointer::Finger(id), phase, at_px: at_mm * phone().px_per_mm }
}

pub fn key(key: Key, down: bool) -> Input {
    Input::Key { key, down }
}

pub fn pad(id: u32, event: PadEvent) -> Input {
    Input::Pad { pad: PadId(id), event }
}

pub fn button(button: PadButton, down: bool) -> Input {
    pad(0, PadEvent::Button { button, down })
}

pub fn axis(axis: PadAxis, value: f32) -> Input {
    pad(0, PadEvent::Axis { axis, value })
}

/// Pushes `control` all the way, or lets it go.
pub fn push(control: PadControl, down: bool) -> Input {
    let level = f32::from(u8::from(down));
    match control {
        PadControl::Button(which) => button(which, down),
        PadControl::Plus(which) => axis(which, level),
        PadControl::Minus(which) => axis(which, -level),
    }
}

/// Controls on a phone, with a clock.
pub struct Hands {
    pub controls: Controls,
    pub now_ms: u64,
    pub in_air: bool,
}

impl Hands {
    pub fn new() -> Self {
        Self::with(&Settings::default())
    }

    pub fn with(settings: &Settings) -> Self {
        let mut controls = Controls::default();
        controls.configure(settings, phone());
        Self { controls, now_ms: 0, in_air: false }
    }

    /// What `input` comes to, made now.
    pub fn send(&mut self, input: Input) -> Vec<Action> {
        let intents = self.controls.read(TimedInput { at: ms(self.now_ms), input }, self.in_air);
        assert!(intents.iter().all(|intent| intent.made_at <= ms(self.now_ms)));
        intents.iter().map(|intent| intent.action).collect()
    }

    /// What keeping still comes to.
    pub fn wait(&mut self, millis: u64) -> Vec<Action> {
        self.now_ms += millis;
        let mut actions = Vec::new();
        while let Some(at) = self.controls.deadline().filter(|&at| at <= ms(self.now_ms)) {
            let intents = self.controls.wait_until(at, self.in_air);
            actions.extend(intents.iter().map(|intent| intent.action));
        }
        actions
    }

    /// Moves a finger steadily, at 100 reports a second.
    pub fn drag(&mut self, id: u32, from_mm: Vec2, by_mm: Vec2, millis: u64) -> Vec<Action> {
        let (steps, mut actions) = (millis / 10, Vec::new());
        for step in 1..=steps {
            actions.extend(self.wait(10));
            let at_mm = from_mm + by_mm * step as f32 / steps as f32;
            actions.extend(self.send(finger(id, PointerPhase::Move, at_mm)));
        }
        actions
    }

    pub fn steer(&self) -> f32 {
        let Action::Steer(steer) = self.controls.held()[0] else { panic!("steer comes first") };
        steer.get()
    }

    pub fn holds_nothing(&self) -> bool {
        self.controls.held() == Controls::default().held()
            && self.controls.thumb().is_none()
            && self.controls.deadline().is_none()
    }
}
