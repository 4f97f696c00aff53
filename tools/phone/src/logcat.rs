//! `liblog.so`. The log goes where standard error went at the start.

use std::ffi::{CStr, c_char, c_int};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::LazyLock;

use ndk_sys::android_LogPriority;

/// android-activity will send the real one to a pipe, and that back here.
static LOG: LazyLock<File> = LazyLock::new(|| {
    io::stderr().as_fd().try_clone_to_owned().expect("there is a standard error").into()
});

pub fn write(priority: char, tag: &str, text: &str) {
    let _ = (&*LOG).write_all(format!("{priority} {tag}: {}\n", text.trim_end()).as_bytes());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_write(
    priority: c_int,
    tag: *const c_char,
    text: *const c_char,
) -> c_int {
    // SAFETY: Both are strings.
    let [tag, text] = [tag, text].map(|it| unsafe { CStr::from_ptr(it) }.to_string_lossy());
    write("??VDIWEF".chars().nth(priority as usize).unwrap_or('?'), &tag, &text);
    1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_buf_write(
    _buffer: c_int,
    priority: c_int,
    tag: *const c_char,
    text: *const c_char,
) -> c_int {
    // SAFETY: It has the same contract.
    unsafe { __android_log_write(priority, tag, text) }
}

/// Rust cannot take the arguments that follow, so the format is logged as it is. That says too
/// little to be worth it for anything but an error.
#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_print(
    priority: c_int,
    tag: *const c_char,
    format: *const c_char,
) -> c_int {
    if priority < android_LogPriority::ANDROID_LOG_ERROR.0 as c_int {
        return 0;
    }
    // SAFETY: It has the same contract.
    unsafe { __android_log_write(priority, tag, format) }
}
