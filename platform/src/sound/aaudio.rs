//! Android's sound, for a build without the NDK's C++.

use std::panic::{self, AssertUnwindSafe};
use std::slice;

use ndk::audio::{
    AudioCallbackResult, AudioDirection, AudioFormat, AudioPerformanceMode, AudioSharingMode,
    AudioStream, AudioStreamBuilder, Clockid,
};
use sockeye_sound::{Backend, Callback, DeviceError, Stream, Timestamp};

use super::android::{self, DeviceId, FIRST_BURSTS, count};
use crate::HostClock;

const CHANNELS: i32 = 2;

/// The default output, through AAudio.
pub struct AAudio(pub HostClock, pub DeviceId);

impl Backend for AAudio {
    type Stream = AAudioStream;

    fn open(&mut self, mut callback: Callback) -> Result<AAudioStream, DeviceError> {
        let (clock, fault) = (self.0, callback.fault());
        // No rate is asked for, since any but the device's own can lose the low-latency path.
        let stream = AudioStreamBuilder::new()
            .map_err(DeviceError::new)?
            .direction(AudioDirection::Output)
            .performance_mode(AudioPerformanceMode::LowLatency)
            // AAudio falls back to shared by itself.
            .sharing_mode(AudioSharingMode::Exclusive)
            .format(AudioFormat::PCM_Float)
            .channel_count(CHANNELS)
            .data_callback(Box::new(move |_, data, frames| {
                let samples = count(frames) as usize * CHANNELS as usize;
                if samples > 0 {
                    // SAFETY: AAudio lends room for `frames` frames in the stream's format until
                    // this returns, and `open` lets no stream start unless that is stereo floats.
                    let out = unsafe { slice::from_raw_parts_mut(data.cast::<f32>(), samples) };
                    callback.fill(out, CHANNELS as usize, clock.now(), |sample| sample);
                }
                AudioCallbackResult::Continue
            }))
            .error_callback(Box::new(move |_, _| fault.raise()))
            .open_stream()
            .map_err(DeviceError::new)?;
        self.1.set(stream.device_id());
        let is_as_asked =
            stream.format() == AudioFormat::PCM_Float && stream.channel_count() == CHANNELS;
        // `ndk` reports the size that was set as an error, so the size is read back instead.
        let _ = stream.set_buffer_size_in_frames(FIRST_BURSTS * stream.frames_per_burst());
        let stream = AAudioStream { stream: Some(stream), clock };
        is_as_asked
            .then_some(stream)
            .ok_or_else(|| DeviceError::new("it will not take stereo floats"))
    }
}

/// An open [`AAudio`].
pub struct AAudioStream {
    /// `None` only while it is dropped.
    stream: Option<AudioStream>,
    clock: HostClock,
}

impl AAudioStream {
    fn ask(&self, question: fn(&AudioStream) -> i32) -> u32 {
        count(self.stream.as_ref().map_or(0, question))
    }
}

impl Stream for AAudioStream {
    fn rate_hz(&self) -> u32 {
        self.ask(AudioStream::sample_rate)
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        self.stream.iter().try_for_each(AudioStream::request_start).map_err(DeviceError::new)
    }

    fn buffer_frames(&self) -> u32 {
        self.ask(AudioStream::buffer_size_in_frames)
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        let stamp = self.stream.as_ref()?.timestamp(Clockid::Monotonic).ok()?;
        android::timestamp(stamp.frame_position, stamp.time_nanoseconds, self.clock)
    }

    fn underruns(&self) -> u32 {
        self.ask(AudioStream::x_run_count)
    }

    fn grow_buffer(&mut self) {
        if let Some(stream) = &self.stream {
            // AAudio holds it to the capacity.
            let frames = stream.buffer_size_in_frames() + stream.frames_per_burst();
            let _ = stream.set_buffer_size_in_frames(frames);
        }
    }
}

impl Drop for AAudioStream {
    fn drop(&mut self) {
        let Some(stream) = self.stream.take() else { return };
        let _ = stream.request_stop();
        // On older systems a callback can still be running just after a stop. Oboe waits too.
        std::thread::sleep(std::time::Duration::from_millis(10));
        // `ndk` panics if closing fails, which must not end the sound thread.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(stream)));
    }
}
