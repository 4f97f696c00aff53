//! The training course's prompt.

use std::fmt::Write;

use arrayvec::ArrayString;
use glam::{Vec2, vec2};
use sockeye_text::Face;

use super::{Context, Request, Screen};
use crate::kit::{Kit, TOUCH};
use crate::training::{Lesson, Training};
use crate::ui::notices::HEADROOM;
use crate::ui::palette::{CREAM, GOLD, GREEN};
use crate::ui::{GAP, Style};

pub(super) fn show(kit: &mut Kit, context: &Context, training: &Training) {
    let (page, lesson) = (kit.painter.page, training.lesson());
    let mut words = ArrayString::<160>::new();
    // The longest prompt is half as long as that.
    let _ = match lesson {
        Some(lesson) => lesson.prompt(&mut words, context.device, |it| context.prompt(it)),
        None => words.write_str("That is every move. The ocean is waiting."),
    };
    let top = if page.is_upright() { HEADROOM } else { 62.0 };
    let bounds = page.safe.grown(-2.0 * GAP).moved(Vec2::Y * (top - 2.0 * GAP));
    let (width, body) = (bounds.size.x.min(340.0), Style::new(Face::Body, 13.0, CREAM));
    let buttons = if lesson.is_some() { 0.0 } else { TOUCH + 2.0 * GAP };
    let height = 42.0 + kit.painter.height(width - 22.0, body, &words) + buttons;
    let mut room = kit.painter.panel(bounds.place(vec2(width, height), 0.5, 0.0)).widened(-2.0);

    let mut head = room.cut_top(20.0);
    let folio = Style::new(Face::Strong, 11.0, GOLD).right();
    if training.is_praising() {
        kit.painter.line(
            head.cut_right(84.0),
            Style::new(Face::Strong, 11.0, GREEN).right(),
            "Well done",
        );
    } else if lesson.is_some() {
        let step = format_args!("{} of {}", training.learnt() + 1, Lesson::ALL.len());
        kit.painter.line(head.cut_right(84.0), folio, step);
    }
    kit.painter.line(
        head,
        Style::new(Face::Heading, 17.0, CREAM),
        lesson.map_or("Trained", Lesson::name),
    );
    if lesson.is_none() {
        let [run, title] = room.cut_bottom(TOUCH).columns();
        kit.start_here();
        kit.link(run, "NEW RUN", Screen::Globe);
        kit.offer(title, "TITLE", Request::Title);
    }
    kit.painter.paragraph(room, body, &words);
}
