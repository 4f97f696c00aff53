//! Android's sound, through Oboe, which works round many phones' faults.

use oboe::{
    AudioOutputCallback, AudioOutputStreamSafe, AudioStream, AudioStreamAsync, AudioStreamBase,
    AudioStreamBuilder, AudioStreamSafe, DataCallbackResult, Error, Output, PerformanceMode,
    SharingMode, Stereo, Usage,
};
use sockeye_sound::{Backend, Callback, DeviceError, Fault, Stream, Timestamp};

use super::android::{self, DeviceId, FIRST_BURSTS, count};
use crate::HostClock;

/// The default output, through Oboe.
pub struct Oboe(pub HostClock, pub DeviceId);

struct Feed {
    callback: Callback,
    fault: Fault,
    clock: HostClock,
}

impl AudioOutputCallback for Feed {
    type FrameType = (f32, Stereo);

    fn on_audio_ready(
        &mut self,
        _: &mut dyn AudioOutputStreamSafe,
        out: &mut [(f32, f32)],
    ) -> DataCallbackResult {
        self.callback.fill_pairs(out, self.clock.now());
        // Stopping from here can deadlock OpenSL ES in the Oboe that the crate bundles.
        DataCallbackResult::Continue
    }

    /// Not before: the supervisor's close would then race Oboe's own.
    fn on_error_after_close(&mut self, _: &mut dyn AudioOutputStreamSafe, _: Error) {
        self.fault.raise();
    }
}

impl Backend for Oboe {
    type Stream = OboeStream;

    fn open(&mut self, callback: Callback) -> Result<OboeStream, DeviceError> {
        let clock = self.0;
        // No rate is asked for, since any but the device's own can lose the low-latency path.
        let mut stream = AudioStreamBuilder::default()
            .set_output()
            .set_performance_mode(PerformanceMode::LowLatency)
            // Oboe falls back to shared by itself.
            .set_sharing_mode(SharingMode::Exclusive)
            .set_usage(Usage::Game)
            .set_f32()
            .set_format_conversion_allowed(true)
            .set_stereo()
            .set_channel_conversion_allowed(true)
            .set_callback(Feed { fault: callback.fault(), callback, clock })
            .open_stream()
            .map_err(DeviceError::new)?;
        self.1.set(stream.get_device_id());
        let burst = stream.get_frames_per_burst();
        // OpenSL ES has no such setting.
        let _ = stream.set_buffer_size_in_frames(FIRST_BURSTS * burst);
        Ok(OboeStream { stream, burst, clock })
    }
}

/// An open [`Oboe`]. The crate closes its stream when that is dropped.
pub struct OboeStream {
    stream: AudioStreamAsync<Output, Feed>,
    burst: i32,
    clock: HostClock,
}

impl Stream for OboeStream {
    fn rate_hz(&self) -> u32 {
        count(self.stream.get_sample_rate())
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        self.stream.request_start().map_err(DeviceError::new)
    }

    fn buffer_frames(&self) -> u32 {
        count(self.stream.get_buffer_size_in_frames())
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        let stamp = self.stream.get_timestamp(libc::CLOCK_MONOTONIC).ok()?;
        android::timestamp(stamp.position, stamp.timestamp, self.clock)
    }

    fn underruns(&self) -> u32 {
        self.stream.get_xrun_count().map_or(0, count)
    }

    fn grow_buffer(&mut self) {
        // Oboe holds it to the capacity.
        let frames = self.stream.get_buffer_size_in_frames() + self.burst;
        let _ = self.stream.set_buffer_size_in_frames(frames);
    }
}
