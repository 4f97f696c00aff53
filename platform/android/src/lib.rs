//! Sockeye's Android host.

#[cfg(target_os = "android")]
mod glue;
