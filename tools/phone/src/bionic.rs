//! The controls of the stand-in's C library, which is the crate in `bionic`.

use std::ffi::{CStr, c_void};

/// Loads a library, and finds something in it. Neither may fail.
///
/// # Safety
/// `T` is a pointer to a function with the signature that it has there.
pub unsafe fn find<T>(library: &CStr, flags: i32, name: &CStr) -> T {
    // SAFETY: Both are strings, and after a failure so is the error. The caller vouches for `T`.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_NOW | flags);
        let found = if library.is_null() { library } else { libc::dlsym(library, name.as_ptr()) };
        assert!(!found.is_null(), "{:?}", CStr::from_ptr(libc::dlerror()));
        std::mem::transmute_copy::<*mut c_void, T>(&found)
    }
}

macro_rules! controls {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty = $symbol:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name($($argument: $kind),*) -> $result {
            static CONTROL: std::sync::LazyLock<extern "C" fn($($kind),*) -> $result> =
                // SAFETY: That is its signature.
                std::sync::LazyLock::new(|| unsafe { find(c"libc.so", 0, $symbol) });
            CONTROL($($argument),*)
        }
    )*};
}

controls! {
    /// What the game has allocated and not freed.
    fn heap_bytes() -> i64 = c"phone_heap_bytes";
    /// How many of the game's threads are running.
    fn threads() -> i64 = c"phone_threads";
    /// Makes the caller's thread the one that can be hurried.
    fn choose_this_thread() -> () = c"phone_choose_this_thread";
    /// Has each of that thread's waits end at once, with its clock so far on. Zero ends that.
    fn hurry(skip_ms: i64) -> () = c"phone_hurry";
}
