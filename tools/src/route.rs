//! `run`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sockeye::cli;
use sockeye_rules::{Autopilot, Skill, Swim, play};
use sockeye_stages::{Direction, Journey, Label, Leg, Map, Seed, Way};

#[derive(clap::Args)]
pub struct Flags {
    /// The stages on the way up, in order, to one that leads nowhere
    #[arg(long, required = true, value_delimiter = ',', value_name = "ID,ID,...")]
    route: Vec<PathBuf>,
    /// Chooses the bends and the pieces
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Who swims
    #[arg(long, default_value = "expert", value_name = "expert|novice|masher|idle")]
    pilot: Skill,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Run {
    finished: bool,
    total: u64,
    stages: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    id: Label,
    direction: Direction,
    score: u32,
    goal_met: bool,
}

/// The way out of each stage of a route.
fn ways(legs: &[Leg]) -> Result<Vec<Way>> {
    let onward =
        |leg: &Leg| leg.stage().leads_to.iter().map(Label::as_str).collect::<Vec<_>>().join(" or ");
    let way = |pair: &[Leg]| {
        let (from, to) = (&pair[0].stage().id, &pair[1].stage().id);
        pair[0].way_to(to.as_str()).with_context(|| match onward(&pair[0]).as_str() {
            "" => format!("--route: {from} is an ending, and does not lead to {to}"),
            onward => format!("--route: {from} does not lead to {to}, but to {onward}"),
        })
    };
    let ways = legs.windows(2).map(way).collect::<Result<_>>()?;
    let last = legs.last().context("--route names no stage")?;
    let (id, onward) = (&last.stage().id, onward(last));
    ensure!(onward.is_empty(), "--route stops short at {id}, which leads to {onward}");
    Ok(ways)
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let map = Map::built_in();
        let legs = self.route.iter().map(|stage| cli::leg(&map, stage, Direction::Up));
        let legs = legs.collect::<Result<Vec<_>>>()?;
        let mut ways = ways(&legs)?.into_iter();

        let (mut run, mut journey) = (Run::default(), Journey::default());
        let (mut next, mut is_on_route) = (legs.into_iter().next(), true);
        while let Some(leg) = next {
            let mut swim = Swim::new(leg.course(Seed(self.seed), None));
            swim.open_ways();
            let mut pilot = Autopilot::new(&swim, self.pilot, ways.next().unwrap_or_default());
            let outcome = play(&mut swim, |swim| pilot.act(swim));
            if let Some(missed) = pilot.missed_way().filter(|_| is_on_route) {
                is_on_route = false;
                let id = &leg.stage().id;
                writeln!(io::stderr(), "sockeye-tools: the route is left at {id}: {missed}")?;
            }
            let (id, direction) = (leg.stage().id.clone(), leg.direction);
            run.stages.push(Line {
                id,
                direction,
                score: outcome.score,
                goal_met: outcome.goal_met,
            });
            run.total += u64::from(outcome.score);
            run.finished = outcome.finished;
            next = swim.report().and_then(|report| journey.after(&map, &leg, report.way));
        }

        let mut out = io::stdout();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&run)?)?);
        }
        for Line { id, direction, score, goal_met } in &run.stages {
            let goal = if *goal_met { "  goal met" } else { "" };
            writeln!(out, "{id:<18}{:<5}{score:>9}{goal}", direction.name())?;
        }
        Ok(writeln!(
            out,
            "{:<23}{:>9}",
            if run.finished { "total" } else { "given up with" },
            run.total
        )?)
    }
}
