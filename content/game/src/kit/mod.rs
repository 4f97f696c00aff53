//! The controls that every screen is made from: cream paper on navy, gold when in focus.
//!
//! A screen is one function that paints its controls, and each says what was just done to it. Input
//! is matched against the controls as they were last painted, and the screen is then run again.

mod editing;
mod focus;
mod sheet;

use std::fmt::Display;

use glam::{Vec2, vec2};
use sockeye_text::Face;

pub(crate) use self::focus::{Focus, Place, Use};
use self::focus::{Kind, Target};
pub(crate) use self::sheet::Sheet;
use crate::screens::{Request, Screen};
use crate::survey::Widget;
use crate::ui::palette::{CREAM, GOLD, NAVY, RED};
use crate::ui::{Painter, Rect, Style};

/// The least side of anything that a finger presses.
pub(crate) const TOUCH: f32 = 48.0;

pub(crate) struct Kit<'a> {
    pub(crate) painter: Painter<'a>,
    focus: &'a mut Focus,
    used: Option<(usize, Use)>,
    /// What the screen wants of the game.
    request: Option<Request>,
}

impl<'a> Kit<'a> {
    pub(crate) fn new(
        painter: Painter<'a>,
        focus: &'a mut Focus,
        used: Option<(usize, Use)>,
    ) -> Self {
        focus.targets.clear();
        Self { painter, focus, used, request: None }
    }

    pub(crate) fn finish(self) -> Option<Request> {
        // A control can go while it is in focus.
        self.focus.place.control.take_if(|control| *control >= self.focus.targets.len());
        self.request
    }

