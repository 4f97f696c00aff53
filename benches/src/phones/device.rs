//! A processor, a GPU and a display, on a clock of their own. Its times are in seconds.
//!
//! The queue is Android's, after `swapchain.cpp`, `BufferQueue` and SurfaceFlinger:
//!
//! - There are three images. The compositor wakes 1 ms after each refresh, and takes the oldest queued
//!   frame for the next refresh, if the GPU has finished it and its desired time has come.
//! - It first drops a frame that has a desired time, if the one behind it is due too.
//! - Taking a frame lets the image before it be acquired, with a fence that signals at the refresh.
//! - A present blocks until the GPU has finished the frame before.
//! - A frame is reported only once four more have been presented.

use std::collections::VecDeque;

use sockeye_app::Quality;

use super::case::{Case, GpuTimer, JITTER, Mode, QUALITY, SCREEN_SHORT_SIDE};

const IMAGES: usize = 3;
/// SurfaceFlinger's default offset from the refresh.
pub const COMPOSITOR_WAKES_S: f64 = 0.001;
const REPORT_AFTER_FRAMES: usize = 4;
/// A thread that has slept or blocked wakes this much late.
const WAKE_S: [f64; 2] = [0.000_05, 0.000_5];
/// A refresh's time is given with up to this much error.
const STAMP_ERROR_S: f64 = 0.000_05;
/// One frame in so many takes the frame thread a third longer.
const BUSY_FRAMES: f64 = 50.0;
/// The shares of the GPU's time that follow nothing, the detail and the scene's pixels.
const GPU_SHARES: [f64; 3] = [0.15, 0.15, 0.7];

/// What was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub short_side: u32,
    pub detail: Quality,
}

impl Picture {
    /// As the renderer scales it: by a whole number, to no less than `limit`.
    pub fn new(limit: u32, detail: Quality) -> Self {
        Self { short_side: SCREEN_SHORT_SIDE / (SCREEN_SHORT_SIDE / limit).max(1), detail }
    }

    pub fn asked_for() -> Self {
        Self::new(QUALITY.scene_short_side(), QUALITY)
    }
}

/// What the app put into a frame.
#[derive(Clone, Copy, Debug)]
pub struct Content {
    pub picture: Picture,
    pub input_read: f64,
    /// The moment that it was drawn for.
    pub drawn_for: f64,
    pub id: u32,
    pub not_before: Option<f64>,
}

/// A frame that has been presented.
#[derive(Clone, Copy, Debug)]
pub struct Presented {
    pub content: Content,
    gpu_began: f64,
    gpu_ended: f64,
    /// When it reached the screen, and which refresh that was.
    pub shown: Option<(f64, u64)>,
}

pub struct Device {
    case: Case,
    noise: u64,
    pub now: f64,
    /// The last refresh, its number, and the rate from it to the next.
    vsync: f64,
    refresh: u64,
    mode: Mode,
    pub frames: Vec<Presented>,
    /// The first frame that the compositor has not taken or dropped, and the first not reported.
    queued: usize,
    reported: usize,
    /// When each image that can be acquired is free, and the same for one that has been.
    released: VecDeque<f64>,
    acquired: Option<f64>,
    has_shown: bool,
}

impl Device {
    pub fn new(case: Case, seed: u64) -> Self {
        let mut device = Self {
            case,
            noise: seed,
            now: 0.02,
            vsync: 0.0,
            refresh: 0,
            mode: case.mode(0.0),
            frames: Vec::with_capacity(8192),
            queued: 0,
            reported: 0,
            released: [0.0; IMAGES].into(),
            acquired: None,
            has_shown: false,
        };
        device.vsync = device.between([0.001, 0.015]);
        device
    }

    /// A recent refresh as the system tells of it, and the rate.
    pub fn glance(&mut self) -> (f64, Mode) {
        let vsync = self.vsync - if self.vsync > self.now { self.mode.hz.recip() } else { 0.0 };
        (vsync + self.between([-STAMP_ERROR_S, STAMP_ERROR_S]), self.mode)
    }

    /// Blocks the frame thread, unless `time` has come.
    pub fn sleep_until(&mut self, time: f64) {
        if time > self.now {
            let woken = time + self.between(WAKE_S);
            self.pass_until(woken);
        }
    }

    /// Acquires an image, and with `until_free` waits for its fence too.
    pub fn acquire(&mut self, until_free: bool) -> f64 {
        while self.acquired.is_none() {
            self.acquired = self.released.pop_front();
            if self.acquired.is_none() {
                self.sleep_until(self.vsync + COMPOSITOR_WAKES_S);
            }
        }
        let free = self.acquired.unwrap_or_default();
        if until_free {
            self.sleep_until(free);
        }
        free
    }

