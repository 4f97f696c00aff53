//! `descent`: the proof that the globe comes down with no hitch.

pub mod breakout;
mod figures;
mod injected_stall;
pub mod links;
mod pass;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;
use sockeye::cli;
use sockeye_game::{Setup, Streaming};
use sockeye_stages::{Direction, Leg, Map};

use self::figures::Frames;
pub use self::figures::{median, most_cpu_ms};
use self::injected_stall::InjectedStall;
use self::pass::{Pace, Pass, Sample};
use crate::findings::Findings;
use crate::progress;

const FIXED_PASSES: u32 = 5;
const FREE_PASSES: u32 = 3;
/// No budget applies to blocking, and its hitch stands far above the noise.
const BLOCKING_PASSES: [u32; 2] = [1, 1];
const WINDOW_PASSES: [u32; 2] = [2, 1];
const MOST_COARSE_PERCENT: f64 = 5.0;
const MOST_OVERRUN_S: f64 = 1.0;

#[derive(clap::Args)]
pub struct Flags {
    /// The stage that is finished: an id, or the path of a stage file
    #[arg(long, value_name = "STAGE")]
    from: PathBuf,
    /// The stage that comes next
    #[arg(long, value_name = "STAGE")]
    to: PathBuf,
    /// Up, toward the spawning ground, or down, toward the ocean
    #[arg(long, default_value = "up", value_name = "up|down")]
    direction: Direction,
    /// How many free-running passes the wall-clock figures are the median of
    #[arg(long, default_value_t = FREE_PASSES, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    repeats: u32,
    /// Put a stall into one frame of the streamed descent, to prove that the check can fail
    #[arg(long = "plant", value_name = "spin:MS|sleep:MS")]
    stall: Option<InjectedStall>,
    /// Make background jobs take this many times as long in the free-running passes
    #[arg(long, default_value_t = 1, value_name = "TIMES", value_parser = value_parser!(u32).range(1..=1000))]
    slow_workers: u32,
    /// Leave out the blocking descents, which have no budget
    #[arg(long)]
    quick: bool,
}

#[derive(Default, Serialize)]
struct Descent {
    #[serde(flatten)]
    frames: Frames,
    travel_s: f64,
    nominal_travel_s: f64,
}

impl Descent {
    fn overrun_s(&self) -> f64 {
        self.travel_s - self.nominal_travel_s
    }
}

#[derive(Default, Serialize)]
struct Figures {
    ordinary: Frames,
    streamed: Descent,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocking: Option<Descent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocking_window: Option<Descent>,
}

/// The fixed passes and the free-running ones of one way of streaming.
struct Passes([Vec<Pass>; 2]);

impl Passes {
    fn frames(&self, part: fn(&Pass) -> &[Sample]) -> Result<Frames> {
        let [fixed, free] = self.0.each_ref().map(|passes| Vec::from_iter(passes.iter().map(part)));
        Frames::new(&fixed, &free)
    }

    fn descent(&self) -> Result<Descent> {
        let free = &self.0[1];
        Ok(Descent {
            frames: self.frames(|pass| &pass.descent)?,
            travel_s: median(free.iter().map(|pass| pass.travel.as_secs_f64())),
            nominal_travel_s: median(free.iter().map(|pass| pass.nominal_travel.as_secs_f64())),
        })
    }
}

/// A descent, and how it is put to the test.
struct Trial {
    from: Leg,
    to: Leg,
    repeats: u32,
    stall: Option<InjectedStall>,
    slow_workers: u32,
}

impl Trial {
    fn new(from: Leg, to: Leg) -> Self {
        Self { from, to, repeats: FREE_PASSES, stall: None, slow_workers: 1 }
    }

    fn setup(&self) -> Setup {
        Setup::new(Map::built_in(), self.from.clone()).then(self.to.clone())
    }

    fn passes(&self, streaming: Streaming, counts: [u32; 2]) -> Result<Passes> {
        let stall = self.stall.filter(|_| streaming == Streaming::Chunked);
        let way = if streaming == Streaming::Chunked { "streamed" } else { "blocking" };
        let swim = |pace: Pace, count, slowdown| {
            let pass = |number| {
                let _step =
                    progress::step(format_args!("{way}, {} {number} of {count}", pace.name()));
                pass::swim(Setup { streaming, slowdown, ..self.setup() }, pace, stall)
            };
            (1..=count).map(pass).collect::<Result<_>>()
        };
        Ok(Passes([
            swim(Pace::Fixed, counts[0], 1)?,
            swim(Pace::Free, counts[1], self.slow_workers)?,
        ]))
    }

    /// Every figure that has a budget, which leaves out blocking's.
    fn streamed(&self) -> Result<Figures> {
        let passes = self.passes(Streaming::Chunked, [FIXED_PASSES, self.repeats])?;
        let (ordinary, streamed) = (passes.frames(|pass| &pass.ordinary)?, passes.descent()?);
        Ok(Figures { ordinary, streamed, ..Figures::default() })
    }
}

impl Flags {
    pub fn stages(&self) -> [&Path; 2] {
        [&self.from, &self.to]
    }

