//! The pause menu, and its list of moves.

use sockeye_saves::Move;
use sockeye_ui::Sheet;

use super::Ui;
use crate::Screen;
use crate::context::Context;
use crate::modes::race::session::Purpose;
use crate::modes::race::{Action, Race};
use crate::request::{Ask, Request};

pub(super) fn show(ui: &mut Ui, race: &Race, cx: &Context) {
    let (segment, purpose) = (race.run().here().segment, &race.session.purpose);
    let may_skip = cx.settings.tester_mode && segment.swim.can_skip_to_the_end();
    Sheet::show(ui, "Paused", "", |sheet| {
        sheet.offer("RESUME", Request::Back);
        match purpose {
            Purpose::Practice => {
                sheet.offer("RETRY", Ask::Own(Action::Practise(segment.leg.clone())))
            }
            Purpose::Training(training) if training.lesson().is_some() => {
                sheet.offer("SKIP THIS LESSON", Ask::Own(Action::SkipLesson));
            }
            Purpose::Run { .. } if !race.session.log.finished.is_empty() => {
                sheet.offer("THE RUN SO FAR", Request::Open(Screen::Summary));
            }
            _ => {}
        }
        // A test's report is of one set of settings.
        if !matches!(purpose, Purpose::Checkup) {
            sheet.offer("MOVES", Request::Open(Screen::Moves));
            sheet.offer("SETTINGS", Request::Open(Screen::Settings));
        }
        if may_skip && matches!(purpose, Purpose::Run { .. } | Purpose::Practice) {
            if segment.swim.goal().is_some() {
                sheet.offer("SKIP, GOAL MET", Ask::Own(Action::SkipStage { goal_met: true }));
                sheet.offer("SKIP, GOAL MISSED", Ask::Own(Action::SkipStage { goal_met: false }));
            } else {
                sheet.offer("SKIP TO THE END", Ask::Own(Action::SkipStage { goal_met: true }));
            }
        }
        sheet.offer("QUIT TO TITLE", Request::Switch(Screen::Title));
    });
}

pub(super) fn moves(ui: &mut Ui, cx: &Context) {
    let how = |the_move| cx.prompt(the_move);
    let points = cx.menus.device().points();
    Sheet::show(ui, "Moves", "", |sheet| {
        let mut pair = |name, moves: [Move; 2], gesture| match points {
            true => sheet.entry(name, gesture),
            false => sheet.entry(name, format_args!("{} or {}", how(moves[0]), how(moves[1]))),
        };
        pair("Steer", [Move::Left, Move::Right], "Drag left or right");
        pair("Swim harder, or brake", [Move::Forward, Move::Brake], "Drag slowly up or down");
        pair("Spin, in the air", [Move::Left, Move::Right], "Swipe left or right");
        pair("Flip, in the air", [Move::Forward, Move::Brake], "Swipe up or down");
        pair("Dash", [Move::DashLeft, Move::DashRight], "Flick left or right");
        pair("Corkscrew, in the air", [Move::DashLeft, Move::DashRight], "Draw a circle");
        pair("Grab, in the air", [Move::GrabUp, Move::GrabDown], "Swipe, then hold still");
        pair("Grab to one side", [Move::GrabLeft, Move::GrabRight], "Swipe that way, then hold");
        let release = if points { "" } else { ": hold, then let go" };
        sheet.entry("Jump, on the beat", format_args!("{}{release}", how(Move::Jump)));
        sheet.entry("Dive", how(Move::Dive));
        sheet.entry("Boost", how(Move::Boost));
    });
}
