//! `libaaudio.so`. Any call that can fail asks the sweep first.

use std::ffi::c_char;
use std::thread;

use ndk_sys::{
    AAUDIO_ERROR_DISCONNECTED, AAUDIO_ERROR_INVALID_HANDLE, AAUDIO_ERROR_INVALID_STATE,
    AAUDIO_FORMAT_PCM_FLOAT, AAUDIO_OK, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY,
    AAUDIO_STREAM_STATE_DISCONNECTED, AAUDIO_STREAM_STATE_OPEN, AAUDIO_STREAM_STATE_STARTED,
    AAUDIO_STREAM_STATE_STOPPED,
};

use crate::protocol::RATE_HZ;
use crate::speaker::{
    self, BURST, CAPACITY, DataCallback, ErrorCallback, Stream, StreamId, StreamRequest, speaker,
};
use crate::sweep::{self, planted};
use crate::{bionic, boot, ledger};

/// `AudioDeviceInfo.java` has the same.
const SPEAKER_ID: i32 = 3;
/// From the end of the buffer to the ear.
const LATENCY_NS: i64 = 20_000_000;

/// A planted error, for a call whose success is a zero.
fn refusal(call: &'static str) -> Option<i32> {
    planted(call).filter(|&code| code != AAUDIO_OK)
}

