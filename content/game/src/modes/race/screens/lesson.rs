//! The training course's prompt.

use std::fmt::Write;

use arrayvec::ArrayString;
use glam::{Vec2, vec2};
use sockeye_ui::{Face, GAP, Style, TOUCH};

use super::Ui;
use crate::Screen;
use crate::context::Context;
use crate::modes::race::Action;
use crate::modes::race::training::{Lesson, Training};
use crate::request::{Ask, Request};
use crate::ui::hud::HEADROOM;
use crate::ui::palette::{CREAM, GOLD, GREEN};

pub(super) fn show(ui: &mut Ui, cx: &Context, training: &Training) {
    let (page, lesson) = (ui.painter.page, training.lesson());
    let mut words = ArrayString::<160>::new();
    // The longest prompt is half as long as that.
    let _ = match lesson {
        Some(lesson) => lesson.prompt(&mut words, cx.menus.device(), |it| cx.prompt(it)),
        None => words.write_str("That is every move. The ocean is waiting."),
    };
    let top = if page.is_upright() { HEADROOM } else { 62.0 };
    let bounds = page.safe.grown(-2.0 * GAP).moved(Vec2::Y * (top - 2.0 * GAP));
    let (width, body) = (bounds.size.x.min(340.0), Style::new(Face::Body, 13.0, CREAM));
    let buttons = if lesson.is_some() { 0.0 } else { TOUCH + 2.0 * GAP };
    let height = 42.0 + ui.painter.height(width - 22.0, body, &words) + buttons;
    let mut room = ui.painter.panel(bounds.place(vec2(width, height), 0.5, 0.0)).widened(-2.0);

    let mut head = room.cut_top(20.0);
    let folio = Style::new(Face::Strong, 11.0, GOLD).right();
    if training.is_praising() {
        ui.painter.line(
            head.cut_right(84.0),
            Style::new(Face::Strong, 11.0, GREEN).right(),
            "Well done",
        );
    } else if lesson.is_some() {
        let step = format_args!("{} of {}", training.learnt() + 1, Lesson::ALL.len());
        ui.painter.line(head.cut_right(84.0), folio, step);
    }
    ui.painter.line(
        head,
        Style::new(Face::Heading, 17.0, CREAM),
        lesson.map_or("Trained", Lesson::name),
    );
    if lesson.is_none() {
        let [run, title] = room.cut_bottom(TOUCH).columns();
        ui.start_here();
        ui.offer(run, "NEW RUN", Ask::Own(Action::ChooseRun));
        ui.offer(title, "TITLE", Request::Switch(Screen::Title));
    }
    ui.painter.paragraph(room, body, &words);
}
