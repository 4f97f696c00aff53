//! From several passes to steady figures.

use std::fmt::{self, Display};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;
use sockeye_game::Coverage;

use super::pass::Sample;
use crate::findings::{Findings, Plot};

const CPU_RATIO: f64 = 1.5;
const CPU_MARGIN_MS: f64 = 0.25;
const MOST_WALL_MS: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    pub p50: f64,
    pub p99: f64,
    pub max: f64,
}

impl Spread {
    fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        let rank = |percent: usize| values.get(values.len() * percent / 100).or(values.last());
        let [p50, p99, max] = [50, 99, 100].map(|percent| rank(percent).copied().unwrap_or(0.0));
        Self { p50, p99, max }
    }
}

impl Display for Spread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.3} {:.3} {:6.3}", self.p50, self.p99, self.max)
    }
}

/// Of an even number, the higher of the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    Spread::of(values).p50
}

/// The CPU time that a frame may take with no hitch, beside ordinary ones that take up to `ordinary_ms`.
pub fn most_cpu_ms(ordinary_ms: f64) -> f64 {
    (CPU_RATIO * ordinary_ms).max(ordinary_ms + CPU_MARGIN_MS)
}

fn millis(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// One kind of frame.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Frames {
    pub frames: usize,
    pub cpu_ms: Spread,
    pub wall_ms: Spread,
    /// The free-running passes that `wall_ms` is the median of, which show `compare` its noise.
    pub wall_ms_by_pass: Vec<Spread>,
    /// In the worst frame.
    pub upload_bytes: usize,
    pub missing_chunk_frames: usize,
    pub coarse_chunk_frames: usize,
    /// How many frames a free-running pass had, which the last two are counted among.
    pub free_running_frames: usize,
    #[serde(skip)]
    pub cpu_ms_by_frame: Vec<f64>,
    /// Of the free-running pass whose worst frame is the median.
    #[serde(skip)]
    pub wall_ms_by_frame: Vec<f64>,
}

impl Frames {
    /// Noise falls on different frames in each of the `fixed` passes, and a real hitch on the same
    /// one, so each frame's least time is kept. Of the `free` passes, each figure is the median.
    pub fn new(fixed: &[&[Sample]], free: &[&[Sample]]) -> Result<Self> {
        let frames = fixed[0].len();
        ensure!(fixed.iter().all(|pass| pass.len() == frames), "the replays had different frames");
        let least = |frame| {
            fixed
                .iter()
                .map(|pass| pass[frame])
                .map(|s: Sample| millis(s.cpu))
                .fold(f64::MAX, f64::min)
        };
        let cpu_ms_by_frame: Vec<_> = (0..frames).map(least).collect();

        let walls =
            |pass: &[Sample]| pass.iter().map(|sample| millis(sample.wall)).collect::<Vec<_>>();
        let spreads: Vec<_> = free.iter().map(|pass| Spread::of(walls(pass))).collect();
        let typical = |figure: fn(&Spread) -> f64| median(spreads.iter().map(figure));
        let wall_ms =
            Spread { p50: typical(|s| s.p50), p99: typical(|s| s.p99), max: typical(|s| s.max) };
        let count = |counts: &dyn Fn(Coverage) -> bool| {
            let in_pass =
                |pass: &&[Sample]| pass.iter().filter(|s| counts(s.status.coverage)).count() as f64;
            median(free.iter().map(in_pass)) as usize
        };
        let middling = spreads.iter().position(|spread| spread.max == wall_ms.max).unwrap_or(0);
        Ok(Self {
            frames,
            cpu_ms: Spread::of(cpu_ms_by_frame.iter().copied()),
            wall_ms,
            wall_ms_by_pass: spreads,
            upload_bytes: fixed[0].iter().map(|sample| sample.upload_bytes).max().unwrap_or(0),
            missing_chunk_frames: count(&|coverage| coverage == Coverage::Missing),
            coarse_chunk_frames: count(&|coverage| coverage == Coverage::Coarse),
            free_running_frames: count(&|_| true),
            cpu_ms_by_frame,
            wall_ms_by_frame: walls(free[middling]),
        })
    }

    /// Holds them to having no hitch, beside `ordinary` frames. Returns the most CPU time allowed.
    pub fn judge(&self, prefix: &str, ordinary: &Self, findings: &mut Findings) -> f64 {
        let most_cpu_ms = most_cpu_ms(ordinary.cpu_ms.max);
        let worst = |clock| format!("{prefix}the worst frame's {clock} time in ms");
        findings.at_most(worst("CPU"), self.cpu_ms.max, most_cpu_ms);
        findings.at_most(worst("wall"), self.wall_ms.max, MOST_WALL_MS.next_down());
        most_cpu_ms
    }

    /// Each kind's times, frame by frame.
    pub fn plots(kinds: &[(&'static str, &Self)], most_cpu_ms: f64) -> Vec<Plot> {
        let plot = |title: &str, budget, values: fn(&Self) -> &Vec<f64>| Plot {
            title: title.to_owned(),
            series: kinds.iter().map(|&(name, frames)| (name, values(frames).clone())).collect(),
            budget,
        };
        vec![
            plot("The frame thread's CPU time, in ms", most_cpu_ms, |frames| {
                &frames.cpu_ms_by_frame
            }),
            plot("Wall time less the waits, in ms", MOST_WALL_MS, |frames| {
                &frames.wall_ms_by_frame
            }),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worst_of(passes: [[u64; 3]; 3]) -> [f64; 2] {
        let sample = |ms| Sample {
            cpu: Duration::from_millis(ms),
            wall: Duration::from_millis(ms),
            ..Sample::default()
        };
        let passes = passes.map(|pass| pass.map(sample));
        let passes = passes.each_ref().map(|pass| pass.as_slice());
        let frames = Frames::new(&passes, &passes).unwrap();
        [frames.cpu_ms.max, frames.wall_ms.max]
    }

    #[test]
    fn noise_is_dropped_and_a_hitch_is_kept() {
        assert_eq!(worst_of([[9, 1, 1], [1, 1, 1], [1, 1, 2]]), [1.0, 2.0]);
        assert_eq!(worst_of([[1, 9, 1], [1, 8, 1], [1, 7, 1]]), [7.0, 8.0]);
    }
}
