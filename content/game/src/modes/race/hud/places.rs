//! Where each part of the display goes.

use glam::{Vec2, vec2};
use sockeye_input::ButtonLayout;
use sockeye_ui::{GAP, Page, Rect, TOUCH};

use crate::ui::hud::{MARGIN, PANEL};

/// The second row of panels is this tall, and the pot's this wide.
const SECOND_ROW: f32 = 42.0;
const POT_WIDTH: f32 = 124.0;
/// The calls reach this far to each side of the salmon.
const CALLS_REACH: f32 = 172.0;
/// And this far below it, on a wide screen.
const CALLS_DROP: f32 = 28.0;
/// With less room than this, the ticker runs over the buttons on the screen.
const LEAST_LINE: f32 = 240.0;

pub(super) struct Places {
    pub(super) score: Rect,
    pub(super) clock: Rect,
    pub(super) flow: Rect,
    pub(super) pot: Rect,
    /// One line of news.
    pub(super) ticker: Rect,
    /// Where the calls may be centred: under the coaching, and over the ways' names and the ticker.
    calls: [Vec2; 2],
    /// Whether buttons on either side keep them close to the salmon.
    pub(super) is_narrow: bool,
}

impl Places {
    pub(super) fn on(page: Page) -> Self {
        let (safe, room) = (page.safe, page.safe.grown(-MARGIN));
        let row = room.moved(Vec2::Y * (PANEL.y + GAP));
        // On its side, the middle of this row is where the way ahead comes over the horizon.
        let across = if page.is_upright() { 0.5 } else { 1.0 };
        let pot = row.widened(-TOUCH).place(vec2(POT_WIDTH, SECOND_ROW), across, 0.0);
        let line = vec2(room.size.x.min(400.0) - MARGIN, 18.0);
        let top = safe.top_left().y;
        // On its side there is no sky to spare, and the thumbs are at the corners.
        let (ticker, [highest, lowest]) = if page.is_upright() {
            let under_the_pot = row.moved(Vec2::Y * (SECOND_ROW + GAP + 2.0));
            let highest = top + (0.2 * page.size.y).max(150.0) + 180.0;
            (under_the_pot.place(line, 0.5, 0.0), [highest, safe.at(0.0, 0.72).y - 17.0])
        } else {
            let ticker = room.place(line, 0.5, 1.0);
            (ticker, [top + 250.0, ticker.top_left().y - CALLS_DROP])
        };
        let play = (safe.size.x / 2.0 - CALLS_REACH).max(0.0);
        Self {
            score: room.place(PANEL, 0.0, 0.0),
            clock: room.place(PANEL, 1.0, 0.0),
            flow: row.place(PANEL.with_y(SECOND_ROW), 0.0, 0.0),
            pot,
            ticker,
            is_narrow: false,
            calls: [vec2(safe.centre.x - play, highest), vec2(safe.centre.x + play, lowest)],
        }
    }

    /// With the news moved between the buttons of a wide screen, if there are any.
    pub(super) fn clear_of(mut self, buttons: Option<ButtonLayout>, page: Page) -> Self {
        let Some(between) = buttons.filter(|_| !page.is_upright()).map(ButtonLayout::between)
        else {
            return self;
        };
        self.ticker.centre.x = between.centre.x;
        self.ticker.size.x = self.ticker.size.x.min((between.size.x - GAP).max(LEAST_LINE));
        let play = between.size.x / 2.0 - CALLS_REACH;
        self.is_narrow = play < 0.0;
        self.calls[0].x = between.centre.x - play.max(0.0);
        self.calls[1].x = between.centre.x + play.max(0.0);
        self
    }

    /// The point that the calls are set round, which is as near to the `salmon` as there is room.
    pub(super) fn beside(&self, salmon: Vec2) -> Vec2 {
        salmon.max(self.calls[0]).min(self.calls[1])
    }
}
