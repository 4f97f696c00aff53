//! Counts the fragments that each program shades, with occlusion queries. While no shader
//! discards or writes depth, what passes the depth test is what a GPU with an early test shades.

use std::sync::Arc;

use ash::vk;
use sockeye_draw::MAX_MATERIALS;

use crate::commands::Commands;
use crate::device::{Device, Owned};
use crate::error::Result;
use crate::programs::Standard;

/// A frame binds a standard program for two layers at most, and a game's own once.
const QUERIES: u32 = (2 * Standard::ALL.len() + MAX_MATERIALS) as u32;

pub(crate) struct OcclusionQueries {
    queries: Owned<vk::QueryPool>,
    /// Whose each query was, in the last frame.
    counted: Vec<&'static str>,
}

impl OcclusionQueries {
    pub fn new(device: &Arc<Device>) -> Result<Self> {
        let info = vk::QueryPoolCreateInfo::default()
            .query_type(vk::QueryType::OCCLUSION)
            .query_count(QUERIES);
        // SAFETY: it is new, and is dropped only once the device is idle.
        let queries = unsafe { device.own(device.create_query_pool(&info, None)?) };
        Ok(Self { queries, counted: Vec::with_capacity(QUERIES as usize) })
    }

    /// Starts a frame, before any pass has begun.
    pub fn reset(&mut self, commands: Commands) {
        self.counted.clear();
        // SAFETY: no pass has begun, and a queue runs the commands on a query in order.
        unsafe { commands.cmd_reset_query_pool(commands.raw, *self.queries, 0, QUERIES) };
    }

    /// Counts for `program` until [`Self::end`], which must be in the same subpass.
    pub fn begin(&mut self, commands: Commands, program: &'static str) {
        let (query, flags) = (self.counted.len() as u32, vk::QueryControlFlags::PRECISE);
        self.counted.push(program);
        // SAFETY: the query was reset in this batch, and the device has precise ones.
        unsafe { commands.cmd_begin_query(commands.raw, *self.queries, query, flags) };
    }

    pub fn end(&self, commands: Commands) {
        // SAFETY: it is the query that `begin` began.
        unsafe {
            commands.cmd_end_query(commands.raw, *self.queries, self.counted.len() as u32 - 1)
        };
    }

    /// The last frame's counts. Its batch has finished.
    pub fn read(&self, device: &Device) -> Result<Vec<(&'static str, u64)>> {
        let mut counts = vec![0_u64; self.counted.len()];
        if !counts.is_empty() {
            let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
            // SAFETY: each of these queries was begun and ended in a batch that was submitted.
            unsafe { device.get_query_pool_results(*self.queries, 0, &mut counts, flags) }?;
        }
        Ok(self.counted.iter().copied().zip(counts).collect())
    }
}
