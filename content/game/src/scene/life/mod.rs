//! The pack and the wildlife. None of it is solid, and none of it touches the rules.

mod golden;
mod pack;
mod residents;
mod schools;
mod swimmer;
#[cfg(test)]
mod tests;
mod visitors;

use glam::{Quat, Vec2, Vec3};
use sockeye_art::{Creature, Lod};
use sockeye_draw::{Frame, Instance, Layer, Sphere, Water};
use sockeye_jobs::FrameLane;
use sockeye_profile::zone;
use sockeye_rules::Event;
use sockeye_stages::look::Habitat;
use sockeye_stages::{Course, Spot};

use self::golden::Golden;
use self::pack::Pack;
use self::schools::Schools;
use self::visitors::Visitors;
use super::View;
use super::motion::Motion;
use super::spray::Spray;
use crate::Sightings;
use crate::run::Run;
use crate::stream::{CommonModels, Figure, Figures};

/// What every creature goes by in one frame.
pub(super) struct Surroundings<'a> {
    run: &'a Run,
    salmon: &'a Motion,
    view: &'a View,
    water: Water,
    step_s: f32,
    /// Into the song.
    seconds: f64,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(
        run: &'a Run,
        salmon: &'a Motion,
        view: &'a View,
        water: Water,
        step_s: f32,
    ) -> Self {
        Self { run, salmon, view, water, step_s, seconds: run.now().0.as_secs_f64() }
    }

    fn course(&self) -> &Course {
        self.run.here().segment.course()
    }

    fn habitat(&self) -> Habitat {
        self.course().stage().look.habitat()
    }

    fn points(&self) -> u32 {
        self.run.here().segment.swim.score().points
    }

    /// The spot that is `ahead_m` of the salmon.
    fn spot(&self, ahead_m: f32, across_m: f32, height_m: f32) -> Spot {
        Spot { along_m: self.salmon.spot.along_m + f64::from(ahead_m), across_m, height_m }
    }

    /// Lifts a point of the frame by the swell, if `height_m` is near enough to the surface to feel it.
    fn riding(&self, point: Vec3, height_m: f32) -> Vec3 {
        let share = (1.0 - height_m.abs() / 3.0).max(0.0);
        if share > 0.0 { point + Vec3::Y * share * self.water.swell_m(point) } else { point }
    }

    fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.view.frustum.sees(Sphere { centre, radius }).is_some()
    }
}

/// Draws creatures from the menagerie, and counts them.
struct Cast<'a> {
    figures: Figures<'a>,
    sightings: &'a mut Sightings,
    frame: &'a mut Frame,
}

impl Cast<'_> {
    fn draw(
        &mut self,
        creature: Creature,
        lod: Lod,
        instances: impl IntoIterator<Item = Instance>,
    ) {
        let count = &mut self.sightings.0[creature as usize];
        let counted = instances.into_iter().inspect(|_| *count += 1);
        self.figures.of(creature).at(lod).draw(self.frame, Layer::Opaque, counted);
    }
}

#[derive(Default)]
pub(super) struct Life {
    pack: Pack,
    pub(super) golden: Golden,
    schools: Schools,
    visitors: Visitors,
    pub(super) sightings: Sightings,
}

impl Life {
    pub(super) fn notice(&mut self, event: Event) {
        self.pack.notice(event);
    }

    /// "Across" is now measured from further right.
    pub(super) fn shift(&mut self, by_m: f32) {
        self.pack.shift(by_m);
        self.visitors.shift(by_m);
    }

    /// The golden trout stays for as long as the run goes on.
    pub(super) fn cut(&mut self, run: &Run) {
        self.golden.has_joined &= !run.route().is_empty();
        (self.pack, self.visitors) = Default::default();
    }

    pub(super) fn draw(
        &mut self,
        around: &Surroundings,
        trick: (Quat, Vec2),
        (common, salmon, menagerie): (CommonModels, Figure, Option<Figures>),
        (lane, spray): (&mut FrameLane, &mut Spray),
        frame: &mut Frame,
    ) {
        zone!("wildlife");
        self.sightings = Sightings::default();
        self.pack.swim(around, self.golden.has_joined, lane, spray);
        let companion = self.pack.draw(around, trick, (common, salmon), &mut self.sightings, frame);
        let Some(figures) = menagerie else { return };
        let cast = &mut Cast { figures, sightings: &mut self.sightings, frame };
        cast.draw(Creature::GoldenTrout, Lod::Middle, companion);
        self.golden.draw(around, spray, cast);
        self.visitors.draw(around, spray, cast);
        self.schools.draw(around, lane, cast);
        residents::draw(around, cast);
    }
}
