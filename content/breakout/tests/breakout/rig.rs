use std::sync::Arc;

use glam::{Quat, Vec3};
use sockeye_breakout::{Action, Escape, Event, FishState, Footing, Stick, TICK_RATE};
use sockeye_stages::fish_farm::{Handling, Level, Size};

/// A shallow tank to start in, 2 m along.
pub const PUDDLE: &str = r#"{ kind = "tank", at_m = [0, 0, 2] }"#;

pub struct Rig {
    pub escape: Escape,
    /// All that has happened.
    pub events: Vec<Event>,
}

impl Rig {
    pub fn new(level: Arc<Level>) -> Self {
        Self { escape: Escape::new(level), events: Vec::new() }
    }

    /// In the built-in level's water of this number.
    pub fn at_water(number: usize) -> Self {
        let mut rig = Self::new(Arc::new(Level::built_in()));
        let (water, _) = rig.escape.level().pools().nth(number).unwrap();
        rig.escape.skip_to(water);
        rig
    }

    /// In the first of `things`, which stand in a hall 12 m wide with the sea at 48 m.
    pub fn hall(things: &[&str]) -> Self {
        let (header, _) = Level::BUILT_IN.split_once("[[room]]").unwrap();
        let things = things.join(",\n");
        let text = format!(
            r##"{header}[[room]]
            name = "Hall"
            size_m = [12, 6, 50]
            colours = ["#888888", "#888888", "#888888", "#ffffff"]
            things = [{things}, {{ kind = "sea", at_m = [0, 0, 49], size_m = [8, 0.4, 2] }}]"##
        );
        Self::new(Arc::new(Level::parse("hall", text.as_bytes()).unwrap()))
    }

    /// Lying still on the hall's floor at `size`, just past the puddle, with `more` things ahead.
    pub fn ashore(size: Size, more: &[&str]) -> Self {
        let mut rig = Self::hall(&[&[PUDDLE], more].concat());
        rig.be(size).steer(0.0, 1.0).run(0.4).act(Action::Jump).run(0.1);
        rig.until(|fish| matches!(fish.footing, Footing::Land(_)) && fish.placement.at[2] < -3.2);
        rig.steer(0.0, 0.0).run(0.6).events.clear();
        rig
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.escape.act(action);
        self
    }

    pub fn steer(&mut self, right: f32, ahead: f32) -> &mut Self {
        self.act(Action::Steer(Stick::new(right, ahead)))
    }

    pub fn be(&mut self, size: Size) -> &mut Self {
        for _ in Size::ALL {
            match self.fish().size.cmp(&size) {
                std::cmp::Ordering::Less => self.act(Action::Grow).run(0.25),
                std::cmp::Ordering::Equal => return self,
                std::cmp::Ordering::Greater => self.act(Action::Shrink).run(0.25),
            };
        }
        panic!("it cannot be {size:?} here");
    }

    pub fn step(&mut self) -> FishState {
        self.escape.step(&mut |event| self.events.push(event));
        self.fish()
    }

    /// Its state after each tick of so many seconds.
    pub fn watch(&mut self, seconds: f32) -> Vec<FishState> {
        (0..(seconds * TICK_RATE as f32).round() as u32).map(|_| self.step()).collect()
    }

    pub fn run(&mut self, seconds: f32) -> &mut Self {
        self.watch(seconds);
        self
    }

    /// Returns how many seconds that took.
    pub fn until(&mut self, done: impl Fn(FishState) -> bool) -> f32 {
        let ticks = (1..60 * TICK_RATE).find(|_| done(self.step()));
        ticks.unwrap_or_else(|| panic!("it never happened: {:?}", self.fish())) as f32
            / TICK_RATE as f32
    }

    pub fn fish(&self) -> FishState {
        self.escape.fish(1.0)
    }

    pub fn handling(&self) -> Handling {
        *self.escape.level().sizes.of(self.fish().size)
    }
}

pub fn at(fish: FishState) -> Vec3 {
    fish.placement.at.into()
}

/// Where its nose points.
pub fn nose(fish: FishState) -> Vec3 {
    Quat::from_array(fish.placement.rotation) * Vec3::NEG_Z
}

/// Over the ground.
pub fn speed(fish: FishState) -> f32 {
    Vec3::from(fish.velocity).with_y(0.0).length()
}

pub fn highest(fishes: &[FishState]) -> f32 {
    fishes.iter().map(|&fish| at(fish).y).fold(f32::MIN, f32::max)
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, share: f32) {
    assert!((value - expected).abs() <= share * expected.abs(), "{value} is not {expected}");
}
