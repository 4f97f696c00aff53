//! The calls about pace: the frame rate, the Choreographer and performance hints.

use std::ffi::{c_int, c_long, c_void};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::protocol::Pace;
use crate::window::Window;
use crate::{boot, ledger, lock, uptime_ns};

const REFRESH_NS: i64 = 16_666_667;
const SESSIONS: &str = "performance hint sessions";

type Callback = extern "C" fn(c_long, *mut c_void);

/// How much of the processor each present takes.
pub static BURDEN_MS: AtomicU32 = AtomicU32::new(0);
static SEEN: Mutex<Pace> =
    Mutex::new(Pace { rate_requests: Vec::new(), ticks: 0, hints: 0, hinted_target_ns: 0 });
static CALLBACKS: Mutex<Vec<(Callback, usize)>> = Mutex::new(Vec::new());

pub fn seen() -> Pace {
    lock(&SEEN).clone()
}

/// Answers the Choreographer's callbacks, with the last refresh.
pub fn tick() {
    for (callback, data) in std::mem::take(&mut *lock(&CALLBACKS)) {
        callback(uptime_ns() / REFRESH_NS * REFRESH_NS, data as *mut c_void);
        lock(&SEEN).ticks += 1;
    }
}

/// Spends the burden, by the thread's own clock so that a busy machine does not lighten it.
pub fn bear_the_burden() {
    let spent_ns = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: The pointer is to a live `timespec`.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
        time.tv_sec * 1_000_000_000 + time.tv_nsec
    };
    let until_ns = spent_ns() + 1_000_000 * i64::from(BURDEN_MS.load(Relaxed));
    while spent_ns() < until_ns {}
}

/// One library stands for every level, so a call that an older one would lack is a fault.
fn introduced_in(api: i32, name: &str) {
    if boot::get().api < api {
        ledger::fault(format!("{name} is not in API {}", boot::get().api));
    }
}

fn check_positive(duration_ns: i64) -> c_int {
    if duration_ns > 0 {
        return 0;
    }
    ledger::fault("a hinted duration is not positive");
    libc::EINVAL
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_setFrameRate(window: &Window, hz: f32, compatibility: i8) -> i32 {
    introduced_in(30, "ANativeWindow_setFrameRate");
    if window.is_abandoned.load(Relaxed)
        || !(0.0..f32::INFINITY).contains(&hz)
        || compatibility != 0
    {
        return -libc::EINVAL;
    }
    lock(&SEEN).rate_requests.push(hz);
    0
}

#[unsafe(no_mangle)]
extern "C" fn AChoreographer_getInstance() -> &'static u8 {
    &0
}

#[unsafe(no_mangle)]
extern "C" fn AChoreographer_postFrameCallback(_: &u8, callback: Callback, data: *mut c_void) {
    lock(&CALLBACKS).push((callback, data as usize));
}

#[unsafe(no_mangle)]
extern "C" fn APerformanceHint_getManager() -> &'static u8 {
    introduced_in(33, "APerformanceHint_getManager");
    &0
}

/// A session is its target.
#[unsafe(no_mangle)]
extern "C" fn APerformanceHint_createSession(
    _: &u8,
    thread: &i32,
    threads: usize,
    target_ns: i64,
) -> Box<i64> {
    if threads != 1 || !Path::new(&format!("/proc/self/task/{thread}")).exists() {
        ledger::fault("a hint session is not for one thread of the app's");
    }
    check_positive(target_ns);
    ledger::lend(SESSIONS);
    Box::new(target_ns)
}

#[unsafe(no_mangle)]
extern "C" fn APerformanceHint_updateTargetWorkDuration(
    session: &mut i64,
    target_ns: i64,
) -> c_int {
    *session = target_ns;
    check_positive(target_ns)
}

#[unsafe(no_mangle)]
extern "C" fn APerformanceHint_reportActualWorkDuration(session: &i64, actual_ns: i64) -> c_int {
    let mut seen = lock(&SEEN);
    (seen.hints, seen.hinted_target_ns) = (seen.hints + 1, *session);
    check_positive(actual_ns)
}

#[unsafe(no_mangle)]
extern "C" fn APerformanceHint_closeSession(_: Box<i64>) {
    ledger::take_back(SESSIONS);
}
