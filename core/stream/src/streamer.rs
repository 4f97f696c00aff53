//! Takes each asset from wanted, through built and uploaded, to evicted.

use std::any::Any;
use std::io;

use sockeye_draw::{Epoch, Frame, Instance, Layer, MeshIds, Transfers};
use sockeye_jobs::{BackgroundConfig, BackgroundLane, Job, JobError, JobId, Priority};
use sockeye_profile::zone;

use crate::order::{Built, Name, Order};
use crate::{Asset, GpuData, GpuMesh, UploadBudget};

/// How a [`Streamer`] is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamerConfig {
    /// Threads on its background lane.
    pub workers: usize,
    /// The most assets that it holds at once, counting those being evicted. One more waits for room.
    pub capacity: usize,
    /// How many times as long each build is made to take, to try out a weak phone.
    pub slowdown: u32,
    /// Build on the calling thread, with no limit of capacity: the hitch, for comparison.
    pub blocking: bool,
}

impl Default for StreamerConfig {
    /// One worker and 64 assets.
    fn default() -> Self {
        Self { workers: 1, capacity: 64, slowdown: 1, blocking: false }
    }
}

/// An asset that is wholly on the GPU.
pub struct Resident<'a, Output> {
    /// What was built.
    pub output: &'a Output,
    /// Its meshes, in the order of [`GpuData::mesh`].
    pub meshes: &'a [GpuMesh],
}

impl<Output> Resident<'_, Output> {
    /// Draws `instances` of its first mesh, which for most assets is the only one.
    pub fn draw(
        &self,
        frame: &mut Frame,
        layer: Layer,
        instances: impl IntoIterator<Item = Instance>,
    ) {
        if let Some(mesh) = self.meshes.first() {
            mesh.draw(frame, layer, instances);
        }
    }
}

enum State {
    Building(JobId),
    Built(Built),
}

struct Slot {
    name: Name,
    /// `None` once it is being evicted. It is never wanted back: a new slot is made instead.
    priority: Option<Priority>,
    /// Whether it has been wanted since the last update.
    is_wanted: bool,
    state: State,
}

impl Slot {
    fn resident(&self) -> Option<(&dyn Any, &[GpuMesh])> {
        let State::Built(Built { output, upload }) = &self.state else { return None };
        Some((&**output, upload.meshes()?))
    }
}

/// Keeps on the GPU what is wanted. Whatever a frame does not want is evicted, so nothing can leak.
///
/// It hands out the [`MeshId`](sockeye_draw::MeshId)s, so a game has just one.
pub struct Streamer {
    lane: BackgroundLane<Order>,
    config: StreamerConfig,
    slots: Vec<Slot>,
    ids: MeshIds,
    /// The device that the uploads so far were for.
    epoch: Epoch,
    is_flushed: bool,
}

impl Streamer {
    /// Starts its threads.
    pub fn new(config: StreamerConfig) -> io::Result<Self> {
        let StreamerConfig { workers, capacity, slowdown, .. } = config;
        Ok(Self {
            lane: BackgroundLane::new(BackgroundConfig { workers, capacity, slowdown })?,
            config,
            slots: Vec::with_capacity(capacity),
            ids: MeshIds::default(),
            epoch: Epoch::default(),
            is_flushed: true,
        })
    }

    /// Keeps `asset` for this frame, and orders it if that has not been done.
    ///
    /// The lowest `priority` goes first. A build keeps the one that it was ordered with, so count it
    /// from something that stands still, such as the start of the level.
    pub fn want<A: Asset<Source = ()>>(&mut self, asset: A, priority: Priority) {
        self.want_from(asset, priority, || ());
    }

    /// The same for an asset with a `source`, which is called only if it has to be ordered.
    pub fn want_from<A: Asset>(
        &mut self,
        asset: A,
        priority: Priority,
        source: impl FnOnce() -> A::Source,
    ) {
        if !self.keep(asset, priority) {
            self.order(asset, priority, source, None);
        }
    }

    /// The same for an asset that is of no use without `first`, and so leaves the workers to others
    /// while that is being built.
    pub fn want_after<A: Asset>(
        &mut self,
        first: impl Asset,
        asset: A,
        priority: Priority,
        source: impl FnOnce() -> A::Source,
    ) {
        if !self.keep(asset, priority) {
            let after = self.place_of(first).and_then(|place| match self.slots[place].state {
                State::Building(job) => Some(job),
                State::Built(_) => None,
            });
            self.order(asset, priority, source, after);
        }
    }

    /// Takes in what has been built, evicts what was not wanted, and queues the most urgent of the
    /// rest, all within `budget`. Call it once a frame, after the wants. It never waits.
    ///
    /// A frame that takes in more builds than `budget` has meshes leaves their upload to the next.
    /// Doing both would make it the slowest frame of a stage's arrival.
    ///
    /// # Errors
    ///
    /// If an asset's `build` has panicked.
    pub fn update(
        &mut self,
        transfers: &mut Transfers,
        mut budget: UploadBudget,
    ) -> Result<(), JobError> {
        zone!("queue uploads");
        if !std::mem::take(&mut self.is_flushed) {
            self.lane.flush();
        }
        let has_done_enough = self.collect()? > budget.meshes;
        if std::mem::replace(&mut self.epoch, transfers.epoch()) != self.epoch {
            self.forget_device();
        }
        // What the renderer has not yet taken counts against this frame too.
        let pending = transfers.pending();
        budget.bytes = budget.bytes.saturating_sub(pending.bytes);
        budget.meshes = budget.meshes.saturating_sub(pending.transfers);
        self.evict(transfers, &mut budget);
        if !has_done_enough {
            self.upload(transfers, &mut budget);
        }
        Ok(())
    }

