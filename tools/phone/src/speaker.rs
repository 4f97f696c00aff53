//! The sound device behind AAudio: it takes a burst at a time, at the pace of real sound.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ndk_sys::{AAUDIO_STREAM_STATE_DISCONNECTED, AAUDIO_STREAM_STATE_STARTED};

use crate::protocol::RATE_HZ;
use crate::{ledger, lock, uptime_ns};

pub const BURST: i32 = 192;
pub const CAPACITY: i32 = 40 * BURST;
/// In a sweep the game looks at its stream every third of a millisecond, and should find news.
const HURRIED_BURST: i32 = 16;
const TAPE_FRAMES: usize = 3 * RATE_HZ as usize;
/// Any tune is louder than this.
const AUDIBLE: f32 = 1e-3;

/// Set for as long as a sweep is under way.
pub static IS_HURRIED: AtomicBool = AtomicBool::new(false);

/// Streams are named by number, so that the use of a closed one is noticed and is no crash.
pub type StreamId = usize;
pub type DataCallback = unsafe extern "C" fn(StreamId, usize, *mut c_void, i32) -> i32;
pub type ErrorCallback = unsafe extern "C" fn(StreamId, usize, i32);

/// What a builder has been told.
#[derive(Clone, Copy, Default)]
pub struct StreamRequest {
    pub channels: i32,
    pub format: i32,
    pub rate_hz: i32,
    pub sharing: i32,
    pub performance: i32,
    pub usage: i32,
    pub on_data: Option<(DataCallback, usize)>,
    pub on_error: Option<(ErrorCallback, usize)>,
}

#[derive(Default)]
pub struct Stream {
    pub request: StreamRequest,
    pub state: u32,
    pub buffer: i32,
    pub underruns: i32,
    pub written: i64,
    /// When the last burst was due.
    pub written_at_ns: i64,
    pub has_been_heard: bool,
    pub thread: Option<JoinHandle<()>>,
}

pub struct Speaker {
    pub streams: BTreeMap<StreamId, Stream>,
    pub last_id: StreamId,
    /// For the error callback of the stream that is playing.
    pub error: Option<i32>,
    frames: u64,
    tape: VecDeque<f32>,
}

pub fn speaker() -> MutexGuard<'static, Speaker> {
    static SPEAKER: Mutex<Speaker> = Mutex::new(Speaker {
        streams: BTreeMap::new(),
        last_id: 0,
        error: None,
        frames: 0,
        tape: VecDeque::new(),
    });
    lock(&SPEAKER)
}

pub fn streams_and_frames() -> (usize, u64) {
    let speaker = speaker();
    (speaker.streams.len(), speaker.frames)
}

pub fn tape() -> Vec<f32> {
    speaker().tape.iter().copied().collect()
}

fn ns_of(frames: i32) -> i64 {
    i64::from(frames) * 1_000_000_000 / i64::from(RATE_HZ)
}

/// A started stream's thread. It runs until the stream is stopped or broken.
pub fn play(id: StreamId, StreamRequest { on_data, on_error, .. }: StreamRequest) {
    let ((on_data, data), (on_error, error_data)) = on_data.zip(on_error).expect("it needs both");
    let mut due_ns = uptime_ns();
    loop {
        let mut guard = speaker();
        let Speaker { streams, error, .. } = &mut *guard;
        let playing = streams.get_mut(&id).filter(|it| it.state == AAUDIO_STREAM_STATE_STARTED);
        let Some(stream) = playing else { return };
        if let Some(code) = error.take() {
            stream.state = AAUDIO_STREAM_STATE_DISCONNECTED;
            drop(guard);
            // SAFETY: It is called as the app asked.
            return unsafe { on_error(id, error_data, code) };
        }
        if uptime_ns() - due_ns > ns_of(stream.buffer) {
            (stream.underruns, due_ns) = (stream.underruns + 1, uptime_ns());
        }
        drop(guard);

        let frames = if IS_HURRIED.load(Relaxed) { HURRIED_BURST } else { BURST };
        let mut burst = vec![[f32::NAN; 2]; frames as usize];
        // SAFETY: It is called as the app asked, with room for so many stereo floats.
        if unsafe { on_data(id, data, burst.as_mut_ptr().cast(), frames) } != 0 {
            return ledger::fault("the data callback stopped its own stream");
        }
        speaker().take(id, &burst, due_ns);
        due_ns += ns_of(frames);
        thread::sleep(Duration::from_nanos((due_ns - uptime_ns()).try_into().unwrap_or(0)));
    }
}

impl Speaker {
    fn take(&mut self, id: StreamId, burst: &[[f32; 2]], due_ns: i64) {
        if !burst.as_flattened().iter().all(|sample| sample.abs() <= 1.0) {
            ledger::fault("a sample was left unwritten, or clips");
        }
        if let Some(stream) = self.streams.get_mut(&id) {
            (stream.written, stream.written_at_ns) = (stream.written + burst.len() as i64, due_ns);
            stream.has_been_heard |= burst.as_flattened().iter().any(|it| it.abs() > AUDIBLE);
        }
        self.frames += burst.len() as u64;
        self.tape.extend(burst.iter().map(|[left, right]| left.midpoint(*right)));
        self.tape.drain(..self.tape.len().saturating_sub(TAPE_FRAMES));
    }
}
