//! Counts the game's heap.

use std::ffi::{c_char, c_int, c_void};
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

static BYTES: AtomicI64 = AtomicI64::new(0);

#[unsafe(no_mangle)]
extern "C" fn phone_heap_bytes() -> i64 {
    BYTES.load(Relaxed)
}

fn size_of(block: *mut c_void) -> i64 {
    glibc!(malloc_usable_size(block) as fn(*mut c_void) -> usize) as i64
}

fn counted(block: *mut c_void) -> *mut c_void {
    BYTES.fetch_add(size_of(block), Relaxed);
    block
}

#[unsafe(no_mangle)]
extern "C" fn malloc(bytes: usize) -> *mut c_void {
    counted(glibc!(malloc(bytes) as fn(usize) -> *mut c_void))
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, bytes: usize) -> *mut c_void {
    counted(glibc!(calloc(count, bytes) as fn(usize, usize) -> *mut c_void))
}

#[unsafe(no_mangle)]
extern "C" fn memalign(alignment: usize, bytes: usize) -> *mut c_void {
    counted(glibc!(memalign(alignment, bytes) as fn(usize, usize) -> *mut c_void))
}

#[unsafe(no_mangle)]
extern "C" fn posix_memalign(block: &mut *mut c_void, alignment: usize, bytes: usize) -> c_int {
    *block = memalign(alignment, bytes);
    if block.is_null() { libc::ENOMEM } else { 0 }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(block: *mut c_void, bytes: usize) -> *mut c_void {
    BYTES.fetch_sub(size_of(block), Relaxed);
    counted(glibc!(realloc(block, bytes) as fn(*mut c_void, usize) -> *mut c_void))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    BYTES.fetch_sub(size_of(block), Relaxed);
    glibc!(free(block) as fn(*mut c_void) -> ());
}

/// An import with no version gets glibc's oldest, which will not allocate.
#[unsafe(no_mangle)]
unsafe extern "C" fn realpath(path: *const c_char, room: *mut c_void) -> *mut c_void {
    let real = glibc!(realpath(path, room) as fn(*const c_char, *mut c_void) -> *mut c_void);
    if room.is_null() { counted(real) } else { real }
}
