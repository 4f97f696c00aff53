//! Counts what Rust code allocates, for tests and benchmarks.
//!
//! Using this crate makes it the program's global allocator, so keep it out of a game. A driver calls
//! the C allocator directly, and is not counted.
//!
//! ```
//! use sockeye_heap::{HeapCalls, measure};
//!
//! let mut visible = Vec::with_capacity(64);
//! assert_eq!(measure(|| visible.extend(0..64)), HeapCalls::default());
//! assert_eq!(measure(|| visible.push(64)), HeapCalls { allocations: 1, frees: 1 });
//! ```

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::AddAssign;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize};

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;
static IS_COUNTING: AtomicBool = AtomicBool::new(true);
/// Negative if more has been freed than allocated since [`reset`].
static LIVE_BYTES: AtomicIsize = AtomicIsize::new(0);
static PEAK_BYTES: AtomicIsize = AtomicIsize::new(0);
static WATCHED_ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

// None has a destructor, so they can be used at any time in a thread's life.
thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    static FREES: Cell<u64> = const { Cell::new(0) };
    static IS_WATCHED: Cell<bool> = const { Cell::new(false) };
}

/// One thread's calls to the allocator. A reallocation counts as one of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeapCalls {
    /// How many blocks it took.
    pub allocations: u64,
    /// How many it gave back.
    pub frees: u64,
}

impl AddAssign for HeapCalls {
    fn add_assign(&mut self, other: Self) {
        self.allocations += other.allocations;
        self.frees += other.frees;
    }
}

/// The calls that this thread makes in `work`.
pub fn measure(work: impl FnOnce()) -> HeapCalls {
    let (allocations, frees) = (ALLOCATIONS.get(), FREES.get());
    work();
    HeapCalls { allocations: ALLOCATIONS.get() - allocations, frees: FREES.get() - frees }
}

/// How many times this thread has allocated.
pub fn allocations() -> u64 {
    ALLOCATIONS.get()
}

/// Lets other threads read this one's allocations from now on, by [`take_watched_allocations`].
pub fn watch_this_thread() {
    IS_WATCHED.set(true);
}

/// How many times the watched threads have allocated since the last call.
pub fn take_watched_allocations() -> u64 {
    WATCHED_ALLOCATIONS.swap(0, Relaxed) as u64
}

/// What all threads hold now.
pub fn live_bytes() -> u64 {
    LIVE_BYTES.load(Relaxed).max(0) as u64
}

/// The most that all threads have held at once since the last call.
pub fn take_peak_bytes() -> u64 {
    PEAK_BYTES.swap(LIVE_BYTES.load(Relaxed), Relaxed).max(0) as u64
}

/// Counts bytes from zero, so as to leave out what is held now.
pub fn reset() {
    LIVE_BYTES.store(0, Relaxed);
    PEAK_BYTES.store(0, Relaxed);
}

/// Turns all counting off or on. It starts on. In a timed comparison it would tax whichever side
/// allocates most.
pub fn set_counting(is_on: bool) {
    IS_COUNTING.store(is_on, Relaxed);
}

/// Counts a call that frees a block of `freed` bytes, allocates one of `allocated`, or does both.
#[inline]
fn count(freed: Option<usize>, allocated: Option<usize>) {
    if !IS_COUNTING.load(Relaxed) {
        return;
    }
    let change = allocated.unwrap_or(0).cast_signed() - freed.unwrap_or(0).cast_signed();
    let live = LIVE_BYTES.fetch_add(change, Relaxed).wrapping_add(change);
    if freed.is_some() {
        FREES.set(FREES.get() + 1);
    }
    if allocated.is_some() {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        PEAK_BYTES.fetch_max(live, Relaxed);
        if IS_WATCHED.get() {
            WATCHED_ALLOCATIONS.fetch_add(1, Relaxed);
        }
    }
}

// SAFETY: Every call is passed on unchanged, and the counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(None, Some(layout.size()));
        // SAFETY: The caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(None, Some(layout.size()));
        // SAFETY: As in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(Some(layout.size()), Some(new_size));
        // SAFETY: As in `alloc`.
        unsafe { System.realloc(pointer, layout, new_size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(Some(layout.size()), None);
        // SAFETY: As in `alloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;
    use std::sync::Mutex;
    use std::thread;

    use super::*;

    /// The switch and the bytes are the whole process's.
    static TURN: Mutex<()> = Mutex::new(());

    fn allocate(bytes: usize) {
        drop(black_box(vec![0_u8; bytes]));
    }

    #[test]
    fn sees_an_allocation_and_its_growth_even_once_freed() {
        let (_turn, before) = (TURN.lock(), allocations());
        let mut bytes = black_box(vec![0_u8; 1]);
        bytes.reserve_exact(65 << 20);
        assert!(live_bytes() > 64 << 20);
        drop(black_box(bytes));
        assert_eq!(allocations() - before, 2);
        assert!(take_peak_bytes() > 64 << 20);
        assert!(take_peak_bytes() < 64 << 20);
    }

    #[test]
    fn the_peak_is_of_what_was_counted_since_the_reset() {
        let _turn = TURN.lock();
        allocate(256 << 20);
        reset();
        set_counting(false);
        allocate(256 << 20);
        set_counting(true);
        (0..3).for_each(|_| allocate(64 << 20));
        let peak = take_peak_bytes();
        assert!((60 << 20..120 << 20).contains(&peak), "{peak}");
    }

    #[test]
    fn only_a_watched_thread_is_seen_from_another() {
        let _turn = TURN.lock();
        thread::spawn(|| allocate(1)).join().unwrap();
        assert_eq!(take_watched_allocations(), 0);
        thread::spawn(|| {
            watch_this_thread();
            allocate(1);
        })
        .join()
        .unwrap();
        assert_eq!([take_watched_allocations(), take_watched_allocations()], [1, 0]);
    }
}
