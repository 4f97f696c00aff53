//! The field report of a swim.

use sockeye_rules::Report;
use sockeye_saves::Stored;
use sockeye_stages::{Direction, Ending};
use sockeye_ui::Painter;

use super::Ui;
use crate::modes::race::hud::Toward;
use crate::modes::race::session::Purpose;
use crate::modes::race::{Action, Race};
use crate::request::{Ask, Request};
use crate::ui::figures::{Clock, Grouped};
use crate::ui::paper::Paper;
use crate::{Film, Screen};

const HEIGHT: f32 = 292.0;
const COUNT_UP_S: f32 = 0.9;

pub(super) fn show(ui: &mut Ui, race: &Race, report: &Report, since_s: f32, opacity: f32) {
    let mut paper = Paper::new(ui.painter.page, HEIGHT, since_s);
    ui.painter.faded(opacity, |painter| paint(painter, race, report, &mut paper, since_s));
    if race.run().trip().is_some() {
        return;
    }

    let row = paper.foot();
    ui.start_here();
    match race.session.purpose {
        Purpose::Practice => {
            let [retry, replay, done] = row.columns();
            ui.offer(
                retry,
                "RETRY",
                Ask::Own(Action::Practise(race.run().here().segment.leg.clone())),
            );
            if race.session.has_replay {
                ui.offer(replay, "REPLAY", Ask::Own(Action::Watch(Stored::Last)));
            }
            ui.offer(done, "DONE", Ask::Own(Action::Continue));
        }
        Purpose::Watching => ui.offer(row, "DONE", Ask::Own(Action::Continue)),
        Purpose::Run { .. } if race.run().film_due() == Some(Film::Captivity) => {
            let [stay, go] = row.columns();
            ui.offer(stay, "SPAWN HERE", Ask::Own(Action::Continue));
            ui.offer(go, "BREAK OUT", Request::Switch(Screen::BREAKOUT));
        }
        _ => ui.offer(row, "CONTINUE", Ask::Own(Action::Continue)),
    }
}

fn paint(painter: &mut Painter, race: &Race, report: &Report, paper: &mut Paper, since_s: f32) {
    let (run, session) = (race.run(), &race.session);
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
    } else if run.is_over() && matches!(session.purpose, Purpose::Run { .. }) {
        paper.row(painter, "Whole run", Grouped(session.log.total()));
    } else if leg.direction == Direction::Up && leg.stage().leads_to.is_empty() {
        let captive = leg.stage().ending == Ending::Captivity;
        paper.row(painter, "Spawns", if captive { "in captivity" } else { "where it hatched" });
    }
    paper.stamp(painter, (format_args!("{:?}", report.rank), 1.25), counting_s - COUNT_UP_S);
}