    pub fn run(self) -> Result<Findings> {
        let Self { from, to, direction, repeats, stall, slow_workers, quick } = self;
        let blocking = if quick { 0 } else { BLOCKING_PASSES.iter().chain(&WINDOW_PASSES).sum() };
        progress::plan((FIXED_PASSES + repeats + blocking).into());
        let map = Map::built_in();
        let (from, to) = (cli::leg(&map, &from, direction)?, cli::leg(&map, &to, direction)?);
        let title = format!("The descent from {} to {}", from.stage().name, to.stage().name);
        let trial = Trial { from, to, repeats, stall, slow_workers };
        let mut figures = trial.streamed()?;
        if !quick {
            let descent = |streaming, counts| trial.passes(streaming, counts)?.descent();
            figures.blocking = Some(descent(Streaming::Blocking, BLOCKING_PASSES)?);
            figures.blocking_window = Some(descent(Streaming::BlockingWindow, WINDOW_PASSES)?);
        }
        figures.judge(title)
    }
}

impl Figures {
    fn judge(&self, title: String) -> Result<Findings> {
        let mut findings = Findings::new("descent", title, self)?;
        let (ordinary, streamed) = (&self.ordinary, &self.streamed.frames);
        let most_cpu_ms = streamed.judge("", ordinary, &mut findings);
        findings.at_most(
            "the count of frames with a chunk missing",
            streamed.missing_chunk_frames,
            0,
        );
        let coarse_percent =
            100.0 * streamed.coarse_chunk_frames as f64 / streamed.free_running_frames as f64;
        findings.at_most(
            "the percentage of frames with a coarse chunk",
            coarse_percent,
            MOST_COARSE_PERCENT,
        );
        let overrun_s = self.streamed.overrun_s();
        findings.at_most("the travel line's overrun in seconds", overrun_s, MOST_OVERRUN_S);

        let mut kinds =
            vec![("ordinary", ordinary, None), ("streamed", streamed, Some(&self.streamed))];
        let window = self.blocking_window.as_ref();
        kinds.extend(window.map(|it| ("blocking window", &it.frames, Some(it))));
        let plotted = Vec::from_iter(kinds.iter().map(|&(name, frames, _)| (name, frames)));
        findings.plots = Frames::plots(&plotted, most_cpu_ms);
        // It builds far more than streaming does, so the plots leave it out.
        kinds.extend(self.blocking.as_ref().map(|it| ("blocking", &it.frames, Some(it))));
        findings.row(&[
            &"",
            &"frames",
            &"CPU ms p50, p99, max",
            &"wall ms p50, p99, max",
            &"upload KiB",
            &"missing",
            &"coarse",
            &"travel s",
        ]);
        for (name, frames, descent) in kinds {
            let travel = descent.map(|d| format!("{:.2} of {:.2}", d.travel_s, d.nominal_travel_s));
            findings.row(&[
                &name,
                &frames.frames,
                &frames.cpu_ms,
                &frames.wall_ms,
                &frames.upload_bytes.div_ceil(1024),
                &frames.missing_chunk_frames,
                &frames.coarse_chunk_frames,
                &travel.unwrap_or_default(),
            ]);
        }
        Ok(findings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::assert_keys;

    /// How many budgets a good descent breaks once `change` is made to it.
    fn overruns(ordinary_ms: f64, change: fn(&mut Descent)) -> usize {
        let mut figures = Figures::default();
        figures.ordinary.cpu_ms.max = ordinary_ms;
        figures.streamed.frames.free_running_frames = 100;
        change(&mut figures.streamed);
        figures.judge(String::new()).unwrap().overruns.len()
    }

    #[test]
    fn each_budget_fails_just_past_its_edge() {
        assert_eq!(overruns(0.2, |d| d.frames.cpu_ms.max = 0.44), 0);
        assert_eq!(overruns(0.2, |d| d.frames.cpu_ms.max = 0.46), 1);
        assert_eq!(overruns(2.0, |d| d.frames.cpu_ms.max = 2.99), 0);
        assert_eq!(overruns(2.0, |d| d.frames.cpu_ms.max = 3.01), 1);
        assert_eq!(overruns(1.0, |d| d.frames.wall_ms.max = 16.0), 1);
        assert_eq!(overruns(1.0, |d| d.frames.missing_chunk_frames = 1), 1);
        assert_eq!(overruns(1.0, |d| d.frames.coarse_chunk_frames = 5), 0);
        assert_eq!(overruns(1.0, |d| d.frames.coarse_chunk_frames = 6), 1);
        assert_eq!(overruns(1.0, |d| d.travel_s = 1.01), 1);
    }

    #[test]
    fn the_json_has_its_fixed_keys() {
        let [blocking, blocking_window] = [(); 2].map(|()| Some(Descent::default()));
        let figures = Figures { blocking, blocking_window, ..Figures::default() };
        let figures = serde_json::to_value(figures).unwrap();
        for kind in ["ordinary", "streamed", "blocking", "blocking_window"] {
            assert_keys(
                &figures[kind],
                "/frames /upload_bytes /missing_chunk_frames /coarse_chunk_frames",
            );
            for clock in ["cpu_ms", "wall_ms"] {
                assert_keys(&figures[kind][clock], "/p50 /p99 /max");
            }
        }
        for kind in ["streamed", "blocking", "blocking_window"] {
            assert_keys(&figures[kind], "/travel_s /nominal_travel_s");
        }
    }
}
