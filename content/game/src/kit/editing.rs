//! Controls for setting a value exactly: a box to type in, colours, and a way back.

use std::f32::consts::TAU;
use std::fmt::Display;

use glam::{Vec2, vec2};
use sockeye_draw::Rgba;
use sockeye_text::Face;

use super::{Kind, Kit, Use};
use crate::ui::palette::{CREAM, NAVY};
use crate::ui::{Rect, Style};

/// A run of colour is painted as this many flat bands.
const BANDS: usize = 32;
/// Just off navy, and opaque, since its strokes overlap.
const TRACE: Rgba = Rgba::hex(0x2c3d68);

impl Kit<'_> {
    /// The keys begin again from the next [`Self::start_here`], as when one page replaces another.
    pub(crate) fn start_afresh(&mut self) {
        self.focus.place.control = None;
    }

    /// An arrow to the left, for a `way` of -1, or to the right. Returns whether it was pressed.
    pub(crate) fn arrow(&mut self, rect: Rect, label: &str, way: f32) -> bool {
        let used = self.paper(rect, Kind::Button, &label);
        self.painter.chevron(rect.centre, Vec2::X * way * 0.14 * rect.size.y, NAVY);
        used.is_some()
    }

    /// A box that shows `text`. Returns whether it was pressed.
    pub(crate) fn value_box(
        &mut self,
        rect: Rect,
        label: impl Display,
        text: impl Display,
    ) -> bool {
        let used = self.paper(rect, Kind::Button, &label);
        let inside = rect.grown(-6.0).place(vec2(rect.size.x, 26.0), 0.5, 0.5);
        self.painter.fill(inside, Rgba::WHITE);
        self.painter.frame(inside, 0.6, NAVY);
        self.painter.line(inside.widened(-2.0), Style::new(Face::Body, 13.0, NAVY).centred(), text);
        used.is_some()
    }

    /// A label beside a patch of `colour`. Returns whether it was pressed.
    pub(crate) fn swatch(&mut self, rect: Rect, label: &str, colour: Rgba) -> bool {
        let used = self.paper(rect, Kind::Button, &label);
        let mut room = rect.grown(-10.0);
        let patch = room.cut_right(0.4 * room.size.x);
        self.painter.fill(patch, colour);
        self.painter.frame(patch, 0.8, NAVY);
        self.painter.line(room, Style::new(Face::Body, 13.5, NAVY), label);
        used.is_some()
    }

    /// A slider whose track shows the colour at each share. Returns the new share.
    pub(crate) fn colour_slider(
        &mut self,
        rect: Rect,
        label: &str,
        share: f32,
        colour_at: impl Fn(f32) -> Rgba,
    ) -> Option<f32> {
        let mut room = rect.grown(-5.0).widened(-5.0);
        let track = room.cut_bottom(0.4 * room.size.y);
        let used = self.paper(rect, Kind::Slider(track), &label);
        self.painter.line(room, Style::new(Face::Body, 13.5, NAVY), label);
        for band in 0..BANDS {
            // Each runs on under those after it, so that no seam shows.
            let from = band as f32 / BANDS as f32;
            let rest = track.place(track.size * vec2(1.0 - from, 1.0), 1.0, 0.0);
            self.painter.fill(rest, colour_at(from + 0.5 / BANDS as f32));
        }
        self.painter.frame(track, 0.6, NAVY);
        for (radius, colour) in [(8.5, NAVY), (7.0, CREAM), (5.0, colour_at(share))] {
            self.painter.disc(track.at(share, 0.5), radius, colour);
        }
        match used? {
            Use::Slide(share) => Some(share),
            Use::Nudge(steps) => Some((share + 0.01 * steps as f32).clamp(0.0, 1.0)),
            Use::Press => None,
        }
    }

    /// An arrow that turns back: a button if `is_live`, or else a faint trace of one. Returns
    /// whether it was pressed.
    pub(crate) fn revert(&mut self, rect: Rect, label: impl Display, is_live: bool) -> bool {
        const STROKES: u8 = 12;
        let used = is_live.then(|| self.paper(rect, Kind::Button, &label)).flatten();
        let ink = if is_live { NAVY } else { TRACE };
        let way = |at: u8| Vec2::from_angle(TAU * (0.6 + 0.8 * f32::from(at) / f32::from(STROKES)));
        let point = |at: u8| rect.centre + 9.0 * way(at);
        (0..STROKES).for_each(|at| self.painter.stroke(point(at), point(at + 1), 2.0, ink));
        self.painter.chevron(point(0), -5.0 * way(1).perp(), ink);
        used.is_some()
    }
}
