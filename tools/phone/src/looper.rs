//! `ALooper`: a thread's wait for its descriptors.

use std::cell::OnceCell;
use std::ffi::{c_int, c_void};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use ndk_sys::{
    ALOOPER_EVENT_INPUT, ALOOPER_POLL_CALLBACK, ALOOPER_POLL_ERROR, ALOOPER_POLL_TIMEOUT,
    ALOOPER_POLL_WAKE,
};

use crate::{ledger, lock};

type Callback = unsafe extern "C" fn(c_int, c_int, *mut c_void) -> c_int;

/// Set to have the app's next poll fail.
pub static IS_BROKEN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OWN: OnceCell<Arc<Looper>> = const { OnceCell::new() };
}

/// An eventfd: readable from when it is rung until it is silenced.
pub struct Bell(pub c_int);

impl Bell {
    pub fn new() -> Self {
        // SAFETY: It takes no pointer.
        Self(unsafe { libc::eventfd(0, libc::EFD_NONBLOCK) })
    }

    pub fn ring(&self) {
        // SAFETY: It takes no pointer.
        unsafe { libc::eventfd_write(self.0, 1) };
    }

    pub fn silence(&self) {
        // SAFETY: The pointer is to a live number.
        unsafe { libc::eventfd_read(self.0, &mut 0) };
    }
}

impl Drop for Bell {
    fn drop(&mut self) {
        // SAFETY: The descriptor is this one's own.
        unsafe { libc::close(self.0) };
    }
}

#[derive(Clone, Copy)]
struct Source {
    descriptor: c_int,
    id: c_int,
    callback: Option<Callback>,
    data: usize,
}

pub struct Looper {
    sources: Mutex<Vec<Source>>,
    wake: Bell,
}

impl Looper {
    /// The calling thread's, which is made if it has none.
    pub fn prepare() -> Arc<Self> {
        let new = || Arc::new(Self { sources: Mutex::default(), wake: Bell::new() });
        OWN.with(|own| own.get_or_init(new).clone())
    }

    /// # Safety
    /// `looper` is one that this library gave out, and it is live.
    pub unsafe fn share(looper: *const Self) -> Arc<Self> {
        // SAFETY: Each of those is in an `Arc`.
        unsafe {
            Arc::increment_strong_count(looper);
            Arc::from_raw(looper)
        }
    }

    /// Runs the callbacks that are due. Returns an `ALOOPER_POLL_`, or a ready source's id.
    pub fn poll(&self, timeout_ms: c_int) -> c_int {
        let sources = lock(&self.sources).clone();
        let descriptors = sources.iter().map(|source| source.descriptor).chain([self.wake.0]);
        let mut polls = Vec::from_iter(descriptors.map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        }));
        // SAFETY: The pointer and the length are the vector's.
        if unsafe { libc::poll(polls.as_mut_ptr(), polls.len() as _, timeout_ms) } == 0 {
            return ALOOPER_POLL_TIMEOUT;
        }
        self.wake.silence();
        let (mut result, mut id) = (ALOOPER_POLL_WAKE, None);
        for (source, _) in sources.iter().zip(polls).filter(|(_, poll)| poll.revents != 0) {
            let Some(callback) = source.callback else {
                id = id.or(Some(source.id));
                continue;
            };
            result = ALOOPER_POLL_CALLBACK;
            let events = ALOOPER_EVENT_INPUT as c_int;
            // SAFETY: It is called as whoever added it asked.
            if unsafe { callback(source.descriptor, events, source.data as *mut c_void) } == 0 {
                ALooper_removeFd(self, source.descriptor);
            }
        }
        id.unwrap_or(result)
    }
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_forThread() -> *const Looper {
    OWN.with(|own| own.get().map_or(std::ptr::null(), Arc::as_ptr))
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_prepare(_options: c_int) -> *const Looper {
    Arc::as_ptr(&Looper::prepare())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ALooper_acquire(looper: *const Looper) {
    ledger::lend("references to a looper");
    // SAFETY: It is live, and in an `Arc`.
    unsafe { Arc::increment_strong_count(looper) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ALooper_release(looper: *const Looper) {
    ledger::take_back("references to a looper");
    // SAFETY: The caller acquired it.
    unsafe { Arc::decrement_strong_count(looper) };
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_wake(looper: &Looper) {
    looper.wake.ring();
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_addFd(
    looper: &Looper,
    descriptor: c_int,
    id: c_int,
    _events: c_int,
    callback: Option<Callback>,
    data: usize,
) -> c_int {
    ALooper_removeFd(looper, descriptor);
    lock(&looper.sources).push(Source { descriptor, id, callback, data });
    // A poll that is under way would not see it, as epoll would.
    if !std::ptr::eq(looper, ALooper_forThread()) {
        looper.wake.ring();
    }
    1
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_removeFd(looper: &Looper, descriptor: c_int) -> c_int {
    lock(&looper.sources).retain(|source| source.descriptor != descriptor);
    1
}

/// android-activity goes by the id alone, so nothing else is filled in.
#[unsafe(no_mangle)]
extern "C" fn ALooper_pollOnce(timeout_ms: c_int, _: usize, _: usize, _: usize) -> c_int {
    if IS_BROKEN.swap(false, Relaxed) {
        ALOOPER_POLL_ERROR
    } else {
        Looper::prepare().poll(timeout_ms)
    }
}
