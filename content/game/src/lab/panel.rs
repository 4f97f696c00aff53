//! The lab's screen: the stage over the picture, and beside it the controls, a page at a time.

use std::ops::Range;

use glam::{Vec2, vec2};
use sockeye_app::KeyboardLayout;
use sockeye_draw::Rgba;
use sockeye_saves::PresetValue;
use sockeye_text::Face;

use super::controls::{CONTROLS, Figure, GROUPS, WaterLook};
use super::input::describe_keys;
use super::layers::Layer;
use super::picker::{AXES, Picker};
use super::typing::Typing;
use super::{Lab, Visit};
use crate::kit::{Kit, TOUCH};
use crate::ui::palette::{CREAM, GOLD, NAVY, RED};
use crate::ui::{GAP, Rect, Style};

/// Beside the picture. At the least, its five buttons just fit.
const WIDTH: (f32, f32) = (290.0, 340.0);
const PITCH: f32 = TOUCH + GAP;
/// What the panel needs besides its rows: its rules, its heading and its buttons.
const TRIM: f32 = 18.0 + PITCH + TOUCH;
/// The picker needs the least, and the largest group the most.
const ROWS: (f32, f32) = (3.0, 6.0);
const BOX: f32 = 78.0;
/// A bar any narrower has no room for a stage's name between its arrows.
const ROOMY_BAR: f32 = 250.0;

impl Lab {
    pub(crate) fn show(&mut self, kit: &mut Kit, layout: &KeyboardLayout) {
        let Some(visit) = &mut self.visit else { return };
        let page = kit.painter.page;
        let mut picture = page.safe.grown(-GAP);
        visit.covered_px.clear();
        visit.short_side_px = page.size.min_element() * page.pixels_per_unit;
        if visit.is_hidden {
            let button = picture.place(vec2(76.0, TOUCH), 0.0, 1.0);
            visit.cover(kit, button);
            kit.start_here();
            visit.is_hidden = !kit.button(button, "SHOW");
            visit.view.point.centre = Vec2::ZERO;
            return;
        }
        let height = picture.size.y * if page.is_upright() { 0.55 } else { 1.0 };
        let rows = ((height - TRIM) / PITCH).floor().clamp(ROWS.0, ROWS.1);
        let panel = if page.is_upright() {
            picture.cut_bottom(TRIM + rows * PITCH)
        } else {
            picture.cut_right((0.6 * picture.size.x).clamp(WIDTH.0, WIDTH.1))
        };
        visit.cover(kit, panel);
        let mut room = kit.painter.panel(panel);
        let (head, foot) = (room.cut_top(TOUCH), room.cut_bottom(TOUCH));

        // What is always there comes first, so that the focus stays put as the rows change, and
        // goes from SHOW to HIDE.
        visit.view_bar(kit, &mut picture);
        visit.stage_bar(kit, &mut picture);
        list_keys(kit, layout, &mut picture);
        visit.view.point.centre = 2.0 * picture.centre / page.size - 1.0;
        visit.actions(kit, foot, &mut self.copied);
        match visit.picker {
            Some(picker) => visit.picker_page(kit, picker, head, room),
            None => visit.controls_page(kit, rows as usize, head, room),
        }
    }
}

impl Visit {
    /// A drag that begins here does not turn the view.
    fn cover(&mut self, kit: &Kit, rect: Rect) {
        self.covered_px.push(rect.scaled(kit.painter.page.pixels_per_unit));
    }

    fn stage_bar(&mut self, kit: &mut Kit, picture: &mut Rect) {
        let mut bar = picture.cut_top(TOUCH);
        kit.painter.fill(bar, NAVY);
        self.cover(kit, bar);
        let [previous, next] = if bar.size.x < ROOMY_BAR {
            picture.cut_top(TOUCH).columns()
        } else {
            [bar.cut_left(TOUCH), bar.cut_right(TOUCH)]
        };
        for (rect, label, way) in [(previous, "Previous stage", -1), (next, "Next stage", 1)] {
            self.cover(kit, rect);
            self.stages_on += way * i32::from(kit.arrow(rect, label, way as f32));
        }
        bar = bar.widened(-GAP);
        let changed = self.layers.own.0.iter().flatten().count();
        let is_saved = self.layers.own == self.saved;
        let state = if is_saved { "saved" } else { "not saved" };
        let (line, small) = (bar.cut_bottom(20.0), Style::new(Face::Body, 10.5, GOLD).centred());
        match self.note.or((is_saved && changed == 0).then_some("Unchanged")) {
            Some(note) => kit.painter.line(line, small, note),
            None => kit.painter.line(line, small, format_args!("{changed} changed, {state}")),
        }
        let heading = Style::new(Face::Heading, 17.0, CREAM).centred();
        kit.painter.line(bar.moved(Vec2::Y * 4.0), heading, self.stage.name.as_str());
    }

    fn view_bar(&mut self, kit: &mut Kit, picture: &mut Rect) {
        let bar = picture.cut_bottom(TOUCH).place(vec2(196.0, TOUCH), 0.0, 0.0);
        self.cover(kit, bar);
        let [hide, mode] = bar.columns();
        self.is_hidden ^= kit.button(hide, "HIDE");
        self.is_still ^= kit.button(mode, if self.is_still { "STILL" } else { "FOLLOW" });
    }

    fn actions(&mut self, kit: &mut Kit, row: Rect, copied: &mut Option<Layer>) {
        let [back, save, reset, copy, paste] = row.columns();
        kit.back(back);
        if kit.button(save, "SAVE") {
            (self.must_save, self.note) = (true, None);
        }
        if kit.button(reset, "RESET") {
            self.replace(Layer::default());
        }
        if kit.button(copy, "COPY") {
            (*copied, self.note) = (Some(self.layers.both()), Some("Preset copied"));
        }
        if kit.button(paste, "PASTE") {
            match *copied {
                Some(layer) => self.replace(layer),
                None => self.note = Some("Copy a preset first"),
            }
        }
    }

