//! The thread that makes pipelines. There is only one, since some phones' shader compilers are not
//! safe on several.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use ash::vk;
use sockeye_profile::zone;

use crate::device::{Device, Owned};
use crate::error::{Error, Result};
use crate::pipeline_cache::{CacheStore, PipelineCache};
use crate::pipeline_state::{self, Interfaces};
use crate::programs::{Program, ProgramSet};

/// A driver's compiler runs on this stack, and expects as much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
struct State {
    ordered: ProgramSet,
    /// The one that a frame is waiting for.
    urgent: Option<usize>,
    made: ProgramSet,
    /// Each with its program's index.
    pipelines: Vec<(usize, Owned<vk::Pipeline>)>,
    failure: Option<Error>,
    /// No more will be begun.
    is_stopped: bool,
}

impl State {
    fn next(&self) -> Option<usize> {
        let urgent = self.urgent.filter(|&index| !self.made.contains(index));
        urgent.or(self.ordered.without(self.made).first())
    }
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn wait_until(&self, holds: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited =
            self.changed.wait_while(self.lock(), |state| !state.is_stopped && !holds(state));
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

/// So that no frame is left waiting, however the thread ends.
struct StopOnDrop(Arc<Shared>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.change(|state| state.is_stopped = true);
    }
}

/// Makes pipelines as they are ordered, and owns them. Drop it only once the device is idle.
pub(crate) struct Compiler {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Compiler {
    /// Starts a thread that ends once it has made `all` and stored their cache. What `interfaces`
    /// names must outlive the compiler.
    pub fn start(
        device: &Arc<Device>,
        interfaces: Interfaces,
        all: ProgramSet,
        store: Option<Arc<dyn CacheStore>>,
    ) -> Result<Self> {
        let (device, shared) = (device.clone(), Arc::<Shared>::default());
        let theirs = StopOnDrop(shared.clone());
        let work = move || {
            sockeye_profile::name_thread("pipelines");
            if let Err(error) = make_all(&device, interfaces, all, store, &theirs.0) {
                theirs.0.lock().failure = Some(error);
            }
        };
        #[cfg(test)]
        let work = crate::tests::watched_with_this_thread(work);
        let thread = thread::Builder::new().name("pipelines".into()).stack_size(STACK_BYTES);
        let thread = thread.spawn(work).map_err(|_| Error::OutOfMemory)?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// Asks for `programs`, and answers with all that have been made so far.
    pub fn order(&self, programs: ProgramSet) -> Result<ProgramSet> {
        self.shared.change(|state| state.ordered = state.ordered.with(programs));
        let mut state = self.shared.lock();
        state.failure.take().map_or(Ok(state.made), Err)
    }

    pub fn made(&self) -> ProgramSet {
        self.shared.lock().made
    }

    /// The pipeline of the program at `index`. If it has yet to be made, it is the next.
    pub fn wait_for(&self, index: usize) -> Result<vk::Pipeline> {
        zone!("wait for pipeline");
        self.shared.change(|state| state.urgent = Some(index));
        let mut state = self.shared.wait_until(|state| state.made.contains(index));
        let found = state.pipelines.iter().find(|(each, _)| *each == index).map(|(_, it)| **it);
        let stopped = || Error::Driver("its shader compiler has stopped".into());
        found.ok_or_else(|| state.failure.take().unwrap_or_else(stopped))
    }

    /// Makes every pipeline before it returns.
    pub fn finish(&mut self, all: ProgramSet) -> Result<()> {
        self.order(all)?;
        let _ = self.thread.take().map(JoinHandle::join);
        all.iter().try_for_each(|index| self.wait_for(index).map(drop))
    }

    /// Waits for the pipeline that is being made, and has no more begun.
    pub fn stop(&mut self) {
        self.shared.change(|state| state.is_stopped = true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Compiler {
    fn drop(&mut self) {
        self.stop();
    }
}

fn make_all(
    device: &Arc<Device>,
    interfaces: Interfaces,
    all: ProgramSet,
    store: Option<Arc<dyn CacheStore>>,
    shared: &Shared,
) -> Result<()> {
    let programs = Vec::from_iter(Program::all(device.config.materials));
    let cache = store.and_then(|store| PipelineCache::open(device, store));
    let raw_cache = cache.as_ref().map_or(vk::PipelineCache::null(), |cache| *cache.raw);
    for _ in all.iter() {
        let state = shared.wait_until(|state| state.next().is_some());
        let Some(index) = state.next().filter(|_| !state.is_stopped) else { return Ok(()) };
        drop(state);
        zone!("make pipeline");
        let pipeline = pipeline_state::make(device, interfaces, raw_cache, programs[index])?;
        shared.change(|state| {
            state.pipelines.push((index, pipeline));
            state.made = state.made.with(ProgramSet::of(index));
        });
    }
    cache.into_iter().for_each(|cache| cache.save(device));
    Ok(())
}
