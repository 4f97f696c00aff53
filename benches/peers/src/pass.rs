//! What each engine's program is told, and what it answers.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};

use crate::plan::Plan;

/// The flags of one pass.
#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The plan that sockeye-peers has written
    #[arg(long, value_name = "FILE")]
    pub plan: PathBuf,
    /// Weigh the heap and save pictures, under names that start so. The times then mean nothing
    #[arg(long, value_name = "PATH")]
    pub inspect: Option<PathBuf>,
}

/// One frame of the descent.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Sample {
    /// On all the threads that a frame waits for, and none of the driver's.
    pub cpu: Duration,
    /// The part of it that recorded and submitted a `Frame`. Bevy has no such part.
    pub recording: Duration,
    /// Those of the chunks and props that Bevy's culling kept.
    pub triangles: u32,
}

/// What one pass measured.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Pass {
    /// The name that Vulkan gives the device.
    pub device: String,
    /// By the wall clock, until the first whole picture was drawn.
    pub start_up: Duration,
    /// The whole process's processor time by then, which other programs disturb less.
    pub start_up_cpu: Duration,
    /// By the wall clock, until every pipeline had been drawn with, where that comes later.
    pub warmed_up: Option<Duration>,
    /// The descent's frames.
    pub frames: Vec<Sample>,
    /// The most that Rust code held at once, if the pass was an inspection.
    pub heap_bytes: u64,
    /// The most that the process had in memory, the driver's share included.
    pub resident_bytes: u64,
}

impl Pass {
    /// One that `began` then, and has just drawn its first whole picture.
    pub fn started(device: String, began: Instant) -> Self {
        let (start_up, start_up_cpu) = (began.elapsed(), ProcessTime::now().as_duration());
        Self { device, start_up, start_up_cpu, ..Self::default() }
    }
}

impl Flags {
    /// The `main` of an engine's program: runs `fly`, and prints its pass as JSON.
    pub fn run(self, fly: impl FnOnce(Plan, Option<&Path>) -> Result<Pass>) -> ExitCode {
        let run = || -> Result<()> {
            let plan = Plan::read(&self.plan)?;
            sockeye_heap::set_counting(self.inspect.is_some());
            sockeye_heap::reset();
            let pass = fly(plan, self.inspect.as_deref())?;
            let heap_bytes = sockeye_heap::take_peak_bytes();
            let resident_bytes = peak_resident_bytes()?;
            Ok(serde_json::to_writer(io::stdout(), &Pass { heap_bytes, resident_bytes, ..pass })?)
        };
        run().map_or_else(crate::fail, |()| ExitCode::SUCCESS)
    }
}

fn peak_resident_bytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status").context("the peers need Linux")?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(1024 * kib.context("the kernel gives no peak memory")?.trim().parse::<u64>()?)
}