    fn controls_page(&mut self, kit: &mut Kit, rows: usize, mut head: Rect, mut room: Rect) {
        let count = pages(rows).count();
        let was_on = pages(rows).position(|(_, page)| page.contains(&self.first)).unwrap_or(0);
        let at = kit.arrows([head.cut_left(TOUCH), head.cut_right(TOUCH)], was_on, count);
        let Some((title, controls)) = pages(rows).nth(at) else { return };
        self.first = controls.start;
        let folio = Style::new(Face::Body, 10.0, GOLD).centred();
        kit.painter.line(head.cut_bottom(16.0), folio, format_args!("{} of {count}", at + 1));
        kit.painter.line(head, Style::new(Face::Heading, 20.0, CREAM).centred(), title);
        kit.start_here();
        let look = self.layers.look(&self.stage);
        controls.for_each(|control| self.row(kit, room.cut_top(TOUCH), control, &look));
    }

    fn row(&mut self, kit: &mut Kit, mut row: Rect, index: usize, look: &WaterLook) {
        let (control, is_changed) = (&CONTROLS[index], self.layers.own.0[index].is_some());
        let (label, value) = (control.label, (control.get)(look));
        let (revert, value_box) = (row.cut_right(TOUCH), row.cut_right(BOX));
        match (value, control.range) {
            (PresetValue::Number(number), Some(range)) => {
                if let Some(share) =
                    kit.slider(row, (label, &""), range.share(number), range.step())
                {
                    self.set(index, PresetValue::Number(range.at(share)));
                }
            }
            (PresetValue::Colour(rgb), _) if kit.swatch(row, label, Rgba::hex(rgb)) => {
                self.picker = Some(Picker::new(index, rgb));
                kit.start_afresh();
            }
            _ => {}
        }
        let name = format_args!("{label} box");
        let is_pressed = match self.typing.filter(|typing| typing.control == index) {
            Some(typing) => {
                let hash = if typing.is_colour() { "#" } else { "" };
                kit.value_box(value_box, name, format_args!("{hash}{}|", typing.text))
            }
            None => kit.value_box(value_box, name, Figure(value)),
        };
        if is_pressed {
            self.typing = Some(Typing::new(index));
        }
        // The button is the mark of a change, as much as the red edge is.
        if is_changed {
            kit.painter.fill(row.place(vec2(5.0, TOUCH), 0.0, 0.0), RED);
        }
        if kit.revert(revert, format_args!("Revert {label}"), is_changed) {
            (self.layers.own.0[index], self.note) = (None, None);
        }
    }

    fn picker_page(&mut self, kit: &mut Kit, picker: Picker, mut head: Rect, mut room: Rect) {
        if kit.button(head.cut_left(72.0), "DONE") {
            self.picker = None;
            kit.start_afresh();
        }
        let patch = head.cut_right(72.0);
        kit.painter.fill(patch, Rgba::hex(picker.rgb()));
        kit.painter.frame(patch, 0.8, CREAM);
        let figure = Figure(PresetValue::Colour(picker.rgb()));
        kit.painter.line(
            head.cut_bottom(16.0),
            Style::new(Face::Body, 10.0, GOLD).centred(),
            figure,
        );
        let heading = Style::new(Face::Heading, 20.0, CREAM).centred();
        kit.painter.line(head, heading, CONTROLS[picker.control].label);
        if self.picker.is_some() {
            kit.start_here();
        }
        for (axis, label) in AXES.into_iter().enumerate() {
            // Hues are shown at their purest, since a grey would show none.
            let track = if axis == 0 { picker.with(1, 1.0).with(2, 1.0) } else { picker };
            let colour_at = |share| Rgba::hex(track.with(axis, share).rgb());
            let row = room.cut_top(TOUCH);
            if let Some(share) = kit.colour_slider(row, label, picker.shares[axis], colour_at) {
                let picked = picker.with(axis, share);
                self.picker = Some(picked);
                self.set(picker.control, PresetValue::Colour(picked.rgb()));
            }
        }
    }
}

/// Left out where it would hide too much of the picture.
fn list_keys(kit: &mut Kit, layout: &KeyboardLayout, picture: &mut Rect) {
    let lines = describe_keys(layout);
    let style = Style::new(Face::Body, 10.0, CREAM);
    let width = (kit.painter.width(style, lines[0]) + 1.0).min(picture.size.x - 2.0 * GAP);
    let heights = lines.map(|line| kit.painter.height(width, style, &line));
    let size = vec2(width, heights.iter().sum()) + 2.0 * GAP;
    if size.y > picture.size.y / 3.0 {
        return;
    }
    let card = picture.cut_bottom(size.y).place(size, 0.0, 0.0);
    kit.painter.fill(card, NAVY.faded(0.85));
    let mut room = card.grown(-GAP);
    for (line, height) in lines.iter().zip(heights) {
        kit.painter.paragraph(room, style, line);
        room.cut_top(height - GAP);
    }
}

/// Each group, shared out evenly over as few pages of `rows` as will hold it.
fn pages(rows: usize) -> impl Iterator<Item = (&'static str, Range<usize>)> {
    GROUPS.into_iter().flat_map(move |(title, group)| {
        let (each, end) = (group.len().div_ceil(group.len().div_ceil(rows)), group.end);
        group.step_by(each).map(move |first| (title, first..end.min(first + each)))
    })
}
