//! The rules, on stages made for each test and on the real ones.

mod deep;
mod forks;
mod goals;
mod hazards;
mod lab;
mod pilots;
mod properties;
mod recording;
mod replays;
mod swimming;
mod tricks;
mod wide_forks;
