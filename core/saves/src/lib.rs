//! What is kept between one game and the next: [`Settings`], [`Progress`], replays and presets.
//!
//! The frame thread holds a [`Vault`], which never allocates, locks or waits in play. The
//! `saves` thread does the writing. `docs/saves.md` gives the formats.

#![forbid(unsafe_code)]

mod by_stage;
mod document;
mod file;
mod folder;
mod lock;
mod name;
mod notice;
mod presets;
mod progress;
mod replays;
mod scribe;
mod sealed;
mod settings;
mod shelf;
mod storage;
mod test_report;
mod typed;
mod vault;
mod writer;

pub use by_stage::ByStage;
pub use folder::Folder;
pub use lock::{FolderInUse, FolderLock};
pub use name::{Name, StageId};
pub use notice::Notice;
pub use presets::{Preset, PresetValue};
pub use progress::{Best, FinishedLeg, LegId, Progress, SavedRun};
pub use replays::Stored;
pub use settings::{
    AudioDelay, AudioDelays, Binding, Bindings, Bounded, FrameCap, Key, Move, PadAxis, PadButton,
    PadControl, Percent, Quality, Retro, Settings, TextSize,
};
pub use storage::{MemoryStorage, Storage};
pub use test_report::TestReport;
pub use vault::Vault;
