//! Looks for text and controls that are out of place, for the layout tests.
//!
//! Screens are tried on the tightest shapes, or on all with `SOCKEYE_ALL_SHAPES=1`.
//! `SOCKEYE_LANGUAGES=FOLDER` lays a translator's files over the built-in ones.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use sockeye_app::{Insets, Monitor};
use sockeye_draw::Extent;
use sockeye_game::language::Library;
use sockeye_game::{Screen, TextSize};
use sockeye_language::Tag;
use sockeye_saves::Best;
use sockeye_stages::{Direction, Seed};
use sockeye_storage::MemoryStorage;
use sockeye_ui::{Area, Survey, WORDS};

use crate::rig::{Rig, at_the_title, saves};

const PX_PER_DP: f32 = 2.0;
/// Text that is shrunk to fit further than this is as good as clipped.
const LEAST_FIT: f32 = 0.7;

fn shapes() -> impl Iterator<Item = (Extent, Insets)> {
    let all = [1280, 1600, 960].into_iter().flat_map(|long| {
        let (wide, tall) =
            (Extent { width: long, height: 720 }, Extent { width: 720, height: long });
        let bar = Insets { bottom: 40, ..Insets::default() };
        [
            (wide, Insets::default()),
            (wide, Insets { left: 64, ..bar }),
            (wide, Insets { right: 64, ..bar }),
            (tall, Insets::default()),
            (tall, Insets { top: 64, ..bar }),
        ]
    });
    let takes_all = std::env::var_os("SOCKEYE_ALL_SHAPES").is_some();
    all.filter(move |shape| takes_all || is_tightest(shape))
}

fn faults(survey: &Survey, safe: Area) -> Vec<String> {
    let mut faults = Vec::new();
    for (at, line) in survey.lines.iter().enumerate() {
        let text = &line.text;
        if line.marred || line.fitted < LEAST_FIT || !safe.holds(line.area) {
            faults.push(format!("`{text}` is clipped (fitted {:.2})", line.fitted));
        }
        let under = survey.lines[..at].iter().filter(|other| other.area.overlaps(line.area));
        faults.extend(under.map(|other| format!("`{text}` overlaps `{}`", other.text)));
        let crossed = survey
            .controls
            .iter()
            .filter(|control| control.area.overlaps(line.area) && !control.area.holds(line.area));
        faults.extend(
            crossed.map(|control| format!("`{text}` crosses the edge of {}", control.label)),
        );
    }
    for (at, control) in survey.controls.iter().enumerate() {
        let (label, area) = (&control.label, control.area);
        if !safe.holds(area) || (area.max - area.min).min_element() < 48.0 * PX_PER_DP - 0.5 {
            faults.push(format!("{label} is too small, or outside the safe area"));
        }
        let under = survey.controls[..at].iter().filter(|other| other.area.overlaps(area));
        faults.extend(under.map(|other| format!("{label} overlaps {}", other.label)));
    }
    faults
}

/// Upright on the shortest phone, and sideways on it and on a tablet, each with a cut-out.
fn is_tightest(&(extent, insets): &(Extent, Insets)) -> bool {
    (insets.top > 0 && extent.height == 1280) || (insets.left > 0 && extent.width <= 1280)
}

/// The line that says which of a sheet's pages this is.
fn folio(survey: &Survey) -> Option<&str> {
    let pages = (2..=9u8).flat_map(|pages| (1..=pages).map(move |page| (page, pages)));
    let folio = |(page, pages)| WORDS.message("ui-page").with("page", page).with("pages", pages);
    let folios = Vec::from_iter(pages.map(|it| folio(it).to_string()));
    survey.lines.iter().find(|line| folios.contains(&line.text)).map(|line| &*line.text)
}

/// Gathers faults, so that one run of a test shows them all.
#[derive(Default)]
pub struct Inspector {
    /// Each with the first place where it was seen.
    faults: BTreeMap<String, String>,
    translates: bool,
    /// A screen of 4 by 3 has no room for the buttons and all of a race's news, which may overlap there.
    pub has_buttons: bool,
}

impl Inspector {
    /// Looks at the present moment in each shape and language, on each of a sheet's pages.
    pub fn look(&mut self, rig: &mut Rig) {
        let frame_time = std::mem::replace(&mut rig.frame_time, Duration::ZERO);
        if self.translates {
            let own = std::env::var_os("SOCKEYE_LANGUAGES").map(PathBuf::from);
            let others = Library::open(own.as_deref()).tags().into_iter();
            for tag in others.filter(|&tag| tag != Tag::english()) {
                rig.game.change_language(Some(tag), own.as_deref());
                rig.watch(|rig| rig.game.language() == Some(tag));
                self.look_at(rig);
            }
            rig.game.change_language(None, None);
            rig.watch(|rig| rig.game.language() == Some(Tag::english()));
        }
        self.look_at(rig);
        rig.frame_time = frame_time;
    }

    fn look_at(&mut self, rig: &mut Rig) {
        let language = rig.game.language().unwrap();
        for (extent, insets) in shapes() {
            (rig.extent, rig.monitor) = (extent, Monitor::phone(PX_PER_DP, insets));
            let [min, max] = insets.safe_area(extent);
            let mut seen = Vec::new();
            loop {
                let screen = rig.until(|status| !status.is_text_pending).screen;
                let survey = rig.game.survey();
                assert!(!survey.lines.is_empty(), "{screen:?} says nothing");
                let place = format!("{screen:?} at {} x {}", extent.width, extent.height);
                let is_square = extent.width.max(extent.height) == 960;
                let is_crowded = self.has_buttons && is_square && screen == Screen::Race;
                for fault in faults(&survey, Area { min, max }) {
                    if is_crowded && fault.starts_with('`') && !fault.contains("is clipped") {
                        continue;
                    }
                    self.faults.entry(format!("[{language}] {fault}")).or_insert(place.clone());
                }
                let has_pages = !matches!(screen, Screen::Race | Screen::Endless);
                match folio(&survey).map(str::to_owned) {
                    Some(folio) if has_pages && !seen.contains(&folio) => seen.push(folio),
                    _ => break,
                }
                rig.press(&[&WORDS.message("ui-next").to_string()]);
            }
        }
    }
}

/// Makes the `tour` at the usual text size in English, and at the largest in every language.
pub fn inspect(tour: impl Fn(&MemoryStorage, &mut Inspector)) {
    let mut inspector = Inspector::default();
    for text_size in [TextSize::Normal, TextSize::Largest] {
        let storage = MemoryStorage::default();
        let mut saves = saves(&storage);
        (saves.settings_mut().text_size, saves.settings_mut().tester_mode) = (text_size, true);
        saves.progress_mut().offer(
            "big-blue",
            Direction::Up,
            Best { points: 188_888, seed: Seed(1) },
        );
        drop(saves);
        inspector.translates = text_size == TextSize::Largest;
        tour(&storage, &mut inspector);
    }
    let faults = inspector.faults.iter().map(|(fault, place)| format!("{fault}: {place}"));
    assert!(inspector.faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_check_finds_text_and_controls_that_are_out_of_place() {
    let mut survey = at_the_title(&MemoryStorage::default()).game.survey();
    let safe = Area { min: glam::Vec2::ZERO, max: glam::vec2(1280.0, 720.0) };
    assert!(faults(&survey, safe).is_empty());
    assert!(!faults(&survey, Area { max: glam::vec2(1100.0, 720.0), ..safe }).is_empty());
    survey.lines.push(survey.lines[0].clone());
    survey.controls[0].area.max.y -= 2.0;
    assert_eq!(faults(&survey, safe).len(), 2);
}
