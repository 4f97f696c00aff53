//! `stages` and `check`.

mod flaws;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sockeye::cli;
use sockeye_rules::expert_shortfall;
use sockeye_stages::{Direction, GoalKind, Label, Map, Stage};

use crate::models::DataFolder;

#[derive(clap::Args)]
pub struct Flags {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    /// Print this stage's file, as a start for a new one
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    print: Option<String>,
}

#[derive(Serialize)]
struct Listing<'a> {
    id: &'a Label,
    name: &'a Label,
    step: u32,
    leads_to: &'a [Label],
    goal: Option<Goal>,
    bpm: u32,
    length_m: f32,
    width_m: f32,
    layers: u32,
}

#[derive(Serialize)]
struct Goal {
    kind: GoalKind,
    count: u32,
}

impl<'a> From<&'a Stage> for Listing<'a> {
    fn from(stage: &'a Stage) -> Self {
        Self {
            id: &stage.id,
            name: &stage.name,
            step: stage.step.get(),
            leads_to: &stage.leads_to,
            goal: stage.goal.map(|goal| Goal { kind: goal.kind, count: goal.count.get() }),
            bpm: stage.tempo().bpm(),
            length_m: stage.course.length_m.get(),
            width_m: stage.course.width_m.get(),
            layers: stage.course.layers.get(),
        }
    }
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let (map, mut out) = (Map::built_in(), io::stdout());
        if let Some(id) = self.print {
            let unknown =
                || format!("there is no stage called `{id}`. The stages are {}", cli::ids(&map));
            return Ok(write!(out, "{}", map.stage_typed(&id).with_context(unknown)?.text())?);
        }
        let stages = map.stages().iter().map(|file| Listing::from(&**file.season(Direction::Up)));
        if self.json {
            return Ok(writeln!(
                out,
                "{}",
                serde_json::to_string_pretty(&Vec::from_iter(stages))?
            )?);
        }
        writeln!(out, "{:<18}{:<18}step  bpm  length  width", "id", "name")?;
        for Listing { id, name, step, bpm, length_m, width_m, .. } in stages {
            writeln!(out, "{id:<18}{name:<18}{step:>4}{bpm:>5}{length_m:>6} m{width_m:>5} m")?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Check {
    /// The stage file
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let map = Map::built_in();
        let leg = cli::leg(&map, &self.file, Direction::Up)?;
        let Listing { name, length_m, bpm, .. } = Listing::from(&**leg.stage());
        let (models, mut lines) = (self.data.models()?, BTreeSet::new());
        for direction in Direction::BOTH {
            lines.extend(models.check(leg.file.season(direction))?.iter().map(|model| {
                let ([read, near, far], file) = (model.triangles(), model.file().display());
                format!("\n{file}: {read} triangles, drawn as {near} near and {far} far")
            }));
        }
        let (file, mut lines) = (self.file.display().to_string(), String::from_iter(lines));
        let flaws = leg.file.explain(&file, &flaws::find(&map, &leg.file, &models)?);
        let flaws = Vec::from_iter(flaws.iter().map(ToString::to_string));
        ensure!(flaws.is_empty(), flaws.join("\n"));
        if let Some((goal, nearest)) = leg.stage().goal.zip(expert_shortfall(&leg.file)) {
            let count = goal.count.get();
            lines +=
                &format!("\nThe goal of {count} is beyond the expert pilot, which gets {nearest}");
        }
        Ok(writeln!(io::stdout(), "{file} is valid: {name}, {length_m} m at {bpm} BPM{lines}")?)
    }
}
