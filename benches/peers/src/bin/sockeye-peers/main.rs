//! Runs Sockeye and its peers in turn through one descent, and compares them.

mod compare;
mod engines;
#[allow(dead_code, reason = "it is shared with sockeye-bench, which uses all of it")]
#[path = "../../../../src/findings.rs"]
mod findings;
#[path = "../../../../src/page.rs"]
mod page;
mod starts;
mod survey;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, value_parser};
use sockeye_peers::route::Route;

use crate::engines::{Engine, Runs};

/// Runs Sockeye, wgpu and Bevy in turn through one descent. Exits 1 if they did not draw the same
/// scene, and 2 on an error.
#[derive(Parser)]
#[command(name = "sockeye-peers", version)]
struct Flags {
    #[command(flatten)]
    route: Route,
    /// How many timed passes each engine makes. Each frame keeps its least time
    #[arg(long, default_value_t = 5, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    passes: u32,
    /// Time only the start-up of Sockeye and tuned Bevy, with cold caches and warm. It adds nothing to index.html
    #[arg(long)]
    start_up: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Where the figures, plots and pictures are added to index.html
    #[arg(long, default_value = "target/report", value_name = "DIR")]
    report: PathBuf,
}

fn main() -> ExitCode {
    run(Flags::parse()).unwrap_or_else(sockeye_peers::fail)
}

fn run(flags: Flags) -> Result<ExitCode> {
    flags.route.courses()?;
    if cfg!(debug_assertions) {
        eprintln!("sockeye-peers: this build is unoptimised; times mean little without --release");
    }
    let folder = flags.report.join(compare::FOLDER);
    let cannot_write = || format!("cannot write the report in {}", flags.report.display());
    fs::create_dir_all(&folder).with_context(cannot_write)?;
    let (plan, plan_file) = (survey::plan(flags.route)?, folder.join("plan.json"));
    fs::write(&plan_file, serde_json::to_vec(&plan)?).with_context(cannot_write)?;

    if flags.start_up {
        starts::findings(&plan_file, &folder, flags.passes)?.print(flags.json)?;
        return Ok(ExitCode::SUCCESS);
    }

    let inspect = |engine| Runs::inspect(engine, &plan_file, &folder);
    let mut runs = Engine::ALL.into_iter().map(inspect).collect::<Result<Vec<_>>>()?;
    for pass in 1..=flags.passes {
        eprintln!("Pass {pass} of {}", flags.passes);
        runs.iter_mut().try_for_each(|runs| runs.time(&plan_file, &folder))?;
    }
    let findings = compare::findings(&plan, &runs)?;
    findings.print(flags.json)?;
    page::add(&findings, &flags.report)?;
    Ok(if findings.overruns.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
