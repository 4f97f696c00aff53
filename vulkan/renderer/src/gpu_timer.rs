//! The GPU's own time on a frame, from timestamp queries.

use std::sync::Arc;
use std::time::Duration;

use ash::vk;
use sockeye_profile::{GpuTimeline, GpuZone, HAS_TRACY, zone};

use crate::commands::Commands;
use crate::device::{Device, Owned};
use crate::error::Result;
use crate::frames_in_flight::FRAMES_IN_FLIGHT;

/// The parts of a frame, in order. Each ends where the next begins.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    Uploads,
    Scene,
    Overlay,
}

impl Section {
    /// Which of a slot's stamps marks its end, if one does.
    fn stamp(self) -> Option<usize> {
        match self {
            Self::Overlay => Some(STAMPS - 1),
            _ => HAS_TRACY.then_some(self as usize + 1),
        }
    }
}

const SECTIONS: usize = 3;
/// Only Tracy shows the sections, and a stamp between two passes can keep them from overlapping.
const STAMPS: usize = if HAS_TRACY { SECTIONS + 1 } else { 2 };

pub(crate) struct GpuTimer {
    queries: Owned<vk::QueryPool>,
    /// The bits of a timestamp that count.
    mask: u64,
    ns_per_tick: f32,
    timeline: Option<GpuTimeline>,
    /// For each slot, the profiler's zones that await their times.
    zones: [[Option<GpuZone>; SECTIONS]; FRAMES_IN_FLIGHT],
    /// For each slot, whether its batch has every stamp.
    is_timed: [bool; FRAMES_IN_FLIGHT],
    pub latest: Option<Duration>,
}

impl GpuTimer {
    /// `None` where the queue has no clock.
    pub fn new(device: &Arc<Device>) -> Result<Option<Self>> {
        if device.adapter.timestamp_bits == 0 {
            return Ok(None);
        }
        let info = vk::QueryPoolCreateInfo::default()
            .query_type(vk::QueryType::TIMESTAMP)
            .query_count((STAMPS * FRAMES_IN_FLIGHT) as u32);
        Ok(Some(Self {
            // SAFETY: it is new, and is dropped only once the device is idle.
            queries: unsafe { device.own(device.create_query_pool(&info, None)?) },
            mask: u64::MAX >> 64_u32.saturating_sub(device.adapter.timestamp_bits),
            ns_per_tick: device.adapter.properties.limits.timestamp_period,
            timeline: None,
            zones: Default::default(),
            is_timed: Default::default(),
            latest: None,
        }))
    }

    /// Lines the profiler's clock up with the GPU's, from a `start` that has only just finished.
    pub fn calibrate(&mut self, device: &Device, slot: usize) {
        if let Some([now]) = self.read(device, slot) {
            self.timeline = Some(GpuTimeline::new("GPU", now as i64, self.ns_per_tick));
        }
    }

    /// Collects the times of the batch that last had `slot`, and starts on this one.
    pub fn start(&mut self, commands: Commands, slot: usize) {
        let zones = std::mem::take(&mut self.zones[slot]);
        if std::mem::take(&mut self.is_timed[slot])
            && let Some(stamps) = self.read::<STAMPS>(commands.device, slot)
        {
            let ticks = stamps[STAMPS - 1].wrapping_sub(stamps[0]) & self.mask;
            let nanoseconds = ticks as f64 * f64::from(self.ns_per_tick);
            self.latest = Some(Duration::from_nanos(nanoseconds as u64));
            for (zone, ends) in zones.into_iter().flatten().zip(stamps.windows(2)) {
                zone.finish(ends[0] as i64, ends[1] as i64);
            }
        }
        let first = (slot * STAMPS) as u32;
        // SAFETY: the batch that last used these queries has finished, and no pass has begun.
        unsafe { commands.cmd_reset_query_pool(commands.raw, *self.queries, first, STAMPS as u32) };
        self.stamp(commands, first);
    }

    /// Marks the end of a part of the frame.
    pub fn end_section(&mut self, commands: Commands, slot: usize, section: Section) {
        self.is_timed[slot] = matches!(section, Section::Overlay);
        if let Some(stamp) = section.stamp() {
            self.stamp(commands, (slot * STAMPS + stamp) as u32);
        }
        self.zones[slot][section as usize] = self.timeline.as_ref().map(|timeline| {
            let mut zone = timeline.begin(match section {
                Section::Uploads => "upload copies",
                Section::Scene => "scene pass",
                Section::Overlay => "output pass",
            });
            zone.end();
            zone
        });
    }

    fn stamp(&self, commands: Commands, query: u32) {
        let stage = vk::PipelineStageFlags::BOTTOM_OF_PIPE;
        // SAFETY: `start` reset the query in this batch.
        unsafe { commands.cmd_write_timestamp(commands.raw, stage, *self.queries, query) };
    }

    fn read<const N: usize>(&self, device: &Device, slot: usize) -> Option<[u64; N]> {
        let (mut stamps, first) = ([0_u64; N], (slot * STAMPS) as u32);
        let flags = vk::QueryResultFlags::TYPE_64;
        // Lavapipe waits here for all its work, though these results are ready.
        zone!("read GPU times");
        // SAFETY: the queries are the slot's own, and its batch has finished.
        let read =
            || unsafe { device.get_query_pool_results(*self.queries, first, &mut stamps, flags) };
        device.instance.waits.working(read).ok()?;
        Some(stamps.map(|stamp| stamp & self.mask))
    }
}
