//! A device that plays to nobody, in simulated time, with the faults of real ones.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use sockeye_time::HostTime;

use crate::{Backend, Callback, DeviceError, Stream, Timestamp};

/// What a [`FakeDevice`] answers when asked for a timestamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FakeTimestamps {
    /// The truth.
    True,
    /// Nothing.
    Absent,
    /// At random the truth, nothing, its last answer, or a time or a frame from the past.
    Erratic,
}

/// How a [`FakeDevice`]'s streams behave.
#[derive(Clone, Copy, Debug)]
pub struct FakeSpec {
    /// Frames a second, as it claims.
    pub rate_hz: u32,
    /// How many are interleaved.
    pub channels: usize,
    /// How much faster than that it runs by the host's clock, in parts per million.
    pub skew_ppm: f64,
    /// How much it holds.
    pub buffer: Duration,
    /// It asks for between these shares of its buffer at a time.
    pub burst: [f64; 2],
    /// A callback comes up to this late.
    pub jitter: Duration,
    /// The delay after its buffer, which its timestamps tell of.
    pub latency: Duration,
    /// A further delay, which nothing tells of.
    pub hidden: Duration,
    /// How good its timestamps are.
    pub timestamps: FakeTimestamps,
}

impl Default for FakeSpec {
    /// A faultless phone.
    fn default() -> Self {
        Self {
            rate_hz: 48_000,
            channels: 2,
            skew_ppm: 0.0,
            buffer: Duration::from_millis(16),
            burst: [0.25; 2],
            jitter: Duration::ZERO,
            latency: Duration::ZERO,
            hidden: Duration::ZERO,
            timestamps: FakeTimestamps::True,
        }
    }
}

/// A [`Backend`] for tests and benchmarks. Its clones are the same device.
#[derive(Clone)]
pub struct FakeDevice(Rc<RefCell<State>>);

struct State {
    spec: FakeSpec,
    random: Random,
    now: HostTime,
    refusals: u32,
    opened: u32,
    live: u32,
    playing: Option<Playing>,
    /// Those of closed streams.
    stale: Option<Callback>,
    samples: Vec<f32>,
}

/// Xorshift, so that every run has the same faults.
struct Random(u64);

impl Random {
    /// From 0 up to, but not including, 1.
    fn unit(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }
}

struct Playing {
    spec: FakeSpec,
    callback: Callback,
    started: bool,
    /// When frame 0 left the buffer, had it never run dry, in seconds.
    origin_s: f64,
    written: u64,
    /// When the next callback comes, and for how many frames.
    due: (f64, u64),
    underruns: u32,
    answer: Option<Timestamp>,
}

impl Playing {
    fn true_hz(&self) -> f64 {
        f64::from(self.spec.rate_hz) * (1.0 + self.spec.skew_ppm * 1e-6)
    }

    fn buffer_frames(&self) -> u64 {
        (self.spec.buffer.as_secs_f64() * f64::from(self.spec.rate_hz)).max(1.0) as u64
    }

    fn frame_at(&self, now: HostTime, delay: Duration) -> f64 {
        (now.0.as_secs_f64() - delay.as_secs_f64() - self.origin_s) * self.true_hz()
    }
}

impl FakeDevice {
    /// One that is not open yet.
    pub fn new(spec: FakeSpec) -> Self {
        let (now, refusals, opened, live, playing, stale, samples) = Default::default();
        let random = Random(0x9e37_79b9_7f4a_7c15);
        let state = State { spec, random, now, refusals, opened, live, playing, stale, samples };
        Self(Rc::new(RefCell::new(state)))
    }

    /// Runs the callbacks that are due by `now`, and shows `listener` each buffer.
    pub fn play_until(&self, now: HostTime, mut listener: impl FnMut(&[f32])) {
        let State { playing, random, samples, now: clock, .. } = &mut *self.0.borrow_mut();
        *clock = now;
        let Some(stream) = playing.as_mut().filter(|stream| stream.started) else { return };
        while stream.due.0 <= now.0.as_secs_f64() {
            let (at_s, mut frames) = stream.due;
            let dry_s = at_s - stream.origin_s - stream.written as f64 / stream.true_hz();
            if dry_s >= 0.0 {
                stream.underruns += u32::from(stream.written > 0);
                (stream.origin_s, frames) = (stream.origin_s + dry_s, stream.buffer_frames());
            }
            let FakeSpec { channels, burst: [least, most], jitter, .. } = stream.spec;
            samples.resize(frames as usize * channels, 0.0);
            let at = HostTime(Duration::from_secs_f64(at_s));
            stream.callback.fill(samples, channels, at, |sample| sample);
            listener(samples);
            stream.written += frames;

            let buffer = stream.buffer_frames() as f64;
            let frames =
                (buffer * (least + (most - least) * f64::from(random.unit()))).max(1.0) as u64;
            let room_s = ((stream.written + frames) as f64 - buffer) / stream.true_hz();
            let late_s = jitter.as_secs_f64() * f64::from(random.unit());
            stream.due = (at_s.max(stream.origin_s + room_s + late_s), frames);
        }
    }

