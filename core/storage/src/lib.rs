//! Versioned files, written atomically off the frame thread.

#![forbid(unsafe_code)]

mod folder;
mod lock;
mod notice;
mod storage;

pub use folder::Folder;
pub use lock::{FolderInUse, FolderLock};
pub use notice::{Notice, plainly};
pub use storage::{DRAFT, MemoryStorage, Storage};
