//! The game without its host: timed input in, a [`Frame`](sockeye_draw::Frame) and sounds out.
//!
//! Each frame a [`Game`] runs the rules up to the song time, keeps the water round the salmon
//! streamed in, and describes the picture. It never waits for content, and once it is under way it
//! does not allocate.

#![forbid(unsafe_code)]

mod app;
mod breakout;
mod checkup;
mod film;
mod game;
mod kit;
mod lab;
mod preferences;
mod run;
mod scene;
mod screens;
mod session;
mod setup;
mod sound;
mod stack;
mod status;
mod stream;
mod survey;
mod training;
mod ui;

pub use film::Film;
pub use game::{Game, GameError};
pub use scene::export_stage;
pub use screens::Screen;
pub use setup::{Pilot, Setup, Streaming};
use sockeye_app::Machine;
pub use sockeye_art::{Creature, Models};
use sockeye_input::{Device, Thumb};
pub use sockeye_saves::TextSize;
pub use status::{Coverage, Phase, Sightings, Status, TravelTime};
pub use survey::{Area, Lettering, Survey, Widget};