    pub(crate) fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }

    /// The next control is where the keys start.
    pub(crate) fn start_here(&mut self) {
        self.focus.place.control.get_or_insert(self.focus.targets.len());
    }

    /// Whether it was pressed.
    pub(crate) fn button(&mut self, rect: Rect, label: impl Display) -> bool {
        self.lettered(rect, Kind::Button, label).is_some()
    }

    /// A button that asks for `request`.
    pub(crate) fn offer(&mut self, rect: Rect, label: &str, request: Request) {
        if self.button(rect, label) {
            self.ask(request);
        }
    }

    /// A button that opens `screen`.
    pub(crate) fn link(&mut self, rect: Rect, label: &str, screen: Screen) {
        self.offer(rect, label, Request::Open(screen));
    }

    pub(crate) fn back(&mut self, rect: Rect) {
        self.offer(rect, "BACK", Request::Back);
    }

    /// A pair of arrows. Returns `index`, stepped round `count` things if one was pressed.
    pub(crate) fn arrows(&mut self, rects: [Rect; 2], mut index: usize, count: usize) -> usize {
        let ways = [("Previous", -1.0, count - 1), ("Next", 1.0, 1)];
        for (rect, (label, way, steps)) in rects.into_iter().zip(ways) {
            if self.paper(rect, Kind::Button, &label).is_some() {
                index = (index + steps) % count;
            }
            self.painter.chevron(rect.centre, Vec2::X * way * 0.14 * rect.size.y, NAVY);
        }
        index
    }

    /// A button between two arrows, which left and right work while it is in focus. Returns how
    /// many steps on the player wants to go, and whether the button was pressed.
    pub(crate) fn stepper(&mut self, mut rect: Rect, label: &str) -> (i32, bool) {
        let mut steps = 0;
        let ends = [("Previous", -1, rect.cut_left(TOUCH)), ("Next", 1, rect.cut_right(TOUCH))];
        for (name, way, end) in ends {
            if self.paper(end, Kind::PointerOnly, &name).is_some() {
                steps = way;
            }
            self.painter.chevron(end.centre, Vec2::X * way as f32 * 0.14 * end.size.y, NAVY);
        }
        self.start_here();
        match self.lettered(rect, Kind::Choice, label) {
            Some(Use::Nudge(steps)) => (steps, false),
            used => (steps, used.is_some()),
        }
    }

    /// A button for keeping time on.
    pub(crate) fn drum(&mut self, rect: Rect, label: &str) -> bool {
        self.lettered(rect, Kind::Drum, label).is_some()
    }

    /// A round button for play, through which the picture shows.
    pub(crate) fn trigger(&mut self, rect: Rect, label: &str, request: Request) {
        if self.target(rect, Kind::Trigger, &label).1.is_some() {
            self.ask(request);
        }
        let radius = rect.size.min_element() / 2.0 - 2.0;
        self.painter.disc(rect.centre, radius, NAVY.faded(0.6));
        self.painter.ring(rect.centre, radius, 1.4, CREAM.faded(0.85));
        let style = Style::new(Face::Strong, 0.16 * rect.size.x, CREAM).centred();
        self.painter.line(rect.widened(-6.0), style, label);
    }

    /// A place to press that paints nothing, and that the keys pass by.
    pub(crate) fn hot_spot(&mut self, rect: Rect, label: &str) -> bool {
        self.target(rect, Kind::PointerOnly, &label).1.is_some()
    }

    /// A label and its value. Returns how many steps on the player wants it.
    pub(crate) fn choice(&mut self, rect: Rect, label: &str, value: impl Display) -> i32 {
        let used = self.paper(rect, Kind::Choice, &label);
        self.labelled(rect.widened(-10.0), label, value);
        match used {
            Some(Use::Nudge(steps)) => steps,
            Some(_) => 1,
            None => 0,
        }
    }

    /// A button that shows a value.
    pub(crate) fn field(&mut self, rect: Rect, label: impl Display, value: impl Display) -> bool {
        let used = self.paper(rect, Kind::Button, &label);
        self.labelled(rect.widened(-10.0), label, value);
        used.is_some()
    }

    /// A label and a value over a track. Returns the new share, which the keys move by `step`.
    pub(crate) fn slider(
        &mut self,
        rect: Rect,
        (label, value): (&str, &dyn Display),
        share: f32,
        step: f32,
    ) -> Option<f32> {
        let mut room = rect.grown(-4.0).widened(-6.0);
        let track = room.cut_bottom(0.36 * room.size.y).widened(-4.0);
        let used = self.paper(rect, Kind::Slider(track), &label);
        self.labelled(room, label, value);
        let bar = Rect { size: track.size.with_y(3.0), ..track };
        self.painter.fill(bar, NAVY.faded(0.35));
        self.painter.fill(bar.place(bar.size * vec2(share, 1.0), 0.0, 0.0), NAVY);
        self.painter.disc(track.at(share, 0.5), 0.5 * track.size.y, NAVY);
        self.painter.disc(track.at(share, 0.5), 0.34 * track.size.y, RED);
        match used? {
            Use::Slide(share) => Some(share),
            Use::Nudge(steps) => Some((share + steps as f32 * step).clamp(0.0, 1.0)),
            Use::Press => None,
        }
    }

    fn lettered(&mut self, rect: Rect, kind: Kind, label: impl Display) -> Option<Use> {
        let used = self.paper(rect, kind, &label);
        let style = Style::new(Face::Strong, 13.5, NAVY).centred();
        self.painter.line(rect.widened(-6.0), style, label);
        used
    }

    fn labelled(&mut self, mut room: Rect, label: impl Display, value: impl Display) {
        let style = Style::new(Face::Strong, 13.5, NAVY).right();
        let width = self.painter.width(style, &value).min(0.6 * room.size.x);
        self.painter.line(room.cut_right(width), style, value);
        self.painter.line(room, Style::new(Face::Body, 13.5, NAVY), label);
    }

    /// Focus shows by a heavier rule as well as by gold.
    fn paper(&mut self, rect: Rect, kind: Kind, label: &dyn Display) -> Option<Use> {
        let (focused, used) = self.target(rect, kind, label);
        self.painter.fill(rect, if focused { GOLD } else { CREAM });
        let (inset, width) = if focused { (1.5, 2.0) } else { (2.0, 0.6) };
        self.painter.frame(rect.grown(-inset), width, NAVY);
        used
    }

    fn target(&mut self, rect: Rect, kind: Kind, label: &dyn Display) -> (bool, Option<Use>) {
        let (index, scale) = (self.focus.targets.len(), self.painter.page.pixels_per_unit);
        let kind =
            if let Kind::Slider(track) = kind { Kind::Slider(track.scaled(scale)) } else { kind };
        let rect = rect.scaled(scale);
        // No screen has as many controls as there is room for.
        let _ = self.focus.targets.try_push(Target { rect, kind });
        let focused = self.focus.place.control == Some(index);
        if let Some(survey) = &mut self.painter.survey {
            survey.controls.push(Widget {
                label: label.to_string(),
                area: rect.into(),
                focused,
                adjustable: matches!(kind, Kind::Choice | Kind::Slider(_)),
            });
        }
        (focused, self.used.filter(|&(control, _)| control == index).map(|(_, used)| used))
    }
}
