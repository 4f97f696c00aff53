//! The calls that can block or fail in play all pass through one [`Gate`], which times them and can
//! make a healthy driver seem to misbehave.

use std::time::{Duration, Instant};

use ash::prelude::VkResult;
use ash::vk;
use sockeye_profile::thread_cpu_time;

use crate::driver::Driver;
use crate::orientation::Rotation;

/// A failure to rehearse, with [`Renderer::inject`](crate::Renderer::inject).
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
    /// The GPU or the display does not answer in time.
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    QuerySurface,
    Wait,
    Acquire,
    Submit,
    Present,
}

impl Fault {
    /// What `call` returns under this fault, if it can report it at all.
    fn result_of(self, call: Call) -> Option<vk::Result> {
        use Call::{Acquire, Present, QuerySurface, Submit, Wait};
        Some(match (self, call) {
            (Self::SurfaceLost, QuerySurface | Acquire | Present) => {
                vk::Result::ERROR_SURFACE_LOST_KHR
            }
            (Self::DeviceLost, Wait | Acquire | Submit | Present) => vk::Result::ERROR_DEVICE_LOST,
            (Self::OutOfDate, Acquire | Present) => vk::Result::ERROR_OUT_OF_DATE_KHR,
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
}

#[derive(Debug, Default)]
pub(crate) struct Gate {
    pub overrides: Overrides,
    /// The fault to come, and how many calls that could report it are spared first.
    pub armed: Option<(Fault, u32)>,
    /// Time spent blocked since this was last taken.
    pub waited: Duration,
}

impl Gate {
    /// Fails if the armed fault falls on this call.
    pub fn check(&mut self, call: Call) -> VkResult<()> {
        let Some((fault, spared)) = self.armed else { return Ok(()) };
        let Some(result) = fault.result_of(call) else { return Ok(()) };
        self.armed = spared.checked_sub(1).map(|spared| (fault, spared));
        if spared == 0 { Err(result) } else { Ok(()) }
    }

    /// Makes a call that does nothing but wait. All its time counts, since some drivers spin.
    pub fn waiting<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = call();
        self.waited += start.elapsed();
        result
    }

    /// Makes a call in which the driver works, and may block too. Only the time spent off the core
    /// counts, where the system can tell it from the rest.
    pub fn working<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let (start, cpu_start) = (Instant::now(), thread_cpu_time());
        let result = call();
        let worked = thread_cpu_time().zip(cpu_start).map(|(now, then)| now - then);
        self.waited += start.elapsed().saturating_sub(worked.unwrap_or_default());
        result
    }
}
