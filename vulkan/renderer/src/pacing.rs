//! Even pacing through `VK_GOOGLE_display_timing`. Without it, a game that makes 60 frames a second
//! on a 120 Hz screen shows them for one, two or three refreshes as they happen to finish.

use ash::{google, vk};

use crate::device::Device;

/// A sixtieth of a second, and a little over for screens that are a little slow.
const LONGEST_INTERVAL_NS: u64 = 17_000_000;

/// Reports of frames further back than this are not believed.
const OLDEST_REPORT: u32 = 64;

/// When each frame should be shown.
#[derive(Debug)]
pub(crate) struct Schedule {
    refresh_ns: u64,
    /// How many refreshes each frame is shown for, if not as many as make a sixtieth of a second.
    refreshes: Option<u32>,
    /// The latest frame that the display has reported: its id, and when it was shown.
    shown: Option<(u32, u64)>,
    latest: vk::PresentTimeGOOGLE,
}

impl Schedule {
    pub fn new(refresh_ns: u64) -> Self {
        Self {
            refresh_ns: refresh_ns.max(1),
            refreshes: None,
            shown: None,
            latest: Default::default(),
        }
    }

    /// A phone changes its screen's rate while a swapchain lives.
    pub fn show_for(&mut self, refreshes: u32, screen_hz: f32) {
        self.refreshes = Some(refreshes);
        let refresh_ns = ((1e9 / f64::from(screen_hz)) as u64).max(1);
        // Where they nearly agree, the display's own figure is the better one.
        if refresh_ns.abs_diff(self.refresh_ns) > self.refresh_ns / 20 {
            self.refresh_ns = refresh_ns;
        }
    }

    pub fn note_shown(&mut self, id: u32, at_ns: u64) {
        // A report of a frame that was never sent would put every later one far in the future.
        if self.latest.present_id.wrapping_sub(id) <= OLDEST_REPORT {
            self.shown = Some((id, at_ns));
        }
    }

    /// The next frame's id, and the time before which it must not be shown.
    pub fn advance(&mut self) -> vk::PresentTimeGOOGLE {
        let refreshes = self.refreshes.map_or(LONGEST_INTERVAL_NS / self.refresh_ns, u64::from);
        let interval_ns = refreshes.max(1) * self.refresh_ns;
        let present_id = self.latest.present_id.wrapping_add(1);
        let desired_present_time = self.shown.map_or(0, |(id, at_ns)| {
            // Half a refresh early, so that jitter cannot push it to the refresh after.
            let due = at_ns + u64::from(present_id.wrapping_sub(id)) * interval_ns;
            // Reports come some frames late. Never stepping back keeps one late frame from echoing.
            (due - self.refresh_ns / 2).max(self.latest.desired_present_time + interval_ns)
        });
        self.latest = vk::PresentTimeGOOGLE { present_id, desired_present_time };
        self.latest
    }
}

/// A [`Schedule`] fed by one swapchain's display.
pub(crate) struct PresentTimer {
    timing: google::display_timing::Device,
    swapchain: vk::SwapchainKHR,
    schedule: Schedule,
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
        // SAFETY: the extension is enabled.
        let refresh = unsafe { timing.get_refresh_cycle_duration(swapchain) }.ok()?;
        Some(Self { timing, swapchain, schedule: Schedule::new(refresh.refresh_duration) })
    }

    pub fn show_for(&mut self, refreshes: u32, screen_hz: f32) {
        self.schedule.show_for(refreshes, screen_hz);
    }

    pub fn advance(&mut self) -> vk::PresentTimeGOOGLE {
        let mut past = [vk::PastPresentationTimingGOOGLE::default(); 8];
        let mut count = past.len() as u32;
        // SAFETY: `count` is the room in `past`. Ash's own wrapper would allocate.
        let result = unsafe {
            (self.timing.fp().get_past_presentation_timing_google)(
                self.timing.device(),
                self.swapchain,
                &mut count,
                past.as_mut_ptr(),
            )
        };
        if matches!(result, vk::Result::SUCCESS | vk::Result::INCOMPLETE)
            && let Some(newest) = past.iter().take(count as usize).next_back()
        {
            self.schedule.note_shown(newest.present_id, newest.actual_present_time);
        }
        self.schedule.advance()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The refreshes between frames, on a display that reports four frames late, for a game that is
    /// always ready except for frame `late`.
    fn gaps(hertz: u64, refreshes: Option<u32>, late: Option<usize>) -> Vec<u64> {
        let refresh_ns = 1_000_000_000 / hertz;
        let mut schedule = Schedule { refreshes, ..Schedule::new(refresh_ns) };
        let mut shown: Vec<(u32, u64)> = Vec::new();
        for frame in 0..200_usize {
            if let Some(&(id, refresh)) = frame.checked_sub(4).map(|past| &shown[past]) {
                schedule.note_shown(id, refresh * refresh_ns);
            }
            let time = schedule.advance();
            let delay = if late == Some(frame) { 5 } else { 1 };
            let ready = shown.last().map_or(1000, |&(_, refresh)| refresh + delay);
            shown
                .push((time.present_id, ready.max(time.desired_present_time.div_ceil(refresh_ns))));
        }
        shown[20..].windows(2).map(|pair| pair[1].1 - pair[0].1).collect()
    }

    #[test]
    fn every_frame_is_shown_for_as_many_refreshes() {
        for (hertz, refreshes) in [(50, 1), (60, 1), (90, 1), (120, 2), (144, 2), (240, 4)] {
            assert_eq!(gaps(hertz, None, None), [refreshes; 179], "{hertz} Hz");
        }
        assert_eq!([1, 4].map(|asked| gaps(120, Some(asked), None)), [[1; 179], [4; 179]]);
    }

    #[test]
    fn the_pace_comes_back_after_a_late_frame() {
        let gaps = gaps(120, None, Some(50));
        assert_eq!(gaps[29], 5);
        assert!(gaps[40..].iter().all(|&gap| gap == 2), "{gaps:?}");
    }

    #[test]
    fn the_pace_holds_when_the_screen_changes_its_rate() {
        let mut schedule = Schedule::new(16_666_667);
        assert_eq!(schedule.advance().present_id, 1);
        schedule.note_shown(1, 1_000_000_000);
        for (refreshes, screen_hz) in [(1, 59.0), (2, 120.0), (1, 60.0)] {
            schedule.show_for(refreshes, screen_hz);
            let [first, second] = [(); 2].map(|()| schedule.advance().desired_present_time);
            assert_eq!((second - first) / 1000, 16_666, "{screen_hz} Hz");
        }
    }

    #[test]
    fn a_report_of_a_frame_never_sent_is_ignored() {
        let mut schedule = Schedule::new(16_666_667);
        assert_eq!(schedule.advance().present_id, 1);
        schedule.note_shown(7, 1_000_000_000);
        assert_eq!(schedule.advance().desired_present_time, 0);
    }
}
