//! The calls that can fail in play all ask one [`FaultInjector`] first, which can make a healthy
//! driver seem to misbehave.

use ash::prelude::VkResult;
use ash::vk;

use crate::driver::Driver;
use crate::orientation::Rotation;

/// A failure to simulate, with [`Renderer::inject`](crate::Renderer::inject).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The window's surface is gone.
    SurfaceLost,
    /// The device is gone, and with it every mesh and texture.
    DeviceLost,
    /// The swapchain no longer fits the window.
    OutOfDate,
    /// The swapchain still works, but the display would like another.
    Suboptimal,
    /// The driver makes no swapchain, as when the window is resized at that very moment.
    SwapchainRefused,
    /// The GPU or the display does not answer in time.
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    QuerySurface,
    CreateSwapchain,
    Wait,
    Acquire,
    Submit,
    Present,
}

impl Fault {
    /// What `call` returns under this fault, if it can report it at all.
    fn result_of(self, call: Call) -> Option<vk::Result> {
        use Call::{Acquire, CreateSwapchain, Present, QuerySurface, Submit, Wait};
        Some(match (self, call) {
            (Self::SurfaceLost, QuerySurface | CreateSwapchain | Acquire | Present) => {
                vk::Result::ERROR_SURFACE_LOST_KHR
            }
            (Self::DeviceLost, Wait | Acquire | Submit | Present) => vk::Result::ERROR_DEVICE_LOST,
            (Self::OutOfDate, CreateSwapchain | Acquire | Present) => {
                vk::Result::ERROR_OUT_OF_DATE_KHR
            }
            (Self::SwapchainRefused, CreateSwapchain) => vk::Result::ERROR_INITIALIZATION_FAILED,
            (Self::Suboptimal, Present) => vk::Result::SUBOPTIMAL_KHR,
            (Self::Timeout, Wait | Acquire) => vk::Result::TIMEOUT,
            _ => return None,
        })
    }
}

/// Answers to use in place of the driver's, to stand in for other hardware.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub depth_format: Option<vk::Format>,
    pub colour_format: Option<vk::Format>,
    /// How an image target is turned.
    pub rotation: Rotation,
    pub driver: Option<Driver>,
    pub surface_extent: Option<vk::Extent2D>,
    /// How many images a swapchain has, whatever was planned.
    pub swapchain_images: Option<u32>,
    /// Each graphics card is tried as if there were two of it.
    pub has_twin_gpus: bool,
}

#[derive(Debug, Default)]
pub(crate) struct FaultInjector {
    pub overrides: Overrides,
    /// The fault to come, and how many calls that could report it are spared first.
    pub armed: Option<(Fault, u32)>,
    /// How many more times in a row it strikes, after the first.
    pub repeats: u32,
}

impl FaultInjector {
    /// Fails if the armed fault falls on this call.
    pub fn check(&mut self, call: Call) -> VkResult<()> {
        let Some((fault, spared)) = self.armed else { return Ok(()) };
        let Some(result) = fault.result_of(call) else { return Ok(()) };
        self.armed = spared.checked_sub(1).map(|spared| (fault, spared));
        if spared == 0 && self.repeats > 0 {
            (self.armed, self.repeats) = (Some((fault, 0)), self.repeats - 1);
        }
        if spared == 0 { Err(result) } else { Ok(()) }
    }
}
