//! A run, stage by stage: up in one column and down in the other.

use std::fmt::Display;

use arrayvec::ArrayVec;
use glam::vec2;
use sockeye_saves::StageId;
use sockeye_stages::Direction;
use sockeye_ui::{Face, GAP, Painter, Rect, Style, TOUCH};

use super::Ui;
use crate::context::Context;
use crate::modes::race::Race;
use crate::request::Request;
use crate::ui::figures::Grouped;
use crate::ui::palette::{CREAM, NAVY, RED, SHADE};

/// A player's own stage, and one of each step.
const MOST_STAGES: usize = 7;
const ROW: f32 = 18.0;

pub(super) fn show(ui: &mut Ui, race: &Race, cx: &Context) {
    let (log, page) = (&race.session.log, ui.painter.page);
    let mut stages = ArrayVec::<StageId, MOST_STAGES>::new();
    for finished in &log.finished {
        if !stages.contains(&finished.leg.stage) && !stages.is_full() {
            stages.push(finished.leg.stage);
        }
    }
    let file =
        |id: &StageId| race.run().map().stage(id.as_str()).map(|file| file.season(Direction::Up));
    stages.sort_unstable_by_key(|id| file(id).map(|stage| stage.step.get()));

    let height = 160.0 + stages.len() as f32 * (ROW + GAP);
    let paper = page.safe.grown(-GAP).place(vec2(380.0, height), 0.5, 0.5);
    let painter = &mut ui.painter;
    painter.fill(page.whole(), SHADE.faded(0.6));
    painter.fill(paper, CREAM);
    painter.frame(paper.grown(-5.0), 0.75, NAVY);
    let mut room = paper.grown(-14.0);
    let title = if cx.screens.is_paused { "The run so far" } else { "The life cycle" };
    painter.line(room.cut_top(24.0), Style::new(Face::Heading, 20.0, NAVY), title);
    line(painter, &mut room, Style::new(Face::Strong, 9.5, RED), [&"STAGE", &"UP", &"DOWN"]);
    for id in &stages {
        let [up, down] = Direction::BOTH.map(|direction| {
            let mut legs = log.finished.iter();
            let found = legs.find(|done| done.leg.stage == *id && done.leg.direction == direction);
            found.map(|done| Grouped(done.points))
        });
        let [up, down] =
            [&up, &down].map(|points| points.as_ref().map_or(&"" as &dyn Display, |points| points));
        let name = file(id).map_or(id.as_str(), |stage| stage.name.as_str());
        line(painter, &mut room, Style::new(Face::Body, 12.5, NAVY), [&name, up, down]);
    }
    let total = room.cut_top(24.0);
    painter.line(total, Style::new(Face::Heading, 17.0, NAVY), "Total");
    painter.line(total, Style::new(Face::Strong, 20.0, RED).right(), Grouped(log.total()));
    ui.start_here();
    ui.offer(room.cut_bottom(TOUCH), "DONE", Request::Back);
}

fn line(painter: &mut Painter, room: &mut Rect, style: Style, [name, up, down]: [&dyn Display; 3]) {
    let mut row = room.cut_top(ROW);
    painter.fill(row.place(row.size.with_y(0.6), 0.5, 1.0).moved(vec2(0.0, 2.0)), NAVY.faded(0.45));
    painter.line(row.cut_right(72.0), style.right(), down);
    painter.line(row.cut_right(72.0), style.right(), up);
    painter.line(row, style, name);
}
