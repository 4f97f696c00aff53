//! Health, size and time, and the words that come and go.

use std::time::Duration;

use glam::{Vec2, vec2};
use sockeye_breakout::{Escape, FishState};
use sockeye_draw::Rgba;
use sockeye_stages::fish_farm::Size;
use sockeye_ui::{Face, Painter, Rect, Style};

use super::BUTTONS_WIDTH;
use super::prompts::Advice;
use crate::context::Context;
use crate::modes::breakout::Breakout;
use crate::modes::breakout::news::Call;
use crate::ui::figures::Clock;
use crate::ui::hud::{HEADROOM, MARGIN, PANEL, gauge, panel};
use crate::ui::palette::{BLUE, CORAL, CREAM, GOLD, GREEN, NAVY, RED};

/// How long each kind of news stays up. A hint's time runs from leaving its water.
const CALL_S: f32 = 1.3;
const NAME_S: f32 = 2.2;
const HINT_S: f32 = 2.5;
/// Under this much health the gauges turn red.
const LOW_HEALTH: f32 = 0.35;

pub(super) fn paint(painter: &mut Painter, mode: &Breakout, cx: &Context, escape: &Escape) {
    let (attempt, safe, fish) = (&mode.attempt, painter.page.safe, escape.fish(1.0));
    let colour = if fish.health < LOW_HEALTH { RED } else { BLUE };
    let left = panel(painter, safe.top_left() + MARGIN);
    let bar = Rect::from_corner(left + vec2(9.0, 9.0), vec2(PANEL.x - 18.0, 8.0));
    painter.fill(bar.grown(2.2), CREAM.faded(0.6));
    gauge(painter, bar, fish.health, colour);
    sizes(painter, left + vec2(9.0, 31.0), fish.size);

    let right = panel(painter, safe.at(1.0, 0.0) + vec2(-MARGIN - PANEL.x, MARGIN));
    let figure = Style::new(Face::Strong, 20.0, CREAM).within(PANEL.x - 16.0);
    painter.text(right + vec2(8.0, 22.0), figure, Clock(escape.time()));
    let (at, note) =
        (right + vec2(8.0, 38.0), Style::new(Face::Body, 10.5, GOLD).within(PANEL.x - 16.0));
    match attempt.best {
        Some(best) => painter.text(at, note, format_args!("Best {}", Clock(best))),
        None => {
            let (room, rooms) = (escape.room().0 + 1, escape.level().rooms().len());
            painter.text(at, note, format_args!("Room {room} of {rooms}"));
        }
    }
    over_the_fish(painter, mode, &fish, colour);
    words(painter, mode, cx, escape);
}

/// Three fish, of which its own size is lit.
fn sizes(painter: &mut Painter, mut tail: Vec2, own: Size) {
    for (size, length) in Size::ALL.into_iter().zip([17.0, 24.0, 32.0]) {
        let colour = if size == own { GOLD } else { Rgba::hex(0x55648c) };
        for (along, radius) in [(0.3, 0.09), (0.42, 0.15), (0.56, 0.19), (0.7, 0.19), (0.85, 0.14)]
        {
            painter.disc(tail + Vec2::X * along * length, radius * length, colour);
        }
        painter.chevron(tail + Vec2::X * 0.13 * length, Vec2::X * 0.2 * length, colour);
        painter.disc(tail + vec2(0.83, -0.04) * length, 0.045 * length, NAVY);
        tail.x += length + 6.5;
    }
}

/// The eyes are on the fish, so its health and its news are there too.
fn over_the_fish(painter: &mut Painter, mode: &Breakout, fish: &FishState, colour: Rgba) {
    let (attempt, page) = (&mode.attempt, painter.page);
    let room = page.safe.grown(-72.0);
    let at = mode.scene.fish_on_screen * page.size + Vec2::Y * 44.0;
    let at = at.clamp(room.top_left().min(room.centre), room.bottom_right().max(room.centre));
    let bar = Rect { centre: at, size: vec2(46.0, 4.0) };
    let shown = if fish.death.is_some() { 0.0 } else { 10.0 * (1.0 - fish.health) };
    painter.faded(shown, |painter| gauge(painter, bar, fish.health, colour));

    let Some((call, since)) = attempt.news.call else { return };
    let (words, colour) = match call {
        Call::Good(words) => (words, GREEN),
        Call::Bad(words) => (words, CORAL),
    };
    painter.faded(left_of(CALL_S, attempt.played() - since), |painter| {
        let style = Style::new(Face::Strong, 14.0, colour).centred().backed();
        painter.text(at - Vec2::Y * 76.0, style, words);
    });
}

/// The room's name and the hint, where they hide least: on an upright screen both are over the
/// ceiling, and on a wide one the hint is behind the fish.
fn words(painter: &mut Painter, mode: &Breakout, cx: &Context, escape: &Escape) {
    let (news, played, page) = (&mode.attempt.news, mode.attempt.played(), painter.page);
    let mut room = page.safe.grown(-MARGIN);
    let head = if page.is_upright() {
        room.cut_top(HEADROOM - MARGIN);
        room.cut_top(30.0)
    } else {
        let head = room.cut_top(30.0).widened(-PANEL.x - MARGIN);
        room.cut_right(if cx.menus.device().points() { BUTTONS_WIDTH } else { 0.0 });
        head
    };
    painter.faded(left_of(NAME_S, played - news.room.1), |painter| {
        let style = Style::new(Face::Heading, 22.0, CREAM).centred().backed();
        painter.line(head, style, &escape.level().room(news.room.0).name);
    });
    let Some((water, since)) = news.hint else { return };
    let Some(hint) = &escape.level().thing(water).hint else { return };
    painter.faded(left_of(HINT_S, played - since), |painter| {
        let style = Style::new(Face::Body, 13.0, CREAM).centred().backed();
        let (advice, room) = (Advice(hint, cx).to_string(), room.widened(-6.0));
        let size = room.size.with_y(painter.height(room.size.x, style, &advice));
        painter.paragraph(room.place(size, 0.5, f32::from(!page.is_upright())), style, &advice);
    });
}

/// The opacity of what stays for `whole_s`, at this age.
fn left_of(whole_s: f32, age: Duration) -> f32 {
    4.0 * (whole_s - age.as_secs_f32())
}
