//! The book's cover.

use glam::vec2;
use sockeye_art::Creature;
use sockeye_draw::Rgba;
use sockeye_ui::{Face, GAP, Sheet, Style, TOUCH};

use crate::Screen;
use crate::context::Context;
use crate::request::{Request, Swim, Ui};
use crate::ui::palette::{CREAM, GOLD, NAVY, RED};

const MENU_WIDTH: f32 = 272.0;
const QUIT_WIDTH: f32 = 56.0;
const BAND: f32 = 5.0;

pub(super) fn show<A>(ui: &mut Ui<A>, cx: &Context) {
    let choices = [
        ("TRAINING", Request::Swim(Swim::Training)),
        ("PRACTICE", Request::Open(Screen::Practice)),
    ]
    .into_iter()
    .chain(cx.screens.links(Screen::Title))
    .chain([("FIELD GUIDE", Request::Open(Screen::Guide(Creature::ALL[0])))]);
    // They go in pairs, between the run's row and the last.
    let rows = 2 + choices.clone().count().div_ceil(2);
    let page = ui.painter.page;
    ui.painter.frame(page.safe.grown(-6.0), 1.0, CREAM);
    let mut room = page.safe.grown(-16.0);
    let menu = vec2(MENU_WIDTH.min(0.54 * room.size.x), rows as f32 * (TOUCH + GAP) - GAP);
    let mut menu = if page.is_upright() {
        room.cut_bottom(menu.y + 8.0).place(menu.with_x(320.0), 0.5, 0.0)
    } else {
        room.cut_right(menu.x + GAP).place(menu, 0.5, 0.5)
    };

    let painter = &mut ui.painter;
    room.cut_top(0.05 * room.size.y);
    let head = room.cut_top(84.0).place(vec2(400.0, 84.0), 0.5, 0.5);
    let mut paper = head.widened(-GAP);
    painter.fill(paper, CREAM);
    paper.cut_top(4.0);
    painter.line(
        paper.cut_top(48.0).widened(-8.0),
        Style::new(Face::Heading, 44.0, NAVY).centred(),
        "Sockeye",
    );
    painter.line(
        paper.cut_top(16.0).widened(-8.0),
        Style::new(Face::Body, 12.0, NAVY).centred(),
        "A salmon's life cycle",
    );
    let band = head.widened(-GAP).place(vec2(head.size.x, BAND), 0.5, 1.0);
    for (third, colour) in [(0.0, RED), (0.5, GOLD), (1.0, Rgba::hex(0x2a6fd6))] {
        painter.fill(band.place(band.size * vec2(1.0 / 3.0, 1.0), third, 0.0), colour);
    }
    let caption = Style::new(Face::Body, 10.5, CREAM).centred().backed();
    let figure = format_args!("Fig. 1.  {}", Creature::Spawner.guide().scientific_name);
    painter.line(room.cut_bottom(22.0), caption, figure);

    let progress = cx.saves.progress();
    let first = menu.cut_top(TOUCH);
    let is_new = !progress.trained && progress.run.is_none();
    if !is_new {
        ui.start_here();
    }
    if progress.run.is_some() {
        ui.offer(first.column(0, 2), "RESUME", Request::Swim(Swim::SavedRun));
    }
    ui.offer(
        if progress.run.is_some() { first.column(1, 2) } else { first },
        "NEW RUN",
        Request::Open(Screen::Globe),
    );
    ui.start_here();
    let mut row = first;
    for (index, (label, request)) in choices.enumerate() {
        if index % 2 == 0 {
            row = menu.cut_top(TOUCH);
        }
        ui.offer(row.column(index % 2, 2), label, request);
    }
    let mut last = menu.cut_top(TOUCH);
    // Thirds would be too narrow for the longer words.
    let quit = (!cx.machine.is_phone).then(|| last.cut_right(QUIT_WIDTH));
    ui.offer(last.column(0, 2), "SETTINGS", Request::Open(Screen::Settings));
    ui.offer(last.column(1, 2), "CREDITS", Request::Open(Screen::Credits));
    if let Some(quit) = quit {
        ui.offer(quit, "QUIT", Request::Quit);
    }
    ui.leave_clear(room.grown(-GAP));
}

/// Back on the title asks first, since it is so often pressed once too many.
pub(super) fn leave<A>(ui: &mut Ui<A>, cx: &Context) {
    let word = if cx.machine.is_phone { "LEAVE" } else { "QUIT" };
    Sheet::show(ui, "Leave?", "", |sheet| sheet.offer(word, Request::Quit));
}
