//! What Oboe and AAudio have in common.
//!
//! Both are called through their raw bindings. The crates that wrap those turn each result into an
//! enum, and panic on a code that it lacks; phones return many such.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::slice;
use std::sync::Arc;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ndk_sys::{AAUDIO_FORMAT_PCM_FLOAT, AAUDIO_OK};
use sockeye_audio::{Callback, DeviceError, Fault, Timestamp};

use crate::HostClock;

pub(super) const CHANNELS: i32 = 2;

/// Android's calls return a negative error in place of a count.
pub(super) fn count(returned: i32) -> u32 {
    returned.try_into().unwrap_or(0)
}

/// Oboe's codes are AAudio's.
pub(super) fn check(code: i32, action: &str) -> Result<(), DeviceError> {
    match code {
        AAUDIO_OK => Ok(()),
        _ => Err(DeviceError::new(format_args!("the device would not {action}: error {code}"))),
    }
}

/// A stream may be started only once it has passed this, since [`Feed::fill`] relies on it.
pub(super) fn check_layout(format: i32, channels: i32) -> Result<(), DeviceError> {
    match (format, channels) {
        (AAUDIO_FORMAT_PCM_FLOAT, CHANNELS) => Ok(()),
        _ => Err(DeviceError::new("the device will not take stereo floats")),
    }
}

/// `frames` and so many bursts more, unless the device would not say what a burst is.
pub(super) fn longer_buffer(frames: u32, bursts: u32, burst: u32) -> Option<i32> {
    frames.checked_add(bursts.checked_mul(burst).filter(|&more| more > 0)?)?.try_into().ok()
}

/// Moves a timestamp from `CLOCK_MONOTONIC` to `clock`.
pub(super) fn timestamp(frame: i64, monotonic_ns: i64, clock: HostClock) -> Option<Timestamp> {
    let then = Duration::from_nanos(monotonic_ns.try_into().ok()?);
    let at = clock.translate(then, HostClock::uptime()?)?;
    Some(Timestamp { frame: frame.try_into().ok()?, at })
}

/// What one stream's callbacks are given. An error can come while a buffer is being filled.
pub(super) struct Feed {
    callback: UnsafeCell<Callback>,
    fault: Fault,
    clock: HostClock,
}

impl Feed {
    /// The pointer that the other functions take. It lasts until [`Self::free`].
    pub(super) fn allocate(callback: Callback, clock: HostClock) -> *mut c_void {
        Box::into_raw(Box::new(Self { fault: callback.fault(), callback: callback.into(), clock }))
            .cast()
    }

    /// # Safety
    /// `feed` is live, no other call of this is under way, and `data` has room for `frames` frames of
    /// stereo floats.
    pub(super) unsafe fn fill(feed: *mut c_void, data: *mut c_void, frames: i32) {
        let samples = count(frames) as usize * CHANNELS as usize;
        if samples == 0 {
            return;
        }
        // SAFETY: The caller promises all of it.
        let (clock, callback, out) = unsafe {
            let feed = &*feed.cast::<Self>();
            (feed.clock, &mut *feed.callback.get(), slice::from_raw_parts_mut(data.cast(), samples))
        };
        callback.fill::<f32>(out, CHANNELS as usize, clock.now(), |sample| sample);
    }

    /// Whatever its code, an error means that the stream is lost.
    ///
    /// # Safety
    /// `feed` is live.
    pub(super) unsafe fn fail(feed: *mut c_void) {
        // SAFETY: The caller promises it.
        unsafe { &*feed.cast::<Self>() }.fault.raise();
    }

    /// # Safety
    /// `feed` is live, and no callback is under way or to come.
    pub(super) unsafe extern "C" fn free(feed: *mut c_void) {
        // SAFETY: It came from `allocate`, and nothing else uses it now.
        drop(unsafe { Box::from_raw(feed.cast::<Self>()) });
    }
}

/// Android's number for the device that the last stream opened on, or 0 if it gave none.
#[derive(Clone, Debug, Default)]
pub struct DeviceId(Arc<AtomicI32>);

impl DeviceId {
    /// The number.
    pub fn get(&self) -> i32 {
        self.0.load(Relaxed)
    }

    pub(super) fn set(&self, id: i32) {
        self.0.store(id.max(0), Relaxed);
    }
}
