//! The pause menu, and its list of moves.

use sockeye_saves::Move;

use super::{Context, Request, Screen};
use crate::kit::{Kit, Sheet};
use crate::session::Mode;

pub(super) fn show(kit: &mut Kit, context: &Context) {
    let (segment, mode) = (context.run.here().segment, &context.session.mode);
    let may_skip = context.settings.tester_mode && segment.swim.can_skip_to_the_end();
    Sheet::show(kit, "Paused", "", |sheet| {
        sheet.offer("RESUME", Request::Back);
        match mode {
            Mode::Practice => sheet.offer("RETRY", Request::Practise(segment.leg.clone())),
            Mode::Training(training) if training.lesson().is_some() => {
                sheet.offer("SKIP THIS LESSON", Request::SkipLesson);
            }
            Mode::Run { .. } if !context.session.log.finished.is_empty() => {
                sheet.link("THE RUN SO FAR", Screen::Summary);
            }
            _ => {}
        }
        // A test's report is of one set of settings.
        if !matches!(mode, Mode::Checkup) {
            sheet.link("MOVES", Screen::Moves);
            sheet.link("SETTINGS", Screen::Settings);
        }
        if may_skip && matches!(mode, Mode::Run { .. } | Mode::Practice) {
            if segment.swim.goal().is_some() {
                sheet.offer("SKIP, GOAL MET", Request::SkipStage { goal_met: true });
                sheet.offer("SKIP, GOAL MISSED", Request::SkipStage { goal_met: false });
            } else {
                sheet.offer("SKIP TO THE END", Request::SkipStage { goal_met: true });
            }
        }
        sheet.offer("QUIT TO TITLE", Request::Title);
    });
}

pub(super) fn moves(kit: &mut Kit, context: &Context) {
    let how = |the_move| context.prompt(the_move);
    let points = context.device.points();
    Sheet::show(kit, "Moves", "", |sheet| {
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
