//! What lies over the race: the HUD, the results and the globe's trip.

use sockeye_saves::Move;
use sockeye_text::Face;

use super::{Context, Request, Screen, lesson, results};
use crate::kit::Kit;
use crate::session::Mode;
use crate::ui::palette::{CREAM, NAVY};
use crate::ui::{Painter, Style, globe, hud, notices};

/// How long the picture takes to come up at the start.
const DAWN_S: f32 = 0.35;

pub(super) fn show(kit: &mut Kit, context: &Context) {
    let Context { run, session, ref state, .. } = *context;
    let now = run.now();
    let lowered = run.trip().map_or(0.0, |trip| trip.lowered(now));
    let since_gate_s = run.since_gate().map(|since| since.as_secs_f32());

    let shown = since_gate_s.map_or(1.0 - lowered, |since_s| 1.0 - 4.0 * since_s);
    kit.painter.faded(shown, |painter| hud::paint(painter, run, session.best));
    if since_gate_s.is_none() {
        let button = hud::pause_button(&mut kit.painter);
        if kit.hot_spot(button, "Pause") {
            kit.ask(Request::Open(Screen::Pause));
        }
        state.on_screen.ghost.into_iter().for_each(|at| hud::ghost_tag(&mut kit.painter, at));
        state.calls.paint(&mut kit.painter, state.on_screen.salmon, now);
    }
    match (&session.mode, run.here().segment.swim.report().zip(since_gate_s)) {
        (Mode::Training(training), _) => lesson::show(kit, context, training),
        (_, Some((report, since_s))) => {
            results::show(kit, context, report, since_s, 1.0 - 3.0 * lowered)
        }
        (_, None) => hint(&mut kit.painter, context),
    }

    let painter = &mut kit.painter;
    if let Some(trip) = run.trip() {
        globe::paint_trip(painter, &state.pins, run, trip);
    }
    notices::signpost(painter, run);
    match state.beats_to_resume {
        Some(beats) => notices::count_in(painter, beats),
        None => notices::opening(painter, run, !matches!(session.mode, Mode::Training(_))),
    }
    if let Some(thumb) = context.thumb {
        hud::stick(painter, thumb);
    }
    painter.faded(1.0 - run.since_countdown().as_secs_f32() / DAWN_S, |painter| {
        painter.fill(painter.page.whole(), NAVY);
    });
}

/// Says that this is a test or a replay; or, to a player who has skipped the training, how to begin.
fn hint(painter: &mut Painter, context: &Context) {
    let (run, page) = (context.run, painter.page);
    let at = page.safe.at(0.5, 0.0) + glam::Vec2::Y * if page.is_upright() { 160.0 } else { 120.0 };
    let style =
        Style::new(Face::Body, 12.0, CREAM).centred().within(page.safe.size.x - 24.0).backed();
    let since_s = run.now().since(run.here().starts).as_secs_f32();
    if let Some(checkup) = &context.state.checkup {
        let left_s = checkup.left(run.now()).as_secs_f32().ceil();
        return painter.text(at, style, format_args!("Testing: {left_s} s to go"));
    }
    painter.faded(2.0 * (6.0 - since_s), |painter| {
        if matches!(context.session.mode, Mode::Watching(_)) {
            painter.text(at, style, "Replay");
        } else if run.is_the_players()
            && run.route().is_empty()
            && !context.saves.progress().trained
        {
            let jump = context.prompt(Move::Jump);
            painter.text(at, style, format_args!("{jump} to jump. Pause lists every move."));
        }
    });
}
