//! `VK_GOOGLE_display_timing`: holds a frame back until its time, and says when frames were shown.

use std::time::{Duration, Instant};

use ash::{google, vk};

use crate::device::Device;

/// One swapchain's timing.
pub(crate) struct PresentTimer {
    timing: google::display_timing::Device,
    swapchain: vk::SwapchainKHR,
    /// One moment, by the standard library's clock and by the display's.
    origin: (Instant, Duration),
    /// For the next present.
    pub next: Option<vk::PresentTimeGOOGLE>,
}

impl PresentTimer {
    /// `None` where the device cannot time its display.
    ///
    /// # Safety
    /// `swapchain` is this device's, and is alive whenever the timer is used.
    pub unsafe fn new(device: &Device, swapchain: vk::SwapchainKHR) -> Option<Self> {
        if !device.adapter.extensions.contains(&google::display_timing::NAME) {
            return None;
        }
        let timing = google::display_timing::Device::new(&device.instance, device);
        Some(Self { timing, swapchain, origin: (Instant::now(), monotonic_time()?), next: None })
    }

    pub fn schedule(&mut self, present_id: u32, not_before: Option<Instant>) {
        let (instant, time) = self.origin;
        let desired = not_before.map(|at| time + at.saturating_duration_since(instant));
        let desired_present_time = desired.unwrap_or_default().as_nanos() as u64;
        self.next = Some(vk::PresentTimeGOOGLE { present_id, desired_present_time });
    }

    /// The oldest report that has not been taken.
    pub fn next_shown(&mut self) -> Option<(u32, Instant)> {
        let (mut past, mut count) = (vk::PastPresentationTimingGOOGLE::default(), 1);
        // SAFETY: `count` is the room in `past`. Ash's own wrapper would allocate.
        let result = unsafe {
            (self.timing.fp().get_past_presentation_timing_google)(
                self.timing.device(),
                self.swapchain,
                &mut count,
                &mut past,
            )
        };
        if !matches!(result, vk::Result::SUCCESS | vk::Result::INCOMPLETE) || count == 0 {
            return None;
        }
        let since = Duration::from_nanos(past.actual_present_time).checked_sub(self.origin.1)?;
        Some((past.present_id, self.origin.0.checked_add(since)?))
    }
}

/// `CLOCK_MONOTONIC`, which the extension's times are in. On other systems its clock is not defined.
fn monotonic_time() -> Option<Duration> {
    #[cfg(any(target_os = "android", target_os = "linux"))]
    {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: the pointer is to a live `timespec`, which is all that the call writes.
        if unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &raw mut time) } == 0 {
            return Some(Duration::new(
                time.tv_sec.try_into().ok()?,
                time.tv_nsec.try_into().ok()?,
            ));
        }
    }
    None
}
