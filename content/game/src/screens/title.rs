//! The book's cover.

use glam::vec2;
use sockeye_art::Creature;
use sockeye_draw::Rgba;
use sockeye_text::Face;

use super::{Context, Request, Screen};
use crate::kit::{Kit, Sheet, TOUCH};
use crate::ui::palette::{CREAM, GOLD, NAVY, RED};
use crate::ui::{GAP, Rect, Style};

const MENU_WIDTH: f32 = 272.0;
const QUIT_WIDTH: f32 = 56.0;
const BAND: f32 = 5.0;

/// Returns the room for the cover's picture.
pub(super) fn show(kit: &mut Kit, context: &Context) -> Rect {
    let page = kit.painter.page;
    kit.painter.frame(page.safe.grown(-6.0), 1.0, CREAM);
    let mut room = page.safe.grown(-16.0);
    let menu = vec2(MENU_WIDTH.min(0.54 * room.size.x), 4.0 * (TOUCH + GAP) - GAP);
    let mut menu = if page.is_upright() {
        room.cut_bottom(menu.y + 8.0).place(menu.with_x(320.0), 0.5, 0.0)
    } else {
        room.cut_right(menu.x + GAP).place(menu, 0.5, 0.5)
    };

    let painter = &mut kit.painter;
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

    let progress = context.saves.progress();
    let mut row = || menu.cut_top(TOUCH);
    let [first, second, third, mut last] = [row(), row(), row(), row()];
    let is_new = !progress.trained && progress.run.is_none();
    if !is_new {
        kit.start_here();
    }
    if progress.run.is_some() {
        kit.offer(first.column(0, 2), "RESUME", Request::ResumeRun);
    }
    kit.link(
        if progress.run.is_some() { first.column(1, 2) } else { first },
        "NEW RUN",
        Screen::Globe,
    );
    kit.start_here();
    kit.offer(second.column(0, 2), "TRAINING", Request::Train);
    kit.link(second.column(1, 2), "PRACTICE", Screen::Practice);
    kit.offer(third.column(0, 2), "BREAKOUT", Request::BreakOut);
    kit.link(third.column(1, 2), "FIELD GUIDE", Screen::Guide(Creature::ALL[0]));
    // Thirds would be too narrow for the longer words.
    let quit = (!context.is_phone).then(|| last.cut_right(QUIT_WIDTH));
    kit.link(last.column(0, 2), "SETTINGS", Screen::Settings);
    kit.link(last.column(1, 2), "CREDITS", Screen::Credits);
    if let Some(quit) = quit {
        kit.offer(quit, "QUIT", Request::Quit);
    }
    room.grown(-GAP)
}

/// Back on the title asks first, since it is so often pressed once too many.
pub(super) fn leave(kit: &mut Kit, context: &Context) {
    let word = if context.is_phone { "LEAVE" } else { "QUIT" };
    Sheet::show(kit, "Leave?", "", |sheet| sheet.offer(word, Request::Quit));
}
