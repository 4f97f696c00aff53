//! The field report of a swim.

use sockeye_rules::Report;
use sockeye_saves::Stored;
use sockeye_stages::{Direction, Ending};

use super::paper::Paper;
use super::{Context, Request};
use crate::Film;
use crate::kit::Kit;
use crate::session::Mode;
use crate::ui::Painter;
use crate::ui::figures::{Clock, Grouped, Toward};

const HEIGHT: f32 = 292.0;
const COUNT_UP_S: f32 = 0.9;

pub(super) fn show(kit: &mut Kit, context: &Context, report: &Report, since_s: f32, opacity: f32) {
    let mut paper = Paper::new(kit.painter.page, HEIGHT, since_s);
    kit.painter.faded(opacity, |painter| paint(painter, context, report, &mut paper, since_s));
    if context.run.trip().is_some() {
        return;
    }

    let row = paper.foot();
    kit.start_here();
    match context.session.mode {
        Mode::Practice => {
            let [retry, replay, done] = row.columns();
            kit.offer(retry, "RETRY", Request::Practise(context.run.here().segment.leg.clone()));
            if context.session.has_replay {
                kit.offer(replay, "REPLAY", Request::Watch(Stored::Last));
            }
            kit.offer(done, "DONE", Request::Continue);
        }
        Mode::Watching(_) => kit.offer(row, "DONE", Request::Continue),
        Mode::Run { .. } if Film::due(context.run) == Some(Film::Captivity) => {
            let [stay, go] = row.columns();
            kit.offer(stay, "SPAWN HERE", Request::Continue);
            kit.offer(go, "BREAK OUT", Request::BreakOut);
        }
        _ => kit.offer(row, "CONTINUE", Request::Continue),
    }
}

fn paint(
    painter: &mut Painter,
    context: &Context,
    report: &Report,
    paper: &mut Paper,
    since_s: f32,
) {
    let Context { run, session, .. } = context;
    let (leg, swim, score) = (&run.here().segment.leg, &run.here().segment.swim, report.score);
    let season = if leg.direction == Direction::Up { "AUTUMN" } else { "SPRING" };
    paper.head(painter, ["FIELD REPORT", season], &leg.stage().name);

    let counting_s = since_s - Paper::SLIDE_S / 2.0;
    let counted = (counting_s / COUNT_UP_S).clamp(0.0, 1.0);
    let points = Grouped((f64::from(score.points) * f64::from(counted)) as u32);
    let is_best = score.points > session.best && session.counts;
    let best = format_args!("Best {}", Grouped(session.best));
    paper.figure(painter, points, if is_best { None } else { Some(&best) });

    paper.row(painter, "Time", Clock(report.finished.start()));
    paper.row(painter, "Rings", score.rings);
    paper.row(
        painter,
        "Tricks",
        format_args!("{}, with {} on the beat", score.tricks, score.on_beat),
    );
    paper.row(painter, "Wipeouts", score.wipeouts);
    if let Some(goal) = swim.goal() {
        paper.row(painter, "Goal", Toward(swim, goal));
    } else if run.is_over() && matches!(session.mode, Mode::Run { .. }) {
        paper.row(painter, "Whole run", Grouped(session.log.total()));
    } else if leg.direction == Direction::Up && leg.stage().leads_to.is_empty() {
        let captive = leg.stage().ending == Ending::Captivity;
        paper.row(painter, "Spawns", if captive { "in captivity" } else { "where it hatched" });
    }
    paper.stamp(painter, (format_args!("{:?}", report.rank), 1.25), counting_s - COUNT_UP_S);
}
