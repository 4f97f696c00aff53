//! A titled panel of rows. What does not fit goes on further pages, so nothing scrolls.

use std::fmt::Display;

use glam::{Vec2, vec2};
use sockeye_saves::Bounded;
use sockeye_text::Face;

use super::{Kit, TOUCH};
use crate::screens::{Request, Screen};
use crate::ui::palette::{CREAM, GOLD, SHADE};
use crate::ui::{GAP, Rect, Style};

const COLUMN: f32 = 318.0;
const PITCH: f32 = TOUCH + GAP;
/// From a panel's edge to what it holds, on both sides together.
const RULES: f32 = 18.0;

pub(crate) struct Sheet<'k, 'a> {
    pub(crate) kit: &'k mut Kit<'a>,
    /// `None` while the rows are only being counted.
    grid: Option<Grid>,
    rows: usize,
}

#[derive(Clone, Copy)]
struct Grid {
    room: Rect,
    columns: usize,
    down: usize,
    /// The first row of this page.
    first: usize,
}

impl<'a> Sheet<'_, 'a> {
    /// `note` stands under the title. `rows` is run twice, the first time to count them.
    pub(crate) fn show(
        kit: &mut Kit<'a>,
        title: &str,
        note: &str,
        mut rows: impl FnMut(&mut Sheet<'_, 'a>),
    ) {
        let mut counted = Sheet { kit, grid: None, rows: 0 };
        rows(&mut counted);
        let count = counted.rows;

        let page = kit.painter.page;
        let (bounds, body) = (page.safe.grown(-GAP), Style::new(Face::Body, 13.0, CREAM));
        let fit = |columns: usize| {
            let width = (columns as f32 * (COLUMN + GAP) - GAP).min(bounds.size.x - RULES);
            let note =
                if note.is_empty() { 0.0 } else { kit.painter.height(width, body, note) + 8.0 };
            let down = ((bounds.size.y - RULES - TOUCH - note) / PITCH).max(1.0) as usize;
            (columns, width, note, down)
        };
        let is_wide = !page.is_upright() && bounds.size.x > 1.7 * COLUMN;
        let (columns, width, note_height, most) =
            fit(if is_wide && count > fit(1).3 { 2 } else { 1 });
        let leaves = count.div_ceil(columns * most).max(1);
        let down = count.div_ceil(columns * leaves);
        let size = vec2(width, TOUCH + note_height + down as f32 * PITCH) + RULES;

        kit.painter.fill(page.whole(), SHADE.faded(0.6));
        let mut room = kit.painter.panel(bounds.place(size, 0.5, 0.55));
        let mut head = room.cut_top(TOUCH);
        if count == 0 {
            kit.start_here();
        }
        kit.back(head.cut_left(68.0));
        let mut leaf = kit.focus.place.leaf.min(leaves - 1);
        if std::mem::take(&mut kit.focus.has_run_off) && leaf + 1 < leaves {
            (leaf, kit.focus.place.control) = (leaf + 1, None);
        }
        if leaves > 1 {
            let arrows = head.cut_right(2.0 * TOUCH + GAP).columns();
            leaf = kit.arrows(arrows, leaf, leaves);
            let folio = Style::new(Face::Body, 10.0, GOLD).centred();
            kit.painter.line(
                head.cut_bottom(14.0),
                folio,
                format_args!("{} of {leaves}", leaf + 1),
            );
        }
        kit.focus.place.leaf = leaf;
        kit.painter.line(
            head.widened(-GAP),
            Style::new(Face::Heading, 20.0, CREAM).centred(),
            title,
        );
        if !note.is_empty() {
            let place = room.cut_top(note_height - GAP).moved(Vec2::Y * 2.0);
            kit.painter.paragraph(place, body, note);
        }
        kit.start_here();
        let grid = Grid { room, columns, down, first: leaf * columns * down };
        let before = kit.focus.targets.len();
        rows(&mut Sheet { kit, grid: Some(grid), rows: 0 });
        if kit.focus.targets.len() == before {
            kit.focus.place.control = kit.focus.place.control.map(|at| at.min(before - 1));
        }
    }

    /// Where the next row goes, if it is on this page.
    pub(crate) fn row(&mut self) -> Option<Rect> {
        self.rows += 1;
        let Grid { room, columns, down, first } = self.grid?;
        let index = (self.rows - 1).checked_sub(first).filter(|&index| index < columns * down)?;
        let corner = room.top_left() + Vec2::Y * PITCH * (index % down) as f32;
        Some(Rect::from_corner(corner, room.size.with_y(TOUCH)).column(index / down, columns))
    }

    pub(crate) fn button(&mut self, label: impl Display) -> bool {
        self.row().is_some_and(|rect| self.kit.button(rect, label))
    }

    pub(crate) fn offer(&mut self, label: &str, request: Request) {
        if let Some(rect) = self.row() {
            self.kit.offer(rect, label, request);
        }
    }

    pub(crate) fn link(&mut self, label: &str, screen: Screen) {
        self.offer(label, Request::Open(screen));
    }

    pub(crate) fn field(&mut self, label: impl Display, value: impl Display) -> bool {
        self.row().is_some_and(|rect| self.kit.field(rect, label, value))
    }

    pub(crate) fn toggle(&mut self, label: &str, on: &mut bool) {
        self.choose(label, on, &[(false, "Off"), (true, "On")]);
    }

    /// Steps `value` round `options`.
    pub(crate) fn choose<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) {
        let Some(rect) = self.row() else { return };
        let at = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let steps = self.kit.choice(rect, label, options[at].1);
        *value = options[(at as i32 + steps).rem_euclid(options.len() as i32) as usize].0;
    }

    /// Slides `value` in steps of five `unit`s. A least value of 0 is shown as Off.
    pub(crate) fn slide<const MIN: i32, const MAX: i32>(
        &mut self,
        label: &str,
        value: &mut Bounded<MIN, MAX>,
        unit: &str,
    ) {
        let Some(rect) = self.row() else { return };
        let figure = format_args!("{}{unit}", value.get());
        let shown: &dyn Display = if MIN == 0 && value.get() == 0 { &"Off" } else { &figure };
        let step = 5.0 / (MAX - MIN) as f32;
        if let Some(share) = self.kit.slider(rect, (label, shown), value.share(), step) {
            *value = Bounded::from_share((share / step).round() * step);
        }
    }

    /// A heading over a line of text, with nothing to press.
    pub(crate) fn entry(&mut self, heading: &str, text: impl Display) {
        let Some(rect) = self.row() else { return };
        let (painter, mut room) = (&mut self.kit.painter, rect.widened(-GAP));
        painter.fill(room.cut_top(0.6), CREAM.faded(0.4));
        painter.line(room.cut_top(17.0), Style::new(Face::Strong, 12.0, GOLD), heading);
        painter.line(room.cut_top(19.0), Style::new(Face::Body, 13.0, CREAM), text);
    }
}
