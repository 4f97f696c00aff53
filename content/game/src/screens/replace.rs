//! Asks before a new run takes the place of the one that is under way.

use std::fmt::Write;

use arrayvec::ArrayString;

use super::{Context, Request, stages};
use crate::kit::{Kit, Sheet};
use crate::ui::figures::Grouped;

pub(super) fn show(kit: &mut Kit, context: &Context) {
    // The words, and the longest name that a stage can have.
    let mut note = ArrayString::<256>::new();
    if let Some(run) = &context.saves.progress().run {
        let leg = run.on.find(context.run.map());
        let name = leg.as_ref().map_or(run.on.stage.as_str(), |leg| leg.stage().name.as_str());
        let (way, points) = (run.on.direction.name(), Grouped(run.total()));
        let _ = write!(note, "It has got to {name}, going {way}, with {points} points. ");
    }
    let _ = note.try_push_str("Your best scores are kept either way.");
    Sheet::show(kit, "Replace your run?", &note, |sheet| {
        // First, so that a press too many loses nothing.
        sheet.offer("RESUME IT", Request::ResumeRun);
        sheet.offer("REPLACE IT", Request::NewRun(stages::first_leg(context).0));
    });
}
