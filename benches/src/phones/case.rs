//! The phones that are modelled, and what can be expected of each.

use std::fmt;

use serde::Serialize;
use sockeye_app::{FrameCap, Quality};

/// What the player has asked for, and the screen's short side.
pub const QUALITY: Quality = Quality::Medium;
pub const SCREEN_SHORT_SIDE: u32 = 720;
/// When a request is undone, and when a phone throttles.
pub const MID_PLAY_S: f64 = 10.0;
/// Work varies from frame to frame by up to this share, either way.
pub const JITTER: f64 = 0.05;

/// Each panel's true rate, as Android states it, and as winit does on Windows.
const PANELS: [[f64; 3]; 7] = [
    [59.94, 60.0, 59.0],
    [60.0, 60.0, 60.0],
    [60.3, 60.0, 60.0],
    [90.0, 90.0, 90.0],
    [119.88, 120.0, 119.0],
    [120.0, 120.0, 120.0],
    [144.0, 144.0, 144.0],
];

/// What the system does with a request for 60 Hz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Granted,
    Ignored,
    /// Granted, and taken back in mid-play.
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum GpuTimer {
    Exact,
    /// It runs on until the compositor has taken the frame.
    WithDisplayWait,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    Light,
    Borderline,
    Heavy,
    /// Too much for 60 frames a second, however little is drawn.
    Crushing,
    /// Borderline, and heavy from mid-play on.
    Throttling,
}

impl Load {
    /// The frame thread's seconds and the GPU's, for all that was asked for, at the time `now`.
    pub fn work_s(self, now: f64) -> [f64; 2] {
        match self {
            Self::Light => [0.002, 0.004],
            Self::Borderline => [0.003, 0.012],
            Self::Throttling if now < MID_PLAY_S => Self::Borderline.work_s(now),
            // 14 million cycles at 650 MHz.
            Self::Heavy | Self::Throttling => [0.0045, 0.0215],
            Self::Crushing => [0.006, 0.06],
        }
    }
}

/// A rate of the panel's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    pub hz: f64,
    pub stated_hz: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub panel: Mode,
    pub request: Request,
    pub has_display_timing: bool,
    pub gpu_timer: GpuTimer,
    pub load: Load,
    /// A desktop tells of no refresh, and its player has no cap.
    pub is_phone: bool,
}

impl Case {
    pub fn all() -> Vec<Self> {
        let mut cases = Vec::new();
        for [hz, stated_hz, whole_hz] in PANELS {
            let mut case = Self {
                panel: Mode { hz, stated_hz: whole_hz },
                request: Request::Ignored,
                has_display_timing: false,
                gpu_timer: GpuTimer::WithDisplayWait,
                load: Load::Light,
                is_phone: false,
            };
            cases.push(case);
            (case.panel.stated_hz, case.is_phone) = (stated_hz, true);
            for request in [Request::Granted, Request::Ignored, Request::Undone] {
                for has_display_timing in [true, false] {
                    for gpu_timer in [GpuTimer::Exact, GpuTimer::WithDisplayWait, GpuTimer::None] {
                        use Load::*;
                        cases.extend([Light, Borderline, Heavy, Crushing, Throttling].map(
                            |load| Self { request, has_display_timing, gpu_timer, load, ..case },
                        ));
                    }
                }
            }
        }
        cases
    }

    pub fn frame_cap(&self) -> FrameCap {
        if self.is_phone { FrameCap::Sixty } else { FrameCap::Screen }
    }

    /// The panel's rate at the time `now`. A request takes a moment to be granted.
    pub fn mode(&self, now: f64) -> Mode {
        let is_granted = match self.request {
            Request::Granted => now >= 0.3,
            Request::Ignored => false,
            Request::Undone => (0.3..MID_PLAY_S).contains(&now),
        };
        let Mode { hz, stated_hz } = self.panel;
        if is_granted { Mode { hz: 60.0 * hz / stated_hz, stated_hz: 60.0 } } else { self.panel }
    }

    /// When the load or the screen last changes.
    pub fn last_change_s(&self) -> f64 {
        let changes = self.request == Request::Undone || self.load == Load::Throttling;
        if changes { MID_PLAY_S } else { 0.0 }
    }

    /// The refreshes to a frame that the cap gives in the end: the lowest even rate of 58 or more.
    pub fn capped_refreshes(&self) -> u32 {
        if self.is_phone { (self.mode(f64::INFINITY).hz / 58.0) as u32 } else { 1 }
    }

    /// Whether in the end all that was asked for fits so many `refreshes`, at its slowest and with a
    /// twentieth to spare.
    pub fn fits(&self, refreshes: u32) -> bool {
        let [cpu_s, gpu_s] = self.load.work_s(f64::INFINITY);
        let interval_s = f64::from(refreshes) / self.mode(f64::INFINITY).hz;
        cpu_s.max(gpu_s) * (1.0 + JITTER) <= 0.95 * interval_s
    }

    pub fn can_hold_cap(&self) -> bool {
        self.fits(self.capped_refreshes())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { panel, request, gpu_timer, load, .. } = self;
        let timing = if self.has_display_timing { "timed" } else { "untimed" };
        let timer = match gpu_timer {
            GpuTimer::Exact => "exact",
            GpuTimer::WithDisplayWait => "with-display-wait",
            GpuTimer::None => "none",
        };
        let system = if self.is_phone { format!("{request:?}") } else { "desktop".into() };
        out.write_str(&format!("{}/{system}/{timing}/{timer}/{load:?}", panel.hz).to_lowercase())
    }
}
