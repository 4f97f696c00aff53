//! Counts what Rust code allocates. A driver calls the C allocator directly, so it is left out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;
static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

fn note(bytes: usize) {
    ALLOCATIONS.set(ALLOCATIONS.get() + 1);
    PEAK.fetch_max(HELD.fetch_add(bytes, Relaxed) + bytes, Relaxed);
}

// SAFETY: Every call is passed on unchanged, and the counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(layout.size());
        // SAFETY: The caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        HELD.fetch_sub(layout.size(), Relaxed);
        note(new_size);
        // SAFETY: As in `alloc`.
        unsafe { System.realloc(pointer, layout, new_size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: As in `alloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// How many times this thread has allocated.
pub fn allocations() -> u64 {
    ALLOCATIONS.get()
}

/// What all threads hold now.
pub fn held_bytes() -> u64 {
    HELD.load(Relaxed) as u64
}

/// The most that all threads have held at once since the last call.
pub fn take_peak_bytes() -> u64 {
    PEAK.swap(HELD.load(Relaxed), Relaxed) as u64
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn sees_an_allocation_and_its_growth_even_once_freed() {
        let before = allocations();
        let mut bytes = black_box(vec![0_u8; 1]);
        bytes.reserve_exact(64 << 20);
        drop(black_box(bytes));
        assert_eq!(allocations() - before, 2);
        assert!(take_peak_bytes() > 64 << 20);
        assert!(take_peak_bytes() < 64 << 20);
    }
}
