//! Stage files, the map and the course generator; and the Breakout's level, in [`plant`].
//!
//! Everything is in track space: how far along, how far across (right is positive) and how high
//! over the water. Any part of a [`Course`] is worked out directly from the stage and the seed, so
//! nothing here grows with a stage's length. Only basic arithmetic and `libm` are used, which give
//! the same bits on every platform.

#![forbid(unsafe_code)]

mod chunk;
mod conflicts;
mod course;
mod current;
mod depths;
mod dice;
mod facts;
mod falls;
mod file;
pub mod fish_farm;
mod flaw;
mod fork;
mod hazard;
mod journey;
mod keywords;
mod label;
pub mod look;
mod map;
pub mod motion;
mod number;
mod phrase;
mod piece;
mod ranged;
mod room;
mod stage;
mod stunt;
mod tempo;
mod text;
mod waters;

pub use chunk::{CHUNK_M, ChunkIndex, LEAD_IN_M, RUN_OUT_M};
pub use course::{Course, Direction, Entry, Seed, Way, smoothstep};
pub use current::{Current, CurrentKind};
pub use depths::SUBMERGED_M;
pub use dice::Dice;
pub use facts::{GuideEntry, stage_fact};
pub use falls::Fall;
pub use file::StageFile;
pub use flaw::Flaw;
pub use fork::{Divider, Fork, MAX_WAYS};
pub use hazard::{Body, Hazard, HazardKind, Knock, on_backbeat};
pub use journey::{Journey, Leg};
pub use label::Label;
pub use map::{Map, Place};
pub use phrase::{Cue, Phrase, PhraseIndex};
pub use piece::{Piece, Rail, Ramp, Spot};
pub use ranged::{Count, Positive, Ranged};
pub use stage::{
    Ending, ForkPlan, Goal, GoalKind, Obstacle, PieceMix, RailStuff, Shape, Soundscape, Stage,
};
pub use stunt::{Need, Prize, Stunt, StuntKind, StuntRule};
pub use tempo::Tempo;
pub use text::{MAX_FILE_BYTES, StageError};
pub use waters::{Edges, Waters};
