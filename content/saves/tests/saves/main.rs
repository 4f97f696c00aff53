//! The saves, through the vault, as the game uses them.

mod allocation;
mod crashes;
mod editing;
mod failing_disks;
mod keeping;
mod kills;
mod limits;
mod progress;
mod refused_files;
mod replays;
mod rig;
mod samples;
mod settings;
mod sharing;
mod stand_ins;
mod suspending;
