//! Ctrl-C, and the system's other requests to stop. Each closes the game as its window's button does.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{process, thread};

use crate::StartGuard;

/// How long the game has to save and close. A driver that hangs must not make it unkillable.
const TIMEOUT: Duration = Duration::from_secs(5);

/// A signal is the whole process's.
static HAS_COME: AtomicBool = AtomicBool::new(false);

/// A request to stop, from outside the game.
#[derive(Debug)]
pub struct Interrupt;

impl Interrupt {
    /// The exit status of a game that was interrupted, as a shell gives it for Ctrl-C.
    pub const STATUS: u8 = 130;

    /// Ends every [`FrameLoop`](crate::FrameLoop) at its next frame, and the process soon after if
    /// that has not done it. A start in `data_folder` that is cut short so is no crash.
    pub fn answer(data_folder: Option<&Path>) -> ! {
        HAS_COME.store(true, Relaxed);
        let excuse = || data_folder.into_iter().for_each(StartGuard::excuse);
        // A kill may follow, or the start may yet get as far as setting its guard.
        excuse();
        thread::sleep(TIMEOUT);
        excuse();
        process::exit(Self::STATUS.into())
    }

    /// Whether one has come.
    pub fn has_come() -> bool {
        HAS_COME.load(Relaxed)
    }
}
