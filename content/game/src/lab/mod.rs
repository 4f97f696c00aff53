//! The water lab, and the presets that are made in it. `docs/water-lab.md` is its manual.

mod controls;
mod input;
mod layers;
mod panel;
mod picker;
mod typing;
mod view;

use std::sync::Arc;

use arrayvec::ArrayVec;
use sockeye_audio::SongTime;
use sockeye_saves::{PresetValue, SaveStore};
use sockeye_stages::{Direction, Leg, Map, Seed, Stage};

use self::layers::Layers;
pub(crate) use self::layers::{Layer, Waters, doubt};
use self::picker::Picker;
use self::typing::Typing;
use self::view::View;
use crate::Phase;
use crate::run::{Run, Swimmer};
use crate::scene::{Scene, Viewpoint};
use crate::ui::Rect;

/// Every lap is the same, so that one setting can be compared with another.
const SEED: Seed = Seed(1);
/// A salmon that is nearer the surface than this is on it.
const AFLOAT_M: f32 = 0.1;

pub(crate) struct Lab {
    waters: Waters,
    /// `None` while the lab is shut.
    visit: Option<Visit>,
    copied: Option<Layer>,
}

/// The lab while it is open.
struct Visit {
    stage: Arc<Stage>,
    layers: Layers,
    /// The player's preset as the save store has it.
    saved: Layer,
    must_save: bool,
    /// How many stages on the player has asked to go.
    stages_on: i32,
    /// The first control of the page that shows.
    first: usize,
    picker: Option<Picker>,
    typing: Option<Typing>,
    /// What came of the last press, if that does not show by itself.
    note: Option<&'static str>,
    is_hidden: bool,
    is_still: bool,
    view: View,
    /// When the view last moved.
    viewed_at: SongTime,
    /// What was last painted over the picture.
    covered_px: ArrayVec<Rect, 5>,
    short_side_px: f32,
}

impl Lab {
    pub(crate) fn new(saves: &SaveStore) -> Self {
        Self { waters: Waters::new(saves.presets()), visit: None, copied: None }
    }

    pub(crate) fn waters(&self) -> &Waters {
        &self.waters
    }

    /// Where its camera is, while it is open.
    pub(crate) fn viewpoint(&self) -> Option<Viewpoint> {
        self.visit.as_ref().map(|visit| visit.view.point)
    }

    /// Runs the rules in place of the game, so that nothing of the swim is heard, scored or kept.
    pub(crate) fn swim_to(&self, time: SongTime, run: &mut Run, scene: &mut Scene) {
        match self.viewpoint() {
            None => run.wait_until(time),
            Some(Viewpoint { is_resting: true, .. }) => run.rest_until(time),
            Some(_) => run.advance_to(time, &mut |_, event| scene.notice(event)),
        }
    }

    /// Saves what has been changed, if it is open.
    pub(crate) fn save(&mut self, saves: &mut SaveStore) {
        self.visit.iter_mut().for_each(|visit| visit.save(saves));
    }

    /// Carries out what the player has asked for. Call it each frame, whatever the screen.
    pub(crate) fn update(&mut self, is_open: bool, run: &mut Run, saves: &mut SaveStore) {
        let is_new = self.visit.is_none();
        if is_new && !is_open {
            return;
        }
        let visit = self.visit.get_or_insert_with(|| Visit::new(run, &self.waters));
        let stages_on = std::mem::take(&mut visit.stages_on);
        self.waters.set(visit.stage.id.as_str(), visit.layers);
        if std::mem::take(&mut visit.must_save) || stages_on != 0 || !is_open {
            visit.save(saves);
        }
        run.looks_back = is_open;
        if !is_open {
            self.visit = None;
            return run.cut();
        }
        if stages_on != 0 {
            let leg = stepped(run.map(), &visit.stage, stages_on);
            visit.turn_to(leg.stage(), &self.waters);
            run.restart_on(leg, SEED, Swimmer::Autopilot);
        } else if is_new || run.next().is_some() {
            let leg = Leg::new(run.here().segment.leg.file.clone(), Direction::Up);
            run.restart_on(leg, SEED, Swimmer::Autopilot);
        }
        visit.view.point.is_resting = visit.is_still && can_rest(run);
        let step = run.now().since(std::mem::replace(&mut visit.viewed_at, run.now()));
        visit.view.advance(step.as_secs_f32(), run.here().segment.course().deepest_m());
    }
}

impl Visit {
    fn new(run: &Run, waters: &Waters) -> Self {
        let stage = run.here().segment.leg.file.season(Direction::Up).clone();
        let layers = waters.get(stage.id.as_str());
        Self {
            stage,
            layers,
            saved: layers.own,
            must_save: false,
            stages_on: 0,
            first: 0,
            picker: None,
            typing: None,
            note: None,
            is_hidden: false,
            is_still: false,
            view: View::default(),
            viewed_at: run.now(),
            covered_px: ArrayVec::new(),
            short_side_px: 1.0,
        }
    }

    fn turn_to(&mut self, stage: &Arc<Stage>, waters: &Waters) {
        self.stage = stage.clone();
        self.layers = waters.get(stage.id.as_str());
        self.saved = self.layers.own;
        self.replace(self.saved);
    }

    fn set(&mut self, control: usize, value: PresetValue) {
        self.layers.set(&self.stage, control, value);
        self.note = None;
    }

    /// Whatever was being set belonged to the old preset.
    fn replace(&mut self, own: Layer) {
        (self.layers.own, self.picker, self.typing, self.note) = (own, None, None, None);
    }

    fn save(&mut self, saves: &mut SaveStore) {
        let before = std::mem::replace(&mut self.saved, self.layers.own);
        if self.saved != before {
            layers::store(self.saved, before, self.stage.id.as_str(), saves.presets_mut());
        }
    }
}

/// The stage that is `steps` on from `stage`. A player's own stage counts as the first.
fn stepped(map: &Map, stage: &Stage, steps: i32) -> Leg {
    let files = map.stages();
    let at = files.iter().position(|file| file.season(Direction::Up).id == stage.id).unwrap_or(0);
    let file = &files[(at as i32 + steps).rem_euclid(files.len() as i32) as usize];
    Leg::new(file.clone(), Direction::Up)
}

/// Whether the salmon is where its wake shows, or in a stage where none ever does.
fn can_rest(run: &Run) -> bool {
    let is_submerged = run.here().segment.course().stage().course.submerged;
    run.phase() == Phase::Racing && (is_submerged || run.spot().height_m.abs() < AFLOAT_M)
}
