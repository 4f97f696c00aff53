//! Android's sound, for a build without the NDK's C++.

use std::ffi::c_void;
use std::time::Duration;
use std::{ptr, thread};

use ndk_sys as ffi;
use sockeye_audio::{Backend, Callback, DeviceError, Stream, Timestamp};

use super::android::{self, CHANNELS, DeviceId, Feed, check, count};
use crate::HostClock;

/// A buffer starts at this many bursts, as Android's guide advises, and grows by one on an underrun.
const FIRST_BURSTS: u32 = 2;
/// On older systems a callback can still be running just after a stop. Oboe waits as long.
const LAST_CALLBACK: Duration = Duration::from_millis(10);

/// The default output, through AAudio.
pub struct AAudio(pub HostClock, pub DeviceId);

impl Backend for AAudio {
    type Stream = AAudioStream;

    fn open(&mut self, callback: Callback) -> Result<AAudioStream, DeviceError> {
        let (clock, mut builder, mut raw) = (self.0, ptr::null_mut(), ptr::null_mut());
        // SAFETY: The builder is used only between its making and its deletion. The feed is freed
        // here if no stream has it, and otherwise once its stream is closed.
        let feed = unsafe {
            check(ffi::AAudio_createStreamBuilder(&raw mut builder), "make a builder")?;
            let feed = Feed::allocate(callback, clock);
            // No rate is asked for, since any but the device's own can lose the low-latency path.
            let low_latency = ffi::AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as i32;
            ffi::AAudioStreamBuilder_setPerformanceMode(builder, low_latency);
            // AAudio falls back to shared by itself.
            let exclusive = ffi::AAUDIO_SHARING_MODE_EXCLUSIVE as i32;
            ffi::AAudioStreamBuilder_setSharingMode(builder, exclusive);
            ffi::AAudioStreamBuilder_setDirection(builder, ffi::AAUDIO_DIRECTION_OUTPUT as i32);
            ffi::AAudioStreamBuilder_setFormat(builder, ffi::AAUDIO_FORMAT_PCM_FLOAT);
            ffi::AAudioStreamBuilder_setChannelCount(builder, CHANNELS);
            ffi::AAudioStreamBuilder_setDataCallback(builder, Some(on_data), feed);
            ffi::AAudioStreamBuilder_setErrorCallback(builder, Some(on_error), feed);
            let opened = ffi::AAudioStreamBuilder_openStream(builder, &raw mut raw);
            ffi::AAudioStreamBuilder_delete(builder);
            check(opened, "open").inspect_err(|_| Feed::free(feed))?;
            feed
        };
        let stream = AAudioStream { raw, feed, clock };
        self.1.set(stream.ask(ffi::AAudioStream_getDeviceId));
        let channels = stream.ask(ffi::AAudioStream_getChannelCount);
        android::check_layout(stream.ask(ffi::AAudioStream_getFormat), channels)?;
        stream.resize_buffer(0, FIRST_BURSTS);
        Ok(stream)
    }
}

unsafe extern "C" fn on_data(
    _: *mut ffi::AAudioStream,
    feed: *mut c_void,
    data: *mut c_void,
    frames: i32,
) -> ffi::aaudio_data_callback_result_t {
    // SAFETY: AAudio calls from one thread, with room for `frames` in the layout that was checked.
    unsafe { Feed::fill(feed, data, frames) };
    ffi::AAUDIO_CALLBACK_RESULT_CONTINUE as i32
}

unsafe extern "C" fn on_error(_: *mut ffi::AAudioStream, feed: *mut c_void, _code: i32) {
    // SAFETY: The feed outlives the stream.
    unsafe { Feed::fail(feed) };
}

/// An open [`AAudio`].
pub struct AAudioStream {
    raw: *mut ffi::AAudioStream,
    feed: *mut c_void,
    clock: HostClock,
}

impl AAudioStream {
    fn ask(&self, call: unsafe extern "C" fn(*mut ffi::AAudioStream) -> i32) -> i32 {
        // SAFETY: The stream is open until `drop`, whose last call closes it.
        unsafe { call(self.raw) }
    }

    /// AAudio holds it to the capacity. If this fails, the stream keeps the size that it has.
    fn resize_buffer(&self, frames: u32, bursts: u32) {
        let burst = count(self.ask(ffi::AAudioStream_getFramesPerBurst));
        if let Some(frames) = android::longer_buffer(frames, bursts, burst) {
            // SAFETY: The stream is open.
            unsafe { ffi::AAudioStream_setBufferSizeInFrames(self.raw, frames) };
        }
    }
}

impl Stream for AAudioStream {
    fn rate_hz(&self) -> u32 {
        count(self.ask(ffi::AAudioStream_getSampleRate))
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        check(self.ask(ffi::AAudioStream_requestStart), "start")
    }

    fn buffer_frames(&self) -> u32 {
        count(self.ask(ffi::AAudioStream_getBufferSizeInFrames))
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        let (mut frame, mut ns) = (0, 0);
        // SAFETY: The stream is open, and the pointers are to live numbers.
        let code = unsafe {
            ffi::AAudioStream_getTimestamp(self.raw, libc::CLOCK_MONOTONIC, &mut frame, &mut ns)
        };
        (code == ffi::AAUDIO_OK).then(|| android::timestamp(frame, ns, self.clock))?
    }

    fn underruns(&self) -> u32 {
        count(self.ask(ffi::AAudioStream_getXRunCount))
    }

    fn grow_buffer(&mut self) {
        let frames = self.buffer_frames();
        if frames > 0 {
            self.resize_buffer(frames, 1);
        }
    }
}

impl Drop for AAudioStream {
    fn drop(&mut self) {
        self.ask(ffi::AAudioStream_requestStop);
        thread::sleep(LAST_CALLBACK);
        // A stream that would not close may yet call back, so its few bytes are left to it.
        if self.ask(ffi::AAudioStream_close) == ffi::AAUDIO_OK {
            // SAFETY: A closed stream makes no more callbacks.
            unsafe { Feed::free(self.feed) };
        }
    }
}