    /// Sets the workers going on what this frame ordered. Call it once the frame has been submitted,
    /// so that on a single core they get the idle time. Otherwise the next update does it.
    pub fn flush(&mut self) {
        self.lane.flush();
        self.is_flushed = true;
    }

    /// `asset`, once all of it is on the GPU.
    pub fn get<A: Asset>(&self, asset: A) -> Option<Resident<'_, A::Output>> {
        let (output, meshes) = self.slots[self.place_of(asset)?].resident()?;
        Some(Resident { output: output.downcast_ref()?, meshes })
    }

    /// Hands over the output of an asset that has no meshes, once it is built, and forgets the asset.
    pub fn take<A: Asset>(&mut self, asset: A) -> Option<Box<A::Output>> {
        self.get(asset).filter(|resident| resident.meshes.is_empty())?;
        let place = self.place_of(asset)?;
        let State::Built(built) = self.slots.swap_remove(place).state else { return None };
        (built.output as Box<dyn Any>).downcast().ok()
    }

    /// Frees on another thread an output that was [taken](Self::take).
    pub fn discard(&mut self, output: Box<impl GpuData>) {
        self.lane.discard(Built::new(output));
    }

    /// The assets of one type that it holds in any state, and whether each is wholly on the GPU.
    pub fn held<A: Asset>(&self) -> impl Iterator<Item = (A, bool)> {
        self.slots.iter().filter_map(|slot| Some((slot.name.get()?, slot.resident().is_some())))
    }

    /// Whether all that is wanted is on the GPU, and nothing else is.
    pub fn has_caught_up(&self) -> bool {
        self.slots.iter().all(|slot| slot.resident().is_some())
    }

    /// The device that it last uploaded to. When this changes, the GPU has lost the textures and
    /// patches of what was [taken](Self::take).
    pub fn epoch(&self) -> Epoch {
        self.epoch
    }

    /// How many builds are waiting or running.
    pub fn queue_depth(&self) -> usize {
        self.lane.in_flight()
    }

    /// Waits for the workers, so that assets arrive on fixed frames. For tests and tools.
    pub fn settle(&mut self) {
        self.lane.settle();
    }

    /// Stops the workers from starting builds, or lets them again, to try out a starved device.
    pub fn hold(&mut self, held: bool) {
        self.lane.hold(held);
    }

    fn place_of(&self, asset: impl Asset) -> Option<usize> {
        let is_it = Name::matcher(asset);
        self.slots.iter().position(|slot| is_it(&slot.name) && slot.priority.is_some())
    }

    /// Returns whether `asset` has been ordered already.
    fn keep(&mut self, asset: impl Asset, priority: Priority) -> bool {
        let Some(place) = self.place_of(asset) else { return false };
        let slot = &mut self.slots[place];
        (slot.priority, slot.is_wanted) = (Some(priority), true);
        true
    }

    fn order<A: Asset>(
        &mut self,
        asset: A,
        priority: Priority,
        source: impl FnOnce() -> A::Source,
        after: Option<JobId>,
    ) {
        let state = if self.config.blocking {
            State::Built(Order::new(asset, source()).run())
        } else if self.slots.len() < self.config.capacity
            && let Ok(job) =
                self.lane.submit(Order::new(asset, source()), priority, after.as_slice())
        {
            State::Building(job)
        } else {
            return;
        };
        self.slots.push(Slot {
            name: Name::of(asset),
            priority: Some(priority),
            is_wanted: true,
            state,
        });
    }

    /// Returns how many builds it took in.
    fn collect(&mut self) -> Result<usize, JobError> {
        let mut count = 0;
        while let Some(finished) = self.lane.poll() {
            count += usize::from(finished.result.is_ok());
            let awaits =
                |slot: &Slot| matches!(slot.state, State::Building(job) if job == finished.id);
            match (finished.result, self.slots.iter().position(awaits)) {
                (Ok(built), Some(place)) => self.slots[place].state = State::Built(built),
                (Ok(built), None) => self.lane.discard(built),
                (Err(error @ JobError::Panicked(_)), _) => return Err(error),
                // What it waited for was cancelled. If it is still wanted, it will be ordered again.
                (Err(_), Some(place)) => drop(self.slots.swap_remove(place)),
                (Err(_), None) => {}
            }
        }
        Ok(count)
    }

    /// Everything is then sent again, from the copies kept here.
    fn forget_device(&mut self) {
        for slot in &mut self.slots {
            if let State::Built(built) = &mut slot.state {
                built.upload.forget(&mut self.ids);
            }
        }
    }

    fn evict(&mut self, transfers: &mut Transfers, budget: &mut UploadBudget) {
        let mut place = 0;
        while let Some(slot) = self.slots.get_mut(place) {
            if !std::mem::take(&mut slot.is_wanted) {
                slot.priority = None;
            }
            let is_gone = slot.priority.is_none()
                && match &mut slot.state {
                    State::Building(_) => true,
                    State::Built(built) => built.upload.evict(&mut self.ids, transfers, budget),
                };
            if !is_gone {
                place += 1;
                continue;
            }
            match self.slots.swap_remove(place).state {
                State::Building(job) => self.lane.cancel(job),
                State::Built(built) => self.lane.discard(built),
            }
        }
    }

    fn upload(&mut self, transfers: &mut Transfers, budget: &mut UploadBudget) {
        loop {
            let unsent = self.slots.iter_mut().filter_map(|slot| match &mut slot.state {
                State::Built(built) if built.upload.meshes().is_none() => {
                    Some((slot.priority?, built))
                }
                _ => None,
            });
            let Some((_, built)) = unsent.min_by_key(|&(priority, _)| priority) else { return };
            if !built.upload.send(&*built.output, &mut self.ids, transfers, budget) {
                return;
            }
        }
    }
}
