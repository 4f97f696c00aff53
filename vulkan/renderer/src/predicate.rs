//! Has the device discard draws that were recorded and submitted as usual, by conditional rendering.

use std::ffi::CStr;
use std::sync::Arc;

use ash::{ext, khr, vk};
use gpu_allocator::MemoryLocation;

use crate::commands::Commands;
use crate::device::Device;
use crate::error::Result;
use crate::memory::Buffer;

/// What the device's extension needs of the instance.
pub(crate) const INSTANCE_EXTENSION: &CStr = khr::get_physical_device_properties2::NAME;

/// A condition that never holds.
pub(crate) struct FalsePredicate {
    zero: Buffer,
    calls: ext::conditional_rendering::DeviceFn,
}

impl FalsePredicate {
    pub fn new(device: &Arc<Device>) -> Result<Self> {
        let usage = vk::BufferUsageFlags::CONDITIONAL_RENDERING_EXT;
        let mut zero = Buffer::new(device, 4, usage, MemoryLocation::CpuToGpu)?;
        zero.mapped().fill(0);
        let calls = ext::conditional_rendering::Device::new(&device.instance, device).fp().clone();
        Ok(Self { zero, calls })
    }

    /// Discards every draw until [`Self::end`]. Both must be outside any pass.
    pub fn begin(&self, commands: Commands) {
        let info = vk::ConditionalRenderingBeginInfoEXT::default().buffer(*self.zero.raw);
        // SAFETY: the device has the extension, and the buffer outlives the batch.
        unsafe { (self.calls.cmd_begin_conditional_rendering_ext)(commands.raw, &info) };
    }

    pub fn end(&self, commands: Commands) {
        // SAFETY: `begin` was called in this batch.
        unsafe { (self.calls.cmd_end_conditional_rendering_ext)(commands.raw) };
    }
}