    /// Does a frame's work, and presents it. Returns the time spent blocked.
    pub fn draw(&mut self, content: Content) -> f64 {
        let ([cpu_s, gpu_s], Picture { short_side, detail }) =
            (self.case.load.work_s(self.now), content.picture);
        let busy = if self.between([0.0, BUSY_FRAMES]) < 1.0 { 4.0 / 3.0 } else { 1.0 };
        let worked = self.now + busy * cpu_s * self.between([1.0 - JITTER, 1.0 + JITTER]);
        self.pass_until(worked);
        self.wait_for_gpu(1, f64::INFINITY);
        let free = self.acquire(false);
        self.acquired = None;

        let detail = f64::from(detail.detail_reach() / QUALITY.detail_reach());
        let pixels = (f64::from(short_side) / f64::from(Picture::asked_for().short_side)).powi(2);
        let share = GPU_SHARES[0] + GPU_SHARES[1] * detail + GPU_SHARES[2] * pixels;
        let gpu_idle = self.frames.last().map_or(0.0, |last| last.gpu_ended);
        let gpu_began = self.now.max(free).max(gpu_idle);
        let gpu_ended = gpu_began + share * gpu_s * self.between([1.0 - JITTER, 1.0 + JITTER]);
        self.frames.push(Presented { content, gpu_began, gpu_ended, shown: None });
        self.sleep_until(gpu_idle);
        self.now - worked
    }

    pub fn wait_for_gpu(&mut self, in_flight: usize, timeout_s: f64) -> bool {
        let ended = self.frames.iter().nth_back(in_flight).map_or(0.0, |frame| frame.gpu_ended);
        let deadline = self.now + timeout_s;
        self.sleep_until(ended.min(deadline));
        ended <= deadline
    }

    /// What the GPU's timer says of the frame before last.
    pub fn gpu_timer_s(&self) -> Option<f64> {
        let Presented { gpu_began, gpu_ended, shown, .. } = *self.frames.iter().nth_back(2)?;
        let taken =
            shown.map_or(self.now, |(at, _)| at - self.mode.hz.recip() + COMPOSITOR_WAKES_S);
        match self.case.gpu_timer {
            GpuTimer::Exact => Some(gpu_ended - gpu_began),
            GpuTimer::WithDisplayWait => {
                Some((taken.max(gpu_ended) - gpu_began).max(self.mode.hz.recip()))
            }
            GpuTimer::None => None,
        }
    }

    /// The next frame that the display reports: its id, and when it was shown.
    pub fn next_report(&mut self) -> Option<(u32, f64)> {
        while self.case.has_display_timing
            && self.reported + REPORT_AFTER_FRAMES < self.frames.len()
            && self.reported < self.queued
        {
            let Presented { content, shown, .. } = self.frames[self.reported];
            if shown.is_some_and(|(at, _)| at > self.now) {
                break;
            }
            self.reported += 1;
            if let Some((at, _)) = shown {
                return Some((content.id, at + self.between([-STAMP_ERROR_S, STAMP_ERROR_S])));
            }
        }
        None
    }

    fn pass_until(&mut self, time: f64) {
        while self.vsync + COMPOSITOR_WAKES_S <= time {
            let woken = self.vsync + COMPOSITOR_WAKES_S;
            self.mode = self.case.mode(woken);
            (self.vsync, self.refresh) = (self.vsync + self.mode.hz.recip(), self.refresh + 1);
            self.latch(woken);
        }
        self.now = time;
    }

    /// Takes a frame, at the time `woken`, for the coming refresh.
    fn latch(&mut self, woken: f64) {
        let (vsync, is_timed) = (self.vsync, self.case.has_display_timing);
        let desired = |frame: &Presented| frame.content.not_before.filter(|_| is_timed);
        let is_due = |frame: &Presented| {
            frame.gpu_ended <= woken && desired(frame).is_none_or(|time| time <= vsync)
        };
        while let [oldest, next, ..] = &self.frames[self.queued..]
            && (desired(oldest).is_some() && is_due(next))
        {
            self.queued += 1;
            self.released.push_back(woken);
        }
        if let Some(frame) = self.frames.get_mut(self.queued).filter(|frame| is_due(frame)) {
            frame.shown = Some((vsync, self.refresh));
            self.queued += 1;
            if std::mem::replace(&mut self.has_shown, true) {
                self.released.push_back(vsync);
            }
        }
    }

    /// SplitMix64, so that every run is the same.
    fn between(&mut self, [low, high]: [f64; 2]) -> f64 {
        self.noise = self.noise.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.noise ^ (self.noise >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((mixed >> 40) as f64 / f64::from(1 << 24))
    }
}
