//! Where each stage's pin stands on the globe.

use glam::Vec3;
use sockeye_stages::{Direction, Label, Map, Place, Stage};

/// Pins are pushed this far apart, in radians, so that a line shows between any two.
const APART: f32 = 0.16;
const ROUNDS: usize = 60;

/// A point of the Earth, in the axes of [`Globe`](sockeye_art::Globe).
pub(super) fn on_earth(place: Place) -> Vec3 {
    let (north, level) = place.latitude_deg.to_radians().sin_cos();
    let (east, meridian) = place.longitude_deg.to_radians().sin_cos();
    Vec3::new(level * east, north, level * meridian)
}

/// The heads of the map's pins, fanned out where they would overlap.
#[derive(Debug)]
pub(crate) struct Pins(Vec<(Label, Vec3)>);

impl Pins {
    pub(crate) fn new(map: &Map) -> Self {
        let stages = map.stages().iter().map(|file| file.season(Direction::Up));
        // Stages in one place start a little apart, and those further up further inland.
        let start = |(index, stage): (usize, &Stage)| {
            let foot = on_earth(stage.place());
            let inland = foot.cross(Vec3::Y) * foot.x.signum() * 0.01 * stage.step.get() as f32;
            (stage.id.clone(), (foot + inland + Vec3::Y * 0.004 * (index % 3) as f32).normalize())
        };
        let mut pins: Vec<_> = stages.map(|stage| &**stage).enumerate().map(start).collect();
        for (first, second) in (0..ROUNDS).flat_map(|_| pairs(map.stages().len())) {
            let (way, apart) = (pins[first].1 - pins[second].1).normalize_and_length();
            if apart < APART {
                let push = way * 0.3 * (APART - apart);
                pins[first].1 = (pins[first].1 + push).normalize();
                pins[second].1 = (pins[second].1 - push).normalize();
            }
        }
        Self(pins)
    }

    /// A stage that the map lacks has its pin just where it is.
    pub(super) fn head(&self, stage: &Stage) -> Vec3 {
        self.0
            .iter()
            .find(|pin| pin.0 == stage.id)
            .map_or_else(|| on_earth(stage.place()), |pin| pin.1)
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|first| (0..first).map(move |second| (first, second)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_overlap_and_a_lone_one_stands_on_its_stage() {
        let map = Map::built_in();
        let pins = Pins::new(&map);
        for (first, second) in pairs(pins.0.len()) {
            assert!(pins.0[first].1.distance(pins.0[second].1) > 0.9 * APART, "{first} {second}");
        }
        for file in map.stages() {
            let stage = file.season(Direction::Up);
            let moved = pins.head(stage).distance(on_earth(stage.place()));
            assert!(
                moved < if stage.id.as_str() == "big-blue" { 0.02 } else { 0.35 },
                "{}",
                stage.id
            );
        }
    }
}