fn with<T: From<i32>>(id: StreamId, job: impl FnOnce(&mut Stream) -> T) -> T {
    speaker().streams.get_mut(&id).map(job).unwrap_or_else(|| {
        ledger::fault("a stream was used after it was closed");
        AAUDIO_ERROR_INVALID_HANDLE.into()
    })
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_convertResultToText(_: i32) -> *const c_char {
    c"AAUDIO_UNRECOGNIZED".as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_createStreamBuilder(builder: &mut *mut StreamRequest) -> i32 {
    bionic::choose_this_thread();
    refusal(sweep::CREATE).unwrap_or_else(|| {
        ledger::lend("stream builders");
        *builder = Box::into_raw(Box::default());
        AAUDIO_OK
    })
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_delete(_: Box<StreamRequest>) -> i32 {
    ledger::take_back("stream builders");
    AAUDIO_OK
}

macro_rules! setters {
    ($($name:ident($request:pat, $($value:ident: $kind:ty),*) => $effect:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(request: &mut StreamRequest, $($value: $kind),*) {
            let $request = request;
            $effect;
        }
    )*};
}

setters! {
    AAudioStreamBuilder_setChannelCount(it, to: i32) => it.channels = to;
    AAudioStreamBuilder_setFormat(it, to: i32) => it.format = to;
    AAudioStreamBuilder_setSampleRate(it, to: i32) => it.rate_hz = to;
    AAudioStreamBuilder_setSharingMode(it, to: i32) => it.sharing = to;
    AAudioStreamBuilder_setPerformanceMode(it, to: i32) => it.performance = to;
    AAudioStreamBuilder_setUsage(it, to: i32) => {
        assert!(boot::get().api >= 28, "there is no such call yet");
        it.usage = to
    };
    AAudioStreamBuilder_setDataCallback(it, to: DataCallback, data: usize) => it.on_data = Some((to, data));
    AAudioStreamBuilder_setErrorCallback(it, to: ErrorCallback, data: usize) => it.on_error = Some((to, data));
    AAudioStreamBuilder_setDirection(_, to: i32) => assert_eq!(to, 0, "it has no microphone");
    AAudioStreamBuilder_setDeviceId(_, to: i32) => assert_eq!(to, 0, "the system chooses");
    AAudioStreamBuilder_setBufferCapacityInFrames(_, to: i32) => assert_eq!(to, 0);
    AAudioStreamBuilder_setFramesPerDataCallback(_, to: i32) => assert_eq!(to, 0);
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_openStream(&request: &StreamRequest, id: &mut StreamId) -> i32 {
    if let Some(code) = refusal("openStream") {
        return code;
    }
    let StreamRequest { format, channels, rate_hz, performance, .. } = request;
    let fast = (AAUDIO_FORMAT_PCM_FLOAT, 2, 0, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as i32);
    if (format, channels, rate_hz, performance) != fast {
        ledger::fault("the stream that was asked for would miss the low-latency path");
    }
    let mut speaker = speaker();
    if !speaker.streams.is_empty() {
        ledger::fault("a second stream was opened beside the first");
    }
    speaker.last_id += 1;
    *id = speaker.last_id;
    let stream =
        Stream { request, state: AAUDIO_STREAM_STATE_OPEN, buffer: CAPACITY, ..Stream::default() };
    speaker.streams.insert(*id, stream);
    sweep::pace(true);
    AAUDIO_OK
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStart(id: StreamId) -> i32 {
    refusal("requestStart").unwrap_or_else(|| {
        with(id, |stream| {
            let request = stream.request;
            stream.state = AAUDIO_STREAM_STATE_STARTED;
            stream.thread = Some(thread::spawn(move || speaker::play(id, request)));
            AAUDIO_OK
        })
    })
}

/// No callback runs once this has returned.
fn stop(id: StreamId) -> i32 {
    let mut playing = None;
    let code = with(id, |stream| {
        playing = stream.thread.take();
        if stream.state == AAUDIO_STREAM_STATE_DISCONNECTED {
            return AAUDIO_ERROR_DISCONNECTED;
        }
        stream.state = AAUDIO_STREAM_STATE_STOPPED;
        AAUDIO_OK
    });
    if let Some(playing) = playing {
        assert_ne!(playing.thread().id(), thread::current().id(), "a callback stopped its stream");
        playing.join().unwrap();
    }
    code
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStop(id: StreamId) -> i32 {
    refusal("requestStop").unwrap_or_else(|| stop(id))
}

/// Whatever it answers, the stream is gone.
#[unsafe(no_mangle)]
extern "C" fn AAudioStream_close(id: StreamId) -> i32 {
    stop(id);
    let mut speaker = speaker();
    speaker.streams.remove(&id);
    sweep::pace(false);
    drop(speaker);
    planted("close").unwrap_or(AAUDIO_OK)
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_setBufferSizeInFrames(id: StreamId, frames: i32) -> i32 {
    planted("setBufferSizeInFrames").unwrap_or_else(|| {
        with(id, |stream| {
            stream.buffer = frames.clamp(BURST, CAPACITY);
            stream.buffer
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_getTimestamp(
    id: StreamId,
    clock: i32,
    frame: &mut i64,
    ns: &mut i64,
) -> i32 {
    assert_eq!(clock, libc::CLOCK_MONOTONIC);
    refusal("getTimestamp").unwrap_or_else(|| {
        with(id, |stream| {
            let played = stream.written - i64::from(stream.buffer);
            if stream.state != AAUDIO_STREAM_STATE_STARTED || played < 0 {
                return AAUDIO_ERROR_INVALID_STATE;
            }
            (*frame, *ns) = (played, stream.written_at_ns + LATENCY_NS);
            AAUDIO_OK
        })
    })
}

macro_rules! queries {
    ($($name:ident($stream:pat) -> $result:ty = $value:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(id: StreamId) -> $result {
            let planted = planted(stringify!($name).trim_start_matches("AAudioStream_"));
            planted.map_or_else(|| with(id, |$stream| $value), Into::into)
        }
    )*};
}

queries! {
    AAudioStream_getBufferCapacityInFrames(_) -> i32 = CAPACITY;
    AAudioStream_getBufferSizeInFrames(it) -> i32 = it.buffer;
    AAudioStream_getChannelCount(it) -> i32 = it.request.channels;
    AAudioStream_getDeviceId(_) -> i32 = SPEAKER_ID;
    AAudioStream_getFormat(it) -> i32 = it.request.format;
    AAudioStream_getFramesPerBurst(_) -> i32 = BURST;
    AAudioStream_getFramesRead(it) -> i64 = it.written;
    AAudioStream_getFramesWritten(it) -> i64 = it.written;
    AAudioStream_getPerformanceMode(it) -> i32 = it.request.performance;
    AAudioStream_getSampleRate(_) -> i32 = RATE_HZ as i32;
    AAudioStream_getSharingMode(it) -> i32 = it.request.sharing;
    AAudioStream_getState(it) -> i32 = it.state as i32;
    AAudioStream_getUsage(it) -> i32 = it.request.usage;
    AAudioStream_getXRunCount(it) -> i32 = {
        // So that the calls which grow the buffer are swept too.
        it.underruns += i32::from(sweep::is_under_way());
        it.underruns
    };
}
