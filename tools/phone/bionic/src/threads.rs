//! Counts the game's threads. Glibc's attributes do not fit in bionic's, so here they hold only the
//! size of the stack.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use libc::{pthread_attr_t, pthread_t};

const DEFAULT_STACK_BYTES: usize = 1 << 20;

static RUNNING: AtomicI64 = AtomicI64::new(0);

type Body = extern "C" fn(*mut c_void) -> *mut c_void;

#[unsafe(no_mangle)]
extern "C" fn phone_threads() -> i64 {
    RUNNING.load(Relaxed)
}

#[unsafe(no_mangle)]
extern "C" fn pthread_attr_init(stack_bytes: &mut MaybeUninit<usize>) -> c_int {
    pthread_attr_setstacksize(stack_bytes, DEFAULT_STACK_BYTES)
}

#[unsafe(no_mangle)]
extern "C" fn pthread_attr_setstacksize(stack: &mut MaybeUninit<usize>, bytes: usize) -> c_int {
    stack.write(bytes);
    0
}

#[unsafe(no_mangle)]
extern "C" fn pthread_attr_destroy(_: *mut usize) -> c_int {
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_create(
    thread: *mut pthread_t,
    stack_bytes: Option<&usize>,
    body: Body,
    argument: *mut c_void,
) -> c_int {
    extern "C" fn counted(job: *mut c_void) -> *mut c_void {
        // SAFETY: It is the box that is made below.
        let (body, argument) = *unsafe { Box::from_raw(job.cast::<(Body, *mut c_void)>()) };
        let result = body(argument);
        RUNNING.fetch_sub(1, Relaxed);
        result
    }
    type Attributes = *mut pthread_attr_t;
    let (mut room, job) = (MaybeUninit::uninit(), Box::into_raw(Box::new((body, argument))));
    let (attributes, bytes) = (room.as_mut_ptr(), *stack_bytes.unwrap_or(&DEFAULT_STACK_BYTES));
    glibc!(pthread_attr_init(attributes) as fn(Attributes) -> c_int);
    glibc!(pthread_attr_setstacksize(attributes, bytes) as fn(Attributes, usize) -> c_int);
    RUNNING.fetch_add(1, Relaxed);
    glibc!(pthread_create(thread, attributes, counted, job.cast())
        as fn(*mut pthread_t, Attributes, Body, *mut c_void) -> c_int)
}
