//! What a count covers: which stages, and at what quality.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sockeye::cli;
use sockeye_app::Quality;
use sockeye_stages::{Direction, Leg, Map};

use crate::findings::Findings;
use crate::visit;

/// What `--stage` calls it.
pub const BREAKOUT: &str = "breakout";

#[derive(clap::Args)]
pub struct Scope {
    /// Only this stage: an id, the path of a stage file, or breakout
    #[arg(long)]
    pub stage: Option<PathBuf>,
    /// Take each stage only one way, up and down by turns. For budgets, also only upright or sideways
    #[arg(long, conflicts_with = "stage")]
    pub quick: bool,
    /// The default is what a phone starts on, and only that is held to the budgets
    #[arg(long, default_value = name(Quality::FIRST_START), value_name = "low|medium|high")]
    pub quality: Quality,
}

impl Scope {
    /// The one stage that was asked for, unless that is the Breakout.
    pub fn stage(&self) -> Option<&Path> {
        self.stage.as_deref().filter(|stage| stage.as_os_str() != BREAKOUT)
    }

    /// Each stage both ways, or one if it is quick, and `None` for the Breakout, which has no leg.
    pub fn legs(&self) -> Result<Vec<Option<Leg>>> {
        let map = Map::built_in();
        match &self.stage {
            Some(stage) if stage.as_os_str() == BREAKOUT => Ok(vec![None]),
            Some(stage) => {
                Direction::BOTH.iter().map(|&way| cli::leg(&map, stage, way).map(Some)).collect()
            }
            None => {
                let legs = visit::all_legs(&map);
                let stages = legs.chunks(Direction::BOTH.len()).enumerate();
                let legs = stages
                    .flat_map(|(at, ways)| if self.quick { &ways[at % 2..][..1] } else { ways });
                Ok(legs.cloned().map(Some).chain([None]).collect())
            }
        }
    }

    pub fn quality_name(&self) -> &'static str {
        name(self.quality)
    }

    /// Lets off what was found at a quality that has no budgets.
    pub fn gate(&self, mut findings: Findings) -> Findings {
        if self.quality != Quality::FIRST_START {
            findings.overruns.clear();
        }
        findings
    }
}

fn name(quality: Quality) -> &'static str {
    match quality {
        Quality::Low => "low",
        Quality::Medium => "medium",
        Quality::High => "high",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_count_has_every_stage_once_and_the_breakout() {
        let legs = |quick| Scope { stage: None, quick, quality: Quality::Low }.legs().unwrap();
        let (map, quick) = (Map::built_in(), legs(true));
        assert_eq!(legs(false).len(), 2 * map.stages().len() + 1);
        assert!(quick.last().unwrap().is_none());
        let wanted = map.stages().iter().zip(Direction::BOTH.into_iter().cycle());
        let wanted = wanted.map(|(file, way)| (&file.season(way).id, way));
        assert!(quick.iter().flatten().map(|leg| (&leg.stage().id, leg.direction)).eq(wanted));
    }
}
