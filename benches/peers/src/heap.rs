//! Weighs what Rust code allocates. A driver calls the C allocator directly, so it is left out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

struct Scales;

#[global_allocator]
static ALLOCATOR: Scales = Scales;
/// Off in timed passes, where it would tax whichever engine allocates most.
static IS_ON: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

fn note(change: isize) {
    if IS_ON.load(Relaxed) {
        PEAK.fetch_max(HELD.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

// SAFETY: Every call is passed on unchanged, and the weighing neither allocates nor unwinds.
unsafe impl GlobalAlloc for Scales {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(layout.size().cast_signed());
        // SAFETY: The caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(layout.size().cast_signed());
        // SAFETY: As in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(new_size.cast_signed() - layout.size().cast_signed());
        // SAFETY: As in `alloc`.
        unsafe { System.realloc(pointer, layout, new_size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        note(-layout.size().cast_signed());
        // SAFETY: As in `alloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Weighs from now on.
pub fn start() {
    IS_ON.store(true, Relaxed);
}

/// The most that was held at once, beyond what was held at [`start`].
pub fn peak_bytes() -> u64 {
    PEAK.load(Relaxed) as u64
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn weighs_the_peak_and_only_once_started() {
        drop(black_box(vec![0_u8; 256 << 20]));
        start();
        for _ in 0..3 {
            drop(black_box(vec![0_u8; 64 << 20]));
        }
        assert!((60 << 20..120 << 20).contains(&peak_bytes()), "{}", peak_bytes());
    }
}
