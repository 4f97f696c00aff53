//! What is so at present, which unlike an event in a ring can never be lost.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64};
use std::time::Duration;

use sockeye_app::{Heat, Insets, Monitor, Pulse};
use sockeye_draw::Extent;
use sockeye_time::HostTime;

use crate::{HostClock, Vsync};

/// For a screen that does not give its rate.
const USUAL_HZ: f32 = 60.0;
const HEATS: [Heat; 3] = [Heat::Cool, Heat::Warm, Heat::Hot];

pub(crate) struct State {
    pub(crate) clock: HostClock,
    pub(crate) closed: AtomicBool,
    pub(super) away: AtomicBool,
    pub(super) pad_in_hand: AtomicBool,
    pub(super) pad_pressed: AtomicBool,
    extent: AtomicU64,
    is_resized: AtomicBool,
    /// A frame that reads these in mid-change is put right by the next.
    insets: [AtomicU32; 4],
    px_per_dp: AtomicU32,
    px_per_mm: AtomicU32,
    hz: AtomicU32,
    /// Each is 0 for none.
    requested_hz: AtomicU32,
    vsync_ns: AtomicU64,
    latch_ns: AtomicU64,
    heat: AtomicU8,
    /// One more than its place in [`Pulse::ALL`], or 0 for none.
    pulse: AtomicU8,
}

impl State {
    pub(super) fn new() -> Self {
        let (closed, away, pad_in_hand, pad_pressed, extent, is_resized) = Default::default();
        let (insets, px_per_dp, px_per_mm, hz, heat, pulse) = Default::default();
        let (requested_hz, vsync_ns, latch_ns) = Default::default();
        let state = Self {
            clock: HostClock::start(),
            closed,
            away,
            pad_in_hand,
            pad_pressed,
            extent,
            is_resized,
            insets,
            px_per_dp,
            px_per_mm,
            hz,
            requested_hz,
            vsync_ns,
            latch_ns,
            heat,
            pulse,
        };
        state.describe_screen(Monitor::default(), None);
        state
    }

    pub(super) fn resize(&self, extent: Extent) {
        self.extent.store(u64::from(extent.width) << 32 | u64::from(extent.height), Relaxed);
        self.is_resized.store(true, Release);
    }

    /// The window's size, and whether it has been given since the last call.
    pub(crate) fn take_extent(&self) -> (Extent, bool) {
        let is_resized = self.is_resized.swap(false, Acquire);
        let packed = self.extent.load(Relaxed);
        (Extent { width: (packed >> 32) as u32, height: packed as u32 }, is_resized)
    }

    pub(super) fn describe_screen(&self, monitor: Monitor, hz: Option<f32>) {
        // Virtual screens give rates that no real one has.
        let hz = hz.filter(|hz| (20.0..=1000.0).contains(hz)).unwrap_or(USUAL_HZ);
        self.hz.store(hz.to_bits(), Relaxed);
        self.px_per_dp.store(monitor.px_per_dp.to_bits(), Relaxed);
        self.px_per_mm.store(monitor.px_per_mm.to_bits(), Relaxed);
        let Insets { left, top, right, bottom } = monitor.insets;
        for (edge, inset) in self.insets.iter().zip([left, top, right, bottom]) {
            edge.store(inset, Relaxed);
        }
    }

    pub(crate) fn monitor(&self) -> Monitor {
        let [left, top, right, bottom] = self.insets.each_ref().map(|edge| edge.load(Relaxed));
        let [px_per_dp, px_per_mm] =
            [&self.px_per_dp, &self.px_per_mm].map(|bits| f32::from_bits(bits.load(Relaxed)));
        Monitor { insets: Insets { left, top, right, bottom }, px_per_dp, px_per_mm }
    }

    pub(crate) fn screen_hz(&self) -> f32 {
        f32::from_bits(self.hz.load(Relaxed))
    }

    pub(super) fn set_requested_hz(&self, hz: Option<f32>) {
        self.requested_hz.store(hz.map_or(0, f32::to_bits), Relaxed);
    }

    pub(crate) fn requested_hz(&self) -> Option<f32> {
        Some(self.requested_hz.load(Relaxed)).filter(|&bits| bits != 0).map(f32::from_bits)
    }

    pub(super) fn set_vsync(&self, Vsync { at, latch }: Vsync) {
        self.latch_ns.store(latch.as_nanos() as u64, Relaxed);
        self.vsync_ns.store(at.0.as_nanos() as u64, Release);
    }

    pub(crate) fn vsync(&self) -> Option<Vsync> {
        let at = HostTime(Duration::from_nanos(self.vsync_ns.load(Acquire)));
        let latch = Duration::from_nanos(self.latch_ns.load(Relaxed));
        (!at.0.is_zero()).then_some(Vsync { at, latch })
    }

    pub(super) fn set_heat(&self, heat: Heat) {
        self.heat.store(heat as u8, Relaxed);
    }

    pub(crate) fn heat(&self) -> Heat {
        HEATS[usize::from(self.heat.load(Relaxed))]
    }

    pub(crate) fn rumble(&self, pulse: Pulse) {
        self.pulse.fetch_max(pulse as u8 + 1, Relaxed);
    }

    pub(super) fn take_pulse(&self) -> Option<Pulse> {
        let place = self.pulse.swap(0, Relaxed).checked_sub(1)?;
        Some(Pulse::ALL[usize::from(place)])
    }
}
