//! Takes each piece of content from wanted, through built and sent, to retired.

use std::io;
use std::sync::{Arc, OnceLock};

use sockeye_art::{Detail, Models};
use sockeye_draw::{MeshIds, Transfers};
use sockeye_jobs::{BackgroundConfig, BackgroundLane, Job, JobError, JobId, Priority};
use sockeye_stages::Course;
use sockeye_stages::fish_farm::Level;

use super::content::{Build, Content, Key};
use super::shipment::{Allowance, Model, Shipment};
use crate::lab::Layer;
use crate::run::SegmentId;
use crate::{Setup, Streaming};

/// Two windows at both details, their kits and what is being retired, with room to spare.
const SLOTS: usize = 64;

#[expect(clippy::large_enum_variant, reason = "a box would be allocated on the frame thread")]
enum State {
    Building(JobId),
    Built(Content, Shipment),
}

struct Slot {
    key: Key,
    /// `None` once it is no longer wanted. It is never wanted back: a new slot is made instead.
    urgency: Option<Priority>,
    /// Whether it has been asked for since the last sweep.
    asked: bool,
    state: State,
}

/// Whatever is not asked for in a frame is retired, so nothing can leak.
pub(super) struct Store {
    pub(super) lane: BackgroundLane<Build>,
    /// The water presets of this segment and the next.
    pub(super) presets: [Option<(SegmentId, Layer)>; 2],
    streaming: Streaming,
    slots: Vec<Slot>,
    ids: MeshIds,
    models: Models,
    level: Arc<OnceLock<Arc<Level>>>,
}

impl Store {
    pub(super) fn new(setup: &Setup) -> io::Result<Self> {
        let config =
            BackgroundConfig { workers: setup.workers, capacity: SLOTS, slowdown: setup.slowdown };
        Ok(Self {
            lane: BackgroundLane::new(config)?,
            presets: [None; 2],
            streaming: setup.streaming,
            slots: Vec::with_capacity(SLOTS),
            ids: MeshIds::default(),
            models: setup.models.clone(),
            level: Arc::new(setup.level.clone().map_or_else(OnceLock::new, OnceLock::from)),
        })
    }

    /// The content called `key` and its meshes, if it is all on the GPU.
    pub(super) fn get(&self, key: Key) -> Option<(&Content, &[Model])> {
        match &self.slot(key)?.state {
            State::Built(content, shipment) => Some((content, shipment.models()?)),
            State::Building(_) => None,
        }
    }

    /// Hands over the content called `key`, if it is built and has nothing for the GPU.
    pub(super) fn take(&mut self, key: Key) -> Option<Content> {
        self.get(key).filter(|(_, models)| models.is_empty())?;
        let place = self.slots.iter().position(|slot| slot.key == key && slot.urgency.is_some())?;
        match self.slots.swap_remove(place).state {
            State::Built(content, _) => Some(content),
            State::Building(_) => None,
        }
    }

    /// What is held in any state, and whether it is all on the GPU.
    pub(super) fn held(&self) -> impl Iterator<Item = (Key, bool)> {
        let resident =
            |slot: &Slot| matches!(&slot.state, State::Built(_, s) if s.models().is_some());
        self.slots.iter().map(move |slot| (slot.key, resident(slot)))
    }

    /// Takes in the jobs that have finished.
    pub(super) fn collect(&mut self) -> Result<(), JobError> {
        while let Some(finished) = self.lane.poll() {
            let waiting =
                |slot: &Slot| matches!(slot.state, State::Building(id) if id == finished.id);
            match (finished.result, self.slots.iter().position(waiting)) {
                (Ok(content), Some(place)) => {
                    self.slots[place].state = State::Built(content, Shipment::default());
                }
                (Ok(content), None) => self.lane.discard(content),
                (Err(error @ JobError::Panicked(_)), _) => return Err(error),
                // If it is still wanted, it will be ordered again.
                (Err(_), Some(place)) => drop(self.slots.swap_remove(place)),
                (Err(_), None) => {}
            }
        }
        Ok(())
    }

    /// Keeps `key` for this frame, and orders it if that has not been done.
    pub(super) fn want(&mut self, key: Key, course: &Course, urgency: Priority) {
        if let Some(slot) = self.slots.iter_mut().find(|s| s.key == key && s.urgency.is_some()) {
            (slot.urgency, slot.asked) = (Some(urgency), true);
            return;
        }
        let (models, level) = (self.models.clone(), self.level.clone());
        let preset = self.presets.iter().flatten().find(|(id, _)| key.segment() == Some(*id));
        let preset = preset.map(|(_, preset)| *preset).unwrap_or_default();
        let build = Build { key, course: course.clone(), preset, models, level };
        let state = match self.streaming {
            Streaming::Blocking => State::Built(build.run(), Shipment::default()),
            Streaming::Chunked if self.slots.len() == SLOTS => return,
            Streaming::Chunked => {
                let kit = self.kit_job_for(key);
                let Ok(id) = self.lane.submit(build, urgency, kit.as_slice()) else { return };
                State::Building(id)
            }
        };
        self.slots.push(Slot { key, urgency: Some(urgency), asked: true, state });
    }

    /// Retires some of what was not asked for, then sends the most urgent of the rest.
    pub(super) fn ship(&mut self, to: &mut Transfers, mut allowance: Allowance) {
        let Self { lane, slots, ids, .. } = self;
        let mut place = 0;
        while let Some(slot) = slots.get_mut(place) {
            slot.urgency.take_if(|_| !slot.asked);
            slot.asked = false;
            let gone = slot.urgency.is_none()
                && match &mut slot.state {
                    State::Building(_) => true,
                    State::Built(_, shipment) => shipment.recall(ids, to, &mut allowance),
                };
            if !gone {
                place += 1;
                continue;
            }
            match slots.swap_remove(place).state {
                State::Building(id) => lane.cancel(id),
                State::Built(content, _) => lane.discard(content),
            }
        }

        loop {
            let unsent = slots.iter_mut().filter_map(|slot| match &mut slot.state {
                State::Built(content, shipment) if shipment.models().is_none() => {
                    Some((slot.urgency?, content, shipment))
                }
                _ => None,
            });
            let Some((_, content, shipment)) = unsent.min_by_key(|&(urgency, ..)| urgency) else {
                return;
            };
            if !shipment.send(content, ids, to, &mut allowance) {
                return;
            }
        }
    }

    /// Sends everything again, from the copies kept here.
    pub(super) fn forget_device(&mut self) {
        for slot in &mut self.slots {
            if let State::Built(_, shipment) = &mut slot.state {
                shipment.forget(&mut self.ids);
            }
        }
    }

    fn slot(&self, key: Key) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.key == key && slot.urgency.is_some())
    }

    /// A fine chunk's scenery is no use without its kit, so it leaves the workers to others.
    fn kit_job_for(&self, key: Key) -> Option<JobId> {
        let Key::Chunk(segment, .., Detail::Fine) = key else { return None };
        match self.slot(Key::Kit(segment))?.state {
            State::Building(id) => Some(id),
            State::Built(..) => None,
        }
    }
}
