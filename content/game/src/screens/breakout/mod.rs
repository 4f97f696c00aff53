//! What lies over the Breakout: its display and buttons, its report, and its pause menu.

mod display;
mod prompts;

use glam::{Vec2, vec2};
use sockeye_breakout::{Action, Escape};
use sockeye_stages::fish_farm::Hint;
use sockeye_text::Face;

use self::prompts::Prompt;
use super::paper::Paper;
use super::{Context, Request, Screen};
use crate::kit::{Kit, Sheet};
use crate::ui::figures::Clock;
use crate::ui::palette::{CREAM, NAVY};
use crate::ui::{GAP, Style, hud};

/// How long the picture takes to come up after a cut.
const DAWN_S: f32 = 0.3;
/// The report waits for the first leap of joy.
const REPORT_AFTER_S: f32 = 1.2;
const JUMP_BUTTON: f32 = 84.0;
const SIZE_BUTTON: f32 = 62.0;
const BUTTONS_WIDTH: f32 = JUMP_BUTTON + GAP + SIZE_BUTTON;

pub(super) fn show(kit: &mut Kit, context: &Context) {
    let (breakout, page) = (context.breakout, kit.painter.page);
    let Some(escape) = breakout.escape().filter(|_| breakout.is_supplied) else {
        kit.painter.fill(page.whole(), NAVY);
        let style = Style::new(Face::Heading, 26.0, CREAM).centred();
        return kit.painter.line(page.safe, style, "Breakout");
    };
    let dusk = escape.fish(1.0).death.map_or(0.0, |(_, share)| 5.0 * share - 4.0);
    let dawn = (breakout.played() - breakout.news.cut_at).as_secs_f32() / DAWN_S;
    kit.painter.faded(dusk.max(1.0 - dawn), |painter| painter.fill(page.whole(), NAVY));
    if let Some(since) = escape.since_escape() {
        let since_s = since.as_secs_f32();
        kit.painter.faded(1.0 - 4.0 * since_s, |painter| display::paint(painter, context, escape));
        return report(kit, context, escape, since_s - REPORT_AFTER_S);
    }
    display::paint(&mut kit.painter, context, escape);
    let button = hud::pause_button(&mut kit.painter);
    if kit.hot_spot(button, "Pause") {
        kit.ask(Request::Open(Screen::Pause));
    }
    if context.device.points() {
        buttons(kit);
    }
    context.thumb.into_iter().for_each(|thumb| hud::stick(&mut kit.painter, thumb));
}

/// Under the right thumb. The rest of the screen is the stick's.
fn buttons(kit: &mut Kit) {
    let room = kit.painter.page.safe.grown(-hud::MARGIN);
    let jump = room.place(Vec2::splat(JUMP_BUTTON), 1.0, 1.0);
    let beside = |way: Vec2| {
        let corner = room.place(Vec2::splat(SIZE_BUTTON), 1.0, 1.0);
        corner.moved(way * (JUMP_BUTTON + GAP))
    };
    kit.trigger(beside(vec2(-1.0, 0.0)), "SHRINK", Request::Flop(Action::Shrink));
    kit.trigger(beside(vec2(0.0, -1.0)), "GROW", Request::Flop(Action::Grow));
    kit.trigger(jump, "JUMP", Request::Flop(Action::Jump));
}

fn report(kit: &mut Kit, context: &Context, escape: &Escape, since_s: f32) {
    if since_s < 0.0 {
        return;
    }
    let (breakout, painter) = (context.breakout, &mut kit.painter);
    let mut paper = Paper::new(painter.page, 254.0, since_s);
    paper.head(painter, ["STOCK REPORT", "ONE SHORT"], "Gone to sea");
    let time = Clock(escape.time());
    match breakout.best {
        best if breakout.counts && best.is_none_or(|best| escape.time() < best) => {
            paper.figure(painter, time, None);
        }
        Some(best) => paper.figure(painter, time, Some(&format_args!("Best {}", Clock(best)))),
        None => paper.figure(painter, time, Some(&"")),
    }
    paper.row(painter, "Rooms", escape.level().rooms().len());
    paper.row(painter, "Mishaps", escape.deaths());
    paper.row(painter, "Breakages", escape.knocked_over());
    paper.stamp(painter, ("FREE", 0.58), since_s - 2.0 * Paper::SLIDE_S);

    let [again, done] = paper.foot().columns();
    kit.offer(again, "AGAIN", Request::BreakOut);
    kit.start_here();
    kit.offer(done, "DONE", Request::Title);
}

pub(super) fn pause(kit: &mut Kit, context: &Context) {
    let is_inside = context.breakout.since_escape().is_none();
    Sheet::show(kit, "Paused", "", |sheet| {
        sheet.offer("RESUME", Request::Back);
        if is_inside {
            sheet.offer("BACK TO THE LAST WATER", Request::Flop(Action::Retreat));
        }
        sheet.offer("START AGAIN", Request::BreakOut);
        sheet.link("MOVES", Screen::Moves);
        sheet.link("SETTINGS", Screen::Settings);
        if is_inside && context.settings.tester_mode {
            sheet.offer("SKIP THIS ROOM", Request::SkipRoom);
        }
        sheet.offer("QUIT TO TITLE", Request::Title);
    });
}

pub(super) fn moves(kit: &mut Kit, context: &Context) {
    let [steer, jump, grow, shrink] = Hint::CONTROLS.map(|control| Prompt(control, context));
    let or = if context.device.points() { ", a tap or a second finger" } else { "" };
    Sheet::show(kit, "Moves", "", |sheet| {
        sheet.entry("Swim, or roll", &steer);
        sheet.entry("Jump", format_args!("{jump}{or}"));
        sheet.entry("Grow: faster, higher, soon dry", &grow);
        sheet.entry("Shrink: slower, lower, lasts longer", &shrink);
    });
}
