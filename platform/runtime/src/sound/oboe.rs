//! Android's sound, through Oboe, which works round many phones' faults. From Android 8.1 on it
//! plays through AAudio, and not OpenSL ES.

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;

use oboe_sys as ffi;
use sockeye_audio::{Backend, Callback, DeviceError, Stream, Timestamp};

use super::android::{self, CHANNELS, DeviceId, Feed, check, count};
use crate::HostClock;

/// The default output, through Oboe, which starts its buffer at two bursts by itself.
pub struct Oboe(pub HostClock, pub DeviceId);

impl Backend for Oboe {
    type Stream = OboeStream;

    fn open(&mut self, callback: Callback) -> Result<OboeStream, DeviceError> {
        let (clock, mut shared) = (self.0, ffi::oboe_AudioStreamShared::default());
        let mut room = MaybeUninit::zeroed();
        let builder = room.as_mut_ptr();
        // SAFETY: The builder is made in place, and destroyed once. Oboe frees the feed when neither
        // the builder nor a stream holds it. After a failure `shared` is empty.
        let (raw, base) = unsafe {
            ffi::oboe_AudioStreamBuilder_create(builder);
            // No rate is asked for, since any but the device's own can lose the low-latency path.
            let wanted = &mut *ffi::oboe_AudioStreamBuilder_getBase(builder);
            wanted.mDirection = ffi::oboe_Direction_Output;
            wanted.mPerformanceMode = ffi::oboe_PerformanceMode_LowLatency;
            // Oboe falls back to shared by itself.
            wanted.mSharingMode = ffi::oboe_SharingMode_Exclusive;
            wanted.mUsage = ffi::oboe_Usage_Game;
            (wanted.mFormat, wanted.mFormatConversionAllowed) = (ffi::oboe_AudioFormat_Float, true);
            (wanted.mChannelCount, wanted.mChannelConversionAllowed) = (CHANNELS, true);
            ffi::oboe_AudioStreamBuilder_setCallback(
                builder,
                Feed::allocate(callback, clock),
                Some(Feed::free),
                Some(on_data),
                Some(before_close),
                Some(after_close),
            );
            let opened = ffi::oboe_AudioStreamBuilder_openStreamShared(builder, &raw mut shared);
            ffi::oboe_AudioStreamBuilder_delete(builder);
            check(opened, "open")?;
            let raw = ffi::oboe_AudioStreamShared_deref(&raw mut shared);
            (raw, ffi::oboe_AudioStream_getBase(raw))
        };
        let stream = OboeStream { shared, raw, base, clock };
        // SAFETY: The stream is live, and these are not written once it is open.
        let (device, format, channels) =
            unsafe { ((*base).mDeviceId, (*base).mFormat, (*base).mChannelCount) };
        self.1.set(device);
        android::check_layout(format, channels)?;
        Ok(stream)
    }
}

unsafe extern "C" fn on_data(
    feed: *mut c_void,
    _: *mut ffi::oboe_AudioStream,
    data: *mut c_void,
    frames: i32,
) -> ffi::oboe_DataCallbackResult {
    // SAFETY: Oboe calls from one thread, with room for `frames` in the layout that was checked.
    unsafe { Feed::fill(feed, data, frames) };
    // Before Android 12, a stop from here starts a thread that can outlive the stream.
    ffi::oboe_DataCallbackResult_Continue
}

/// Too soon to tell the supervisor, whose close would race Oboe's own.
extern "C" fn before_close(_: *mut c_void, _: *mut ffi::oboe_AudioStream, _code: i32) {}

unsafe extern "C" fn after_close(feed: *mut c_void, _: *mut ffi::oboe_AudioStream, _code: i32) {
    // SAFETY: Oboe's error thread holds the stream, which holds the feed.
    unsafe { Feed::fail(feed) };
}

/// An open [`Oboe`].
pub struct OboeStream {
    /// A `std::shared_ptr`, which keeps the next two valid even once Oboe has closed the stream.
    shared: ffi::oboe_AudioStreamShared,
    raw: *mut ffi::oboe_AudioStream,
    base: *const ffi::oboe_AudioStreamBase,
    clock: HostClock,
}

impl OboeStream {
    fn ask<T>(&self, call: unsafe extern "C" fn(*mut ffi::oboe_AudioStream) -> T) -> T {
        // SAFETY: `shared` keeps it live, and Oboe locks it against its own error thread.
        unsafe { call(self.raw) }
    }
}

fn value<T>(result: ffi::oboe_ResultWithValue<T>) -> Option<T> {
    (result.mError == ffi::oboe_Result_OK).then_some(result.mValue)
}

impl Stream for OboeStream {
    fn rate_hz(&self) -> u32 {
        // SAFETY: The stream is live, and this is not written once it is open.
        count(unsafe { (*self.base).mSampleRate })
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        check(self.ask(ffi::oboe_AudioStream_requestStart), "start")
    }

    fn buffer_frames(&self) -> u32 {
        // SAFETY: The stream is live, and only this thread's calls write this.
        count(unsafe { (*self.base).mBufferSizeInFrames })
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        // SAFETY: The stream is live.
        let stamp =
            unsafe { ffi::oboe_AudioStream_getTimestamp(self.raw.cast(), libc::CLOCK_MONOTONIC) };
        value(stamp).and_then(|it| android::timestamp(it.position, it.timestamp, self.clock))
    }

    fn underruns(&self) -> u32 {
        value(self.ask(ffi::oboe_AudioStream_getXRunCount)).map_or(0, count)
    }

    fn grow_buffer(&mut self) {
        let burst = count(self.ask(ffi::oboe_AudioStream_getFramesPerBurst));
        if let Some(frames) = android::longer_buffer(self.buffer_frames(), 1, burst) {
            // SAFETY: The stream is live. Oboe holds the size to its capacity.
            unsafe { ffi::oboe_AudioStream_setBufferSizeInFrames(self.raw, frames) };
        }
    }
}

impl Drop for OboeStream {
    fn drop(&mut self) {
        // The stream's own `close`. The binding without the 1 calls only its base class's.
        self.ask(ffi::oboe_AudioStream_close1);
        // SAFETY: `open` had it made, and this destroys it once.
        unsafe { ffi::oboe_AudioStreamShared_delete(&raw mut self.shared) };
    }
}

/// Oboe divides by a new stream's rate before anyone can check it, and a rate of 0 kills the process
/// on a processor that traps that. `package` compiles Oboe to look AAudio up through this in place
/// of `dlsym`, so that it is told of an error instead.
// SAFETY: Nothing else has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn sockeye_dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    unsafe extern "C" fn rate_or_error(stream: *mut ndk_sys::AAudioStream) -> i32 {
        // SAFETY: Oboe passes its open stream.
        match unsafe { ndk_sys::AAudioStream_getSampleRate(stream) } {
            0 => ndk_sys::AAUDIO_ERROR_INVALID_RATE,
            rate => rate,
        }
    }
    // SAFETY: The arguments are those of `dlsym`.
    unsafe {
        match CStr::from_ptr(name) == c"AAudioStream_getSampleRate" {
            true => rate_or_error as *mut c_void,
            false => libc::dlsym(library, name),
        }
    }
}
