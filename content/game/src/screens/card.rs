//! The encyclopedia's card, which stands beside the globe or a creature.

use glam::{Vec2, vec2};
use sockeye_text::Face;

use crate::kit::{Kit, TOUCH};
use crate::ui::palette::{CREAM, GOLD};
use crate::ui::{GAP, Painter, Rect, Style};

const WIDTH: f32 = 304.0;

pub(super) struct Card {
    /// What is left of the screen for its subject.
    pub(super) plate: Rect,
    /// Under its heading.
    pub(super) body: Rect,
    /// How many cards on the player wants to go.
    pub(super) steps: i32,
    pub(super) pressed: bool,
}

impl Card {
    /// At the foot of an upright screen, in reach of a thumb; at the right of a wide one.
    pub(super) fn show(kit: &mut Kit, heading: &str, button: &str) -> Self {
        let page = kit.painter.page;
        let mut plate = page.safe.grown(-2.0 * GAP);
        let size = vec2(WIDTH, 200.0 + 68.0 * page.text_scale.powi(2));
        let card = if page.is_upright() {
            plate.cut_bottom(size.y).place(size.with_x(WIDTH + 36.0), 0.5, 0.5)
        } else {
            plate.cut_right(size.x).place(size, 0.5, 0.5)
        };
        let mut body = kit.painter.panel(card).grown(-2.0);
        kit.painter.line(body.cut_top(25.0), Style::new(Face::Heading, 20.0, CREAM), heading);
        kit.painter.fill(body.cut_top(1.0), CREAM);
        body.cut_top(0.0);
        let (steps, pressed) = kit.stepper(body.cut_bottom(TOUCH), button);
        Self { plate, body, steps, pressed }
    }

    /// Where `index` gets to among `count` cards.
    pub(super) fn stepped(&self, index: usize, count: usize) -> usize {
        (index + count).wrapping_add_signed(self.steps as isize) % count
    }

    pub(super) fn fact(&self, painter: &mut Painter, fact: &str) {
        painter.paragraph(self.body.moved(Vec2::Y), Style::new(Face::Body, 12.5, CREAM), fact);
    }
}

/// Takes a small gold label and a line under it from the top of `room`.
pub(super) fn entry(
    painter: &mut Painter,
    room: &mut Rect,
    label: &str,
    text: impl std::fmt::Display,
) {
    painter.line(room.cut_top(9.0), Style::new(Face::Strong, 9.0, GOLD), label);
    painter.line(room.cut_top(15.0), Style::new(Face::Body, 13.0, CREAM), text);
}
