//! `swim` and `replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use sockeye::cli;
use sockeye_art::Models;
use sockeye_rules::{Autopilot, Outcome, Replay, Skill, Swim, WhyMissed};
use sockeye_stages::Map;

use crate::course::CourseFlags;
use crate::output::Inputs;

#[derive(clap::Args)]
pub struct SwimFlags {
    /// A stage's id, or the path of a stage file
    #[arg(long)]
    stage: PathBuf,
    #[command(flatten)]
    course: CourseFlags,
    /// Who swims
    #[arg(long, default_value = "expert", value_name = "expert|novice|masher|idle")]
    pilot: Skill,
    /// Save a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl SwimFlags {
    pub fn run(self) -> Result<()> {
        let (file, text) = cli::stage_file(&Map::built_in(), &self.stage)?;
        let leg = self.course.leg(file)?;
        let mut pilot = None;
        let replay = Replay::record(&leg, text, self.course.seed(), |swim: &Swim| {
            pilot.get_or_insert_with(|| Autopilot::new(swim, self.pilot, leg.way)).act(swim)
        });
        if let Some(path) = self.record {
            Inputs::default()
                .with_stage(&self.stage, &leg.file, &Models::default())
                .clear(&path)?;
            crate::save(&path, &replay.to_bytes())?;
        }
        Swum { outcome: replay.stored(), rescored: None }.print(self.json)?;
        match pilot.and_then(|pilot| pilot.missed_way()) {
            Some(missed) if missed.cause == WhyMissed::TooLate => Err(missed.into()),
            Some(missed) => Ok(writeln!(io::stderr(), "sockeye-tools: {missed}")?),
            None => Ok(()),
        }
    }
}

#[derive(clap::Args)]
pub struct ReplayFlags {
    /// The recording
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ReplayFlags {
    pub fn run(self) -> Result<()> {
        let name = || self.file.display().to_string();
        let replay = cli::replay(&self.file)?;
        let again = replay.swim_again(&Map::built_in()).with_context(name)?;
        Swum { outcome: again.as_ref().unwrap_or(replay.stored()), rescored: Some(again.is_some()) }
            .print(self.json)
    }
}

#[derive(Serialize)]
struct Swum<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescored: Option<bool>,
}

impl Swum<'_> {
    fn print(&self, as_json: bool) -> Result<()> {
        let mut out = io::stdout();
        if as_json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(self)?)?);
        }
        let Outcome { finished, seconds, score, rings, wipeouts, on_beat, goal_met, next, .. } =
            self.outcome;
        let end = if *finished { "Finished in" } else { "Given up after" };
        writeln!(out, "{end} {seconds:.1} s with {score} points")?;
        writeln!(out, "Rings: {rings}. On the beat: {on_beat}. Wipeouts: {wipeouts}.")?;
        if *goal_met {
            writeln!(out, "The goal was met.")?;
        }
        if let Some(next) = next {
            writeln!(out, "The way leads to {next}.")?;
        }
        if self.rescored == Some(false) {
            writeln!(out, "This is the stored result: the rules or the stage have changed since.")?;
        }
        Ok(())
    }
}
