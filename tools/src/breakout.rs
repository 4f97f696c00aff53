//! `breakout`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use sockeye::cli;
use sockeye_breakout::{Outcome, Recording};
use sockeye_stages::fish_farm::Level;

#[derive(clap::Args)]
pub struct Flags {
    /// Check this level file, and play the same actions in it
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Print the built-in level's file, to start your own from
    #[arg(long, conflicts_with_all = ["level", "json"])]
    print: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let out = &mut io::stdout().lock();
        if self.print {
            return Ok(out.write_all(Level::BUILT_IN.as_bytes())?);
        }
        let level = self.level.as_deref().map(cli::level).transpose()?;
        let outcome =
            Recording::solution().play(level.unwrap_or_else(|| Arc::new(Level::built_in())));
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&outcome)?)?);
        }
        let Outcome { escaped, seconds, deaths, sizes_used, knocked_over, .. } = outcome;
        let ending = if escaped { "Escaped in" } else { "Still inside after" };
        writeln!(out, "{ending} {seconds:.1} s")?;
        Ok(writeln!(
            out,
            "Deaths: {deaths}. Sizes used: {sizes_used}. Knocked over: {knocked_over}."
        )?)
    }
}
