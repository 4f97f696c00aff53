//! Sockeye's Android library, and what its program, tools and benchmarks share.

pub mod cli;
mod offscreen;

use std::hash::{BuildHasher, RandomState};

use sockeye_game::{Pilot, Screen, Setup};
use sockeye_stages::{Map, Seed};

pub use offscreen::{OffscreenGame, renderer_config, start_engine};

#[cfg(target_os = "android")]
sockeye_android::android_main!(sockeye_game::Game, at_the_title());

/// A player at the title, with a fresh seed and the quality of their settings.
pub fn at_the_title() -> Setup {
    let map = Map::built_in();
    let ocean = map.ocean();
    Setup {
        seed: Seed(RandomState::new().hash_one(())),
        pilot: Pilot::Player,
        quality: None,
        screen: Screen::Title,
        ..Setup::new(map, ocean)
    }
}
