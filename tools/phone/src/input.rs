//! `AInputQueue`, and the events in it.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use ndk_sys::{
    AINPUT_EVENT_TYPE_KEY, AINPUT_EVENT_TYPE_MOTION, AINPUT_SOURCE_GAMEPAD, AINPUT_SOURCE_JOYSTICK,
    AKEY_EVENT_ACTION_DOWN, AKEY_EVENT_ACTION_UP, AKEYCODE_BACK,
};

use crate::looper::{ALooper_addFd, ALooper_removeFd, Bell, Looper};
use crate::protocol::Sample;
use crate::{finish, ledger, lock, uptime_ns};

/// The pad's id among the input devices.
pub const PAD: i32 = 7;
const UNANSWERED: &str = "input events that it did not answer";

pub static HISTORY_READ: AtomicU64 = AtomicU64::new(0);

pub struct Event {
    source: u32,
    action: u32,
    at_ns: i64,
    /// A key's.
    code: u32,
    /// A motion's, of which the last is the present.
    samples: Vec<Sample>,
}

impl Event {
    pub fn key(source: u32, code: u32, down: bool) -> Self {
        let action = if down { AKEY_EVENT_ACTION_DOWN } else { AKEY_EVENT_ACTION_UP };
        Self { source, action, at_ns: uptime_ns(), code, samples: Vec::new() }
    }

    pub fn motion(source: u32, action: u32, samples: Vec<Sample>) -> Self {
        Self { source, action, at_ns: uptime_ns(), code: 0, samples }
    }

    fn history(&self) -> &[Sample] {
        &self.samples[..self.samples.len() - 1]
    }

    /// A real phone would read out of bounds.
    fn axis(sample: &Sample, axis: u32, pointer: usize) -> f32 {
        assert_eq!(pointer, 0, "there is only one pointer");
        sample.axes.iter().find(|(named, _)| *named == axis).map_or(0.0, |(_, value)| *value)
    }
}

pub struct Queue {
    events: Mutex<VecDeque<Event>>,
    ready: Bell,
    looper: Mutex<Option<Arc<Looper>>>,
}

impl Queue {
    pub fn new() -> Self {
        Self { events: Mutex::default(), ready: Bell::new(), looper: Mutex::default() }
    }

    pub fn send(&self, event: Event) {
        let mut events = lock(&self.events);
        events.push_back(event);
        self.ready.ring();
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn AInputQueue_attachLooper(queue: &Queue, looper: *const Looper, id: c_int) {
    // SAFETY: The caller's looper is live.
    let looper = unsafe { Looper::share(looper) };
    ALooper_addFd(&looper, queue.ready.0, id, 0, None, 0);
    *lock(&queue.looper) = Some(looper);
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_detachLooper(queue: &Queue) {
    if let Some(looper) = lock(&queue.looper).take() {
        ALooper_removeFd(&looper, queue.ready.0);
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_getEvent(queue: &Queue, out: &mut *mut Event) -> c_int {
    let mut events = lock(&queue.events);
    let Some(event) = events.pop_front() else {
        queue.ready.silence();
        return -libc::EAGAIN;
    };
    ledger::lend(UNANSWERED);
    *out = Box::into_raw(Box::new(event));
    0
}

/// There is no input method to want it.
#[unsafe(no_mangle)]
extern "C" fn AInputQueue_preDispatchEvent(_: &Queue, _: &Event) -> c_int {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_finishEvent(_: &Queue, event: Box<Event>, handled: c_int) {
    ledger::take_back(UNANSWERED);
    if handled == 0 && (event.code, event.action) == (AKEYCODE_BACK, AKEY_EVENT_ACTION_UP) {
        finish::ANativeActivity_finish();
    }
}

macro_rules! getters {
    ($($name:ident($event:pat $(, $argument:ident: $kind:ty)*) -> $result:ty = $value:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(event: &Event $(, $argument: $kind)*) -> $result {
            let $event = event;
            $value
        }
    )*};
}

getters! {
    AInputEvent_getType(it) -> u32 =
        if it.samples.is_empty() { AINPUT_EVENT_TYPE_KEY } else { AINPUT_EVENT_TYPE_MOTION };
    AInputEvent_getSource(it) -> u32 = it.source;
    AInputEvent_getDeviceId(it) -> i32 =
        if matches!(it.source, AINPUT_SOURCE_GAMEPAD | AINPUT_SOURCE_JOYSTICK) { PAD } else { 1 };
    AKeyEvent_getAction(it) -> u32 = it.action;
    AKeyEvent_getKeyCode(it) -> u32 = it.code;
    AKeyEvent_getRepeatCount(_) -> i32 = 0;
    AKeyEvent_getEventTime(it) -> i64 = it.at_ns;
    AMotionEvent_getAction(it) -> u32 = it.action;
    AMotionEvent_getFlags(_) -> i32 = 0;
    AMotionEvent_getEventTime(it) -> i64 = it.at_ns;
    AMotionEvent_getPointerCount(_) -> usize = 1;
    AMotionEvent_getPointerId(_) -> i32 = 0;
    AMotionEvent_getHistorySize(it) -> usize = it.history().len();
    AMotionEvent_getAxisValue(it, axis: u32, pointer: usize) -> f32 =
        Event::axis(&it.samples[it.history().len()], axis, pointer);
    AMotionEvent_getHistoricalAxisValue(it, axis: u32, pointer: usize, past: usize) -> f32 =
        Event::axis(&it.history()[past], axis, pointer);
    AMotionEvent_getHistoricalEventTime(it, past: usize) -> i64 = {
        HISTORY_READ.fetch_add(1, Relaxed);
        it.at_ns - 1_000_000 * i64::from(it.history()[past].age_ms)
    };
}
