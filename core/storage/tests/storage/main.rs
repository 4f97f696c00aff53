//! Saving, as a game with a few small files uses it.

mod crashes;
mod cuts;
mod failing_disks;
mod folders;
mod frames;
mod hand_edits;
mod kills;
mod refused_files;
mod rig;
mod suspending;
mod versions;
