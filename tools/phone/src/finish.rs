//! An activity's request to end.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Set when the app, or a Back that it did not take, asks for the activity's end.
pub static IS_FINISHING: AtomicBool = AtomicBool::new(false);

#[unsafe(no_mangle)]
pub extern "C" fn ANativeActivity_finish() {
    IS_FINISHING.store(true, Relaxed);
}