    /// The frame of the open stream that truly reaches the listener at `now`.
    pub fn heard_frame(&self, now: HostTime) -> Option<f64> {
        let state = self.0.borrow();
        let stream = state.playing.as_ref()?;
        Some(stream.frame_at(now, stream.spec.latency + stream.spec.hidden))
    }

    /// Holds up the next callback, and says nothing of it.
    pub fn stall(&self, time: Duration) {
        self.0.borrow_mut().playing.iter_mut().for_each(|it| it.due.0 += time.as_secs_f64());
    }

    /// Breaks the open stream, and says so.
    pub fn unplug(&self) {
        self.stall(Duration::MAX);
        self.0.borrow().playing.iter().for_each(|stream| stream.callback.fault().raise());
    }

    /// Fails the next `opens`, and then behaves as `spec`.
    pub fn replace_with(&self, spec: FakeSpec, opens: u32) {
        let state = &mut *self.0.borrow_mut();
        (state.spec, state.refusals) = (spec, opens);
    }

    /// The callback of the stream that was closed last, which a real device may still be running.
    pub fn take_stale_callback(&self) -> Option<Callback> {
        self.0.borrow_mut().stale.take()
    }

    /// How many streams have been opened, and how many of them are open.
    pub fn streams(&self) -> (u32, u32) {
        let state = self.0.borrow();
        (state.opened, state.live)
    }
}

impl Backend for FakeDevice {
    type Stream = FakeStream;

    fn open(&mut self, callback: Callback) -> Result<FakeStream, DeviceError> {
        let state = &mut *self.0.borrow_mut();
        if let Some(left) = state.refusals.checked_sub(1) {
            state.refusals = left;
            return Err(DeviceError::new("the fake device refuses"));
        }
        if state.live > 0 {
            return Err(DeviceError::new("the fake device is open already"));
        }
        let (spec, (started, origin_s, written, due, underruns, answer)) =
            (state.spec, Default::default());
        let stream = Playing { spec, callback, started, origin_s, written, due, underruns, answer };
        state.samples.reserve(4 * stream.buffer_frames() as usize * spec.channels);
        (state.playing, state.opened, state.live) =
            (Some(stream), state.opened + 1, state.live + 1);
        Ok(FakeStream(self.clone()))
    }
}

/// An open [`FakeDevice`].
pub struct FakeStream(FakeDevice);

impl FakeStream {
    fn with<T>(&self, act: impl FnOnce(&mut Playing, &mut Random, HostTime) -> T) -> T {
        // Asking from inside a callback would panic here, as it can abort on a phone.
        let State { playing, random, now, .. } = &mut *self.0.0.borrow_mut();
        act(playing.as_mut().expect("the stream is open until it is dropped"), random, *now)
    }
}

impl Stream for FakeStream {
    fn rate_hz(&self) -> u32 {
        self.with(|stream, _, _| stream.spec.rate_hz)
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        self.with(|stream, _, now| (stream.started, stream.due.0) = (true, now.0.as_secs_f64()));
        Ok(())
    }

    fn buffer_frames(&self) -> u32 {
        self.with(|stream, _, _| stream.buffer_frames() as u32)
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        self.with(|stream, random, now| {
            assert!(stream.written > 0, "asked for a timestamp before the stream was running");
            let frame = stream.frame_at(now, stream.spec.latency);
            let truth = (frame >= 0.0).then_some(Timestamp { frame: frame as u64, at: now });
            let (last, roll) = (stream.answer, (6.0 * random.unit()) as u32);
            stream.answer = match (stream.spec.timestamps, roll) {
                (FakeTimestamps::Absent, _) | (FakeTimestamps::Erratic, 0) => None,
                (FakeTimestamps::Erratic, 1) => last,
                (FakeTimestamps::Erratic, 2) => {
                    last.map(|last| Timestamp { frame: last.frame.saturating_sub(500), at: now })
                }
                (FakeTimestamps::Erratic, 3) => truth.zip(last).map(|(truth, last)| Timestamp {
                    at: HostTime(last.at.0.saturating_sub(stream.spec.buffer)),
                    ..truth
                }),
                _ => truth,
            };
            stream.answer
        })
    }

    fn underruns(&self) -> u32 {
        self.with(|stream, _, _| stream.underruns)
    }

    fn grow_buffer(&mut self) {
        self.with(|stream, _, _| stream.spec.buffer += Duration::from_millis(4));
    }
}

impl Drop for FakeStream {
    fn drop(&mut self) {
        let state = &mut *self.0.0.borrow_mut();
        state.live -= 1;
        state.stale = state.playing.take().map(|stream| stream.callback);
        // Oboe's error thread can race the close.
        state.stale.iter().for_each(|callback| callback.fault().raise());
    }
}
