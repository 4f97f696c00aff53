//! Four ways to run a frame's batch beside background jobs.

use std::sync::Arc;

use anyhow::Result;
use bevy_tasks::{ParallelSliceMut, TaskPool, TaskPoolBuilder};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use sockeye_jobs::{BackgroundConfig, BackgroundLane, FrameLane, Job, Priority, Work};

use super::work::{Batch, Chore};

/// Bevy's pool pays for each task, so it gets few, though enough to even out two cores.
const BEVY_TASKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Engine {
    Sockeye,
    Loop,
    Rayon,
    BevyTasks,
}

impl From<Engine> for &str {
    fn from(engine: Engine) -> Self {
        match engine {
            Engine::Sockeye => "sockeye",
            Engine::Loop => "loop",
            Engine::Rayon => "rayon",
            Engine::BevyTasks => "bevy_tasks",
        }
    }
}

impl Engine {
    pub const ALL: [Self; 4] = [Self::Sockeye, Self::Loop, Self::Rayon, Self::BevyTasks];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Starts the threads that it would have on so many cores.
    pub fn start(self, cores: usize) -> Result<Threads> {
        let rayon = |threads| ThreadPoolBuilder::new().num_threads(threads).build();
        let bevy = || TaskPoolBuilder::new().num_threads(1).build();
        let background = BackgroundConfig { workers: 1, capacity: 8, slowdown: 1 };
        Ok(match self {
            Self::Sockeye => Threads::Sockeye(
                FrameLane::new(cores - 1)?,
                BackgroundLane::new(background)?.into(),
            ),
            Self::Loop => Threads::Loop { background: rayon(1)? },
            Self::Rayon => Threads::Rayon(rayon(cores)?),
            // Bevy gives each of these pools one thread on up to three cores. The caller works too.
            Self::BevyTasks => Threads::BevyTasks { compute: bevy(), async_compute: bevy() },
        })
    }
}

/// A background job. Its token is dropped when it ends, so the token's count tells how many are left.
pub struct Errand {
    pub chore: Chore,
    pub _token: Arc<()>,
}

impl Job for Errand {
    type Output = ();

    fn run(self) {
        self.chore.run(&mut 1);
    }
}

pub enum Threads {
    Sockeye(FrameLane, Box<BackgroundLane<Errand>>),
    Loop {
        background: ThreadPool,
    },
    /// One pool for both kinds of work, as with rayon's global pool.
    Rayon(ThreadPool),
    BevyTasks {
        compute: TaskPool,
        async_compute: TaskPool,
    },
}

impl Threads {
    /// Returns when `chore` has been done to every item.
    pub fn run_batch(&mut self, items: &mut [u64], chore: Chore) {
        let each = |item: &mut u64| chore.run(item);
        match self {
            Self::Sockeye(frame, _) => {
                let work = Work::nanos(items.len() as u32 * Batch::ITEM_TIME.as_nanos() as u32);
                frame.for_each(items, work, each);
            }
            Self::Loop { .. } => items.iter_mut().for_each(each),
            Self::Rayon(pool) => pool.install(|| items.par_iter_mut().for_each(each)),
            Self::BevyTasks { compute, .. } => {
                let (size, mut items) = (items.len().div_ceil(BEVY_TASKS), items);
                items.par_chunk_map_mut(compute, size, |_, run| run.iter_mut().for_each(each));
            }
        }
    }

    pub fn send(&mut self, errand: Errand) -> Result<()> {
        match self {
            Self::Sockeye(_, background) => {
                while background.poll().is_some() {}
                background
                    .submit(errand, Priority(0), &[])
                    .map_err(|full| anyhow::anyhow!("{full}"))?;
                background.flush();
            }
            Self::Loop { background: pool } | Self::Rayon(pool) => pool.spawn(|| errand.run()),
            Self::BevyTasks { async_compute, .. } => {
                async_compute.spawn(async { errand.run() }).detach();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_engine_does_all_of_a_batch_and_its_background_job() {
        let chore = Chore::of_a_millisecond().lasting(Batch::ITEM_TIME);
        let fresh = || Vec::from_iter(1..=Batch::Large.items() as u64);
        let mut expected = fresh();
        expected.iter_mut().for_each(|item| chore.run(item));
        assert_ne!(expected, fresh());
        for engine in Engine::ALL {
            let (mut threads, mut items, token) = (engine.start(2).unwrap(), fresh(), Arc::new(()));
            threads.send(Errand { chore, _token: token.clone() }).unwrap();
            threads.run_batch(&mut items, chore);
            assert_eq!(items, expected, "{engine:?}");
            while Arc::strong_count(&token) > 1 {
                std::thread::yield_now();
            }
        }
    }
}
