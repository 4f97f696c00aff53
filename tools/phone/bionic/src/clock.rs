//! Lets time race for the thread that opens sound streams, and for no other.
//!
//! The game waits up to 5 s before it tries a broken device again. A sweep breaks the device some
//! ten thousand times, so there each of that thread's waits ends at once and its clock skips ahead.

use std::cell::Cell;
use std::ffi::{c_int, c_long, c_uint};
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use libc::{CLOCK_MONOTONIC, clockid_t, timespec};

const NS_PER_S: i64 = 1_000_000_000;
/// How long a hurried wait really takes, which lets the other threads run.
const BREATH_NS: i64 = 300_000;

/// What each wait adds to the clock. Zero is no hurry.
static SKIP_NS: AtomicI64 = AtomicI64::new(0);

thread_local! {
    /// How far ahead this thread is, if it is the one.
    static AHEAD_NS: Cell<Option<i64>> = const { Cell::new(None) };
}

#[unsafe(no_mangle)]
extern "C" fn phone_choose_this_thread() {
    AHEAD_NS.set(AHEAD_NS.get().or(Some(0)));
}

#[unsafe(no_mangle)]
extern "C" fn phone_hurry(skip_ms: i64) {
    SKIP_NS.store(skip_ms * 1_000_000, Relaxed);
}

fn plus(time: timespec, ns: i64) -> timespec {
    let ns = time.tv_sec * NS_PER_S + time.tv_nsec + ns;
    timespec { tv_sec: ns / NS_PER_S, tv_nsec: ns % NS_PER_S }
}

fn real_time(clock: clockid_t) -> timespec {
    let mut time = timespec { tv_sec: 0, tv_nsec: 0 };
    glibc!(clock_gettime(clock, &raw mut time) as fn(clockid_t, *mut timespec) -> c_int);
    time
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clock_gettime(clock: clockid_t, time: *mut timespec) -> c_int {
    let ahead_ns = AHEAD_NS.get().filter(|_| clock == CLOCK_MONOTONIC).unwrap_or(0);
    // SAFETY: The caller gives room for it.
    unsafe { time.write(plus(real_time(clock), ahead_ns)) };
    0
}

/// Rust waits by a futex, until a time on the monotonic clock. On Linux a variadic call passes its
/// integers as any other does.
#[unsafe(no_mangle)]
unsafe extern "C" fn syscall(
    number: c_long,
    a: usize,
    operation: usize,
    c: usize,
    mut until: *const timespec,
    e: usize,
    f: usize,
) -> c_long {
    let is_wait = operation as c_int & !libc::FUTEX_PRIVATE_FLAG == libc::FUTEX_WAIT_BITSET;
    let real_deadline;
    if let Some(ahead_ns) = AHEAD_NS.get()
        && (number == libc::SYS_futex && is_wait && !until.is_null())
    {
        let skip_ns = SKIP_NS.load(Relaxed);
        AHEAD_NS.set(Some(ahead_ns + skip_ns));
        real_deadline = match skip_ns {
            // SAFETY: For this operation it points to a time.
            0 => plus(unsafe { *until }, -ahead_ns),
            _ => plus(real_time(CLOCK_MONOTONIC), BREATH_NS),
        };
        until = &raw const real_deadline;
    }
    glibc!(syscall(number, a, operation, c, until, e, f)
        as fn(c_long, usize, usize, usize, *const timespec, usize, usize) -> c_long)
}

/// The game sleeps before it closes a stream.
#[unsafe(no_mangle)]
unsafe extern "C" fn clock_nanosleep(
    clock: clockid_t,
    flags: c_int,
    time: *const timespec,
    left: *mut timespec,
) -> c_int {
    if AHEAD_NS.get().is_some() && SKIP_NS.load(Relaxed) > 0 {
        return 0;
    }
    glibc!(clock_nanosleep(clock, flags, time, left)
        as fn(clockid_t, c_int, *const timespec, *mut timespec) -> c_int)
}

/// So does Oboe, on a thread of its own, and it alone calls this.
#[unsafe(no_mangle)]
extern "C" fn usleep(micros: c_uint) -> c_int {
    if SKIP_NS.load(Relaxed) > 0 { 0 } else { glibc!(usleep(micros) as fn(c_uint) -> c_int) }
}
