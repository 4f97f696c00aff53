//! Five ways to run a frame's batch beside background jobs. Each keeps those jobs on a thread of
//! their own, at the background lane's priority, and has the caller work on the batch too.

use std::num::NonZero;
use std::sync::Arc;

use anyhow::Result;
use bevy_tasks::{ParallelSliceMut, TaskPool, TaskPoolBuilder};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use sockeye_flock::ForkJoin;
use sockeye_jobs::{BackgroundConfig, BackgroundLane, FrameLane, Job, Priority, Work};

use super::work::Chore;

/// Bevy's pool pays for each task, so it gets few, though enough to even out two cores.
const BEVY_TASKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Engine {
    Sockeye,
    Loop,
    Rayon,
    BevyTasks,
    Chili,
}

impl From<Engine> for &str {
    fn from(engine: Engine) -> Self {
        match engine {
            Engine::Sockeye => "sockeye",
            Engine::Loop => "loop",
            Engine::Rayon => "rayon",
            Engine::BevyTasks => "bevy_tasks",
            Engine::Chili => "chili",
        }
    }
}

impl Engine {
    pub const ALL: [Self; 5] =
        [Self::Sockeye, Self::Loop, Self::Rayon, Self::BevyTasks, Self::Chili];
    /// The libraries that a game could use in place of the lanes.
    pub const PEERS: [Self; 3] = [Self::Rayon, Self::BevyTasks, Self::Chili];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Starts the threads that would share a batch on so many cores. Rayon takes the calling thread
    /// into its pool for good, so call this once on a thread.
    pub fn for_frames(self, cores: usize) -> Result<FrameThreads> {
        // Every engine gets the time slice that the game has. Chili has no way to give its threads it.
        let lengthen = sockeye_jobs::lengthen_time_slice;
        lengthen();
        Ok(match self {
            Self::Sockeye => FrameThreads::Sockeye(FrameLane::new(cores - 1)?.into()),
            Self::Loop => FrameThreads::Loop,
            Self::Rayon => FrameThreads::Rayon(
                ThreadPoolBuilder::new()
                    .num_threads(cores)
                    .start_handler(move |_| lengthen())
                    .use_current_thread()
                    .build()?,
            ),
            // Bevy gives each of its pools one thread on up to three cores.
            Self::BevyTasks => FrameThreads::BevyTasks(
                TaskPoolBuilder::new().num_threads(1).on_thread_spawn(lengthen).build(),
            ),
            Self::Chili => FrameThreads::Chili(chili::ThreadPool::with_config(chili::Config {
                thread_count: NonZero::new(cores),
                ..Default::default()
            })),
        })
    }

    /// Starts its thread for background jobs. A plain loop and chili have none, so they borrow rayon's.
    pub fn for_errands(self) -> Result<ErrandThread> {
        let lower = sockeye_jobs::lower_priority;
        Ok(match self {
            Self::Sockeye => {
                let config = BackgroundConfig { workers: 1, capacity: 8, slowdown: 1 };
                ErrandThread::Sockeye(BackgroundLane::new(config)?.into())
            }
            Self::Loop | Self::Rayon | Self::Chili => ErrandThread::Rayon(
                ThreadPoolBuilder::new().num_threads(1).start_handler(move |_| lower()).build()?,
            ),
            Self::BevyTasks => ErrandThread::BevyTasks(
                TaskPoolBuilder::new().num_threads(1).on_thread_spawn(lower).build(),
            ),
        })
    }
}

pub enum FrameThreads {
    Sockeye(Box<FrameLane>),
    Loop,
    Rayon(ThreadPool),
    BevyTasks(TaskPool),
    Chili(chili::ThreadPool),
}

impl ForkJoin for FrameThreads {
    /// None of the peers has a call that wakes its threads ahead of time.
    fn expect_batch(&self) {
        if let Self::Sockeye(lane) = self {
            lane.expect_batch();
        }
    }

    fn for_each<T: Send>(&mut self, mut items: &mut [T], work: Work, f: impl Fn(&mut T) + Sync) {
        // Through a pointer, so that every engine runs the very same instructions for an item.
        let f: &(dyn Fn(&mut T) + Sync) = std::hint::black_box(&f);
        match self {
            Self::Sockeye(lane) => lane.for_each(items, work, f),
            Self::Loop => items.iter_mut().for_each(f),
            Self::Rayon(pool) => pool.install(|| items.par_iter_mut().for_each(f)),
            Self::BevyTasks(pool) => {
                let size = items.len().div_ceil(BEVY_TASKS);
                items.par_chunk_map_mut(pool, size, |_, run| run.iter_mut().for_each(f));
            }
            // Its heartbeat stops while there is no scope, as a game would want between frames.
            Self::Chili(pool) => halve(&mut pool.scope(), items, f),
        }
    }
}

/// Chili has only `join`. By default it seldom looks for a heartbeat, which suits far smaller items.
fn halve<T: Send>(scope: &mut chili::Scope, items: &mut [T], f: &(dyn Fn(&mut T) + Sync)) {
    if items.len() < 2 {
        return items.iter_mut().for_each(f);
    }
    let (left, right) = items.split_at_mut(items.len() / 2);
    scope.join_with_heartbeat_every::<1, _, _, _, _>(
        |scope| halve(scope, left, f),
        |scope| halve(scope, right, f),
    );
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

pub enum ErrandThread {
    Sockeye(Box<BackgroundLane<Errand>>),
    Rayon(ThreadPool),
    BevyTasks(TaskPool),
}

impl ErrandThread {
    pub fn send(&mut self, errand: Errand) -> Result<()> {
        match self {
            Self::Sockeye(lane) => {
                while lane.poll().is_some() {}
                lane.submit(errand, Priority(0), &[]).map_err(|full| anyhow::anyhow!("{full}"))?;
                lane.flush();
            }
            Self::Rayon(pool) => pool.spawn(|| errand.run()),
            Self::BevyTasks(pool) => pool.spawn(async { errand.run() }).detach(),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::super::lake::Lake;
    use super::super::work::Batch;
    use super::*;

    #[test]
    fn every_engine_steps_the_flock_alike_and_does_its_background_job() {
        let chore = Chore::of_a_millisecond().lasting(Batch::ITEM_TIME);
        let swim = |engine: Engine| {
            let (mut errands, token) = (engine.for_errands().unwrap(), Arc::new(()));
            errands.send(Errand { chore, _token: token.clone() }).unwrap();
            let (mut threads, mut lake) = (engine.for_frames(2).unwrap(), Lake::new());
            (0..3).for_each(|_| lake.step(&mut threads));
            while Arc::strong_count(&token) > 1 {
                thread::yield_now();
            }
            lake.places()
        };
        let swims = thread::scope(|scope| {
            Engine::ALL.map(|engine| scope.spawn(move || swim(engine)).join().unwrap())
        });
        assert!(swims[0].iter().all(|place| place.length() > 0.0), "every fish is posed");
        for (engine, places) in Engine::ALL.into_iter().zip(&swims) {
            assert!(*places == swims[0], "{engine:?}");
        }
    }
}
