//! Start-up alone: Sockeye and tuned Bevy in turn, with cold caches and with warm ones.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use sockeye_peers::pass::Pass;

use crate::engines::{Caches, Engine};
use crate::findings::Findings;

const CASES: [(Engine, Caches); 4] = [
    (Engine::Sockeye, Caches::Cold),
    (Engine::BevyTuned, Caches::Cold),
    (Engine::Sockeye, Caches::Warm),
    (Engine::BevyTuned, Caches::Warm),
];

/// Each list is in ms, from least to most.
#[derive(Serialize)]
struct Starts {
    engine: &'static str,
    caches: Caches,
    start_up_ms: Vec<f64>,
    start_up_cpu_ms: Vec<f64>,
    warmed_up_ms: Vec<f64>,
}

impl Starts {
    fn new((engine, caches): (Engine, Caches), passes: &[Pass]) -> Self {
        let sorted = |part: fn(&Pass) -> Option<Duration>| {
            let mut times = Vec::from_iter(passes.iter().filter_map(part));
            times.sort();
            Vec::from_iter(times.iter().map(|time| 1e3 * time.as_secs_f64()))
        };
        Self {
            engine: engine.name(),
            caches,
            start_up_ms: sorted(|pass| Some(pass.start_up)),
            start_up_cpu_ms: sorted(|pass| Some(pass.start_up_cpu)),
            warmed_up_ms: sorted(|pass| pass.warmed_up),
        }
    }
}

pub fn findings(plan: &Path, folder: &Path, passes: u32) -> Result<Findings> {
    let mut timed = CASES.map(|_| Vec::new());
    // The first round fills the caches, and brings the programs into memory.
    for round in 0..=passes {
        eprintln!("Pass {round} of {passes}");
        for ((engine, caches), timed) in CASES.into_iter().zip(&mut timed) {
            let pass = engine.start(plan, folder, caches)?;
            timed.extend((round > 0).then_some(pass));
        }
    }
    let all = CASES.into_iter().zip(&timed).map(|(case, passes)| Starts::new(case, passes));
    let all = Vec::from_iter(all);
    let title = format!("Start-up on {}, in ms, over {passes} passes", timed[0][0].device);
    let mut findings = Findings::new("peers", title, &all)?;
    findings.row(&[&"", &"caches", &"least", &"median", &"most", &"least CPU", &"all pipelines"]);
    for Starts { engine, caches, start_up_ms: wall, start_up_cpu_ms: cpu, warmed_up_ms } in &all {
        let [least, median, most, cpu, warmed_up] = [
            wall.first(),
            wall.get(wall.len() / 2),
            wall.last(),
            cpu.first(),
            warmed_up_ms.first(),
        ]
        .map(|ms| ms.map(|ms| format!("{ms:.0}")).unwrap_or_default());
        findings.row(&[engine, &format!("{caches:?}"), &least, &median, &most, &cpu, &warmed_up]);
    }
    Ok(findings)
}
