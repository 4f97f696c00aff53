//! What an activity starts with, and what its player is told if it cannot.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use sockeye::StartGuard;
use sockeye_game::{Machine, Models, Pilot, Screen, Setup};
use sockeye_renderer::Error;
use sockeye_stages::{Map, Seed};
use sockeye_storage::Folder;

/// The first crash lowers the quality. After this many in a row, the player is told instead.
pub(crate) const MOST_CRASHES: u32 = 2;
pub(crate) const KEEPS_CRASHING: &str = "Sockeye has stopped twice while starting, the second time \
    on its lowest quality. This phone's graphics driver may be at fault, and a system update may \
    mend it. Open the game again to try once more.";
pub(crate) const HIT_A_BUG: &str = "Sockeye ran into a bug. Your progress is kept. Close this, \
    then choose an app to send us its log with.";
const NO_DRIVER: &str = "Sockeye draws with Vulkan, and this phone has no Vulkan driver that it can \
    use. A system update may bring one.";

/// What frames are drawn by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    /// The renderer.
    Vulkan,
    /// The renderer, under the validation layer. Any error it finds ends in a message.
    Validated,
    /// Nothing: they are only described.
    None,
}

/// What a [`Host`](crate::Host) starts with.
pub struct Launch {
    /// The game.
    pub setup: Setup,
    /// Whether earlier starts have crashed.
    pub guard: StartGuard,
    /// What draws it.
    pub graphics: Graphics,
}

/// A player at the title of a phone, whose files are in `folder`.
pub fn setup(folder: &Path, machine: Machine) -> Setup {
    let map = Map::built_in();
    let ocean = map.ocean();
    Setup {
        seed: Seed(RandomState::new().hash_one(())),
        pilot: Pilot::Player,
        quality: None,
        screen: Screen::Title,
        storage: Box::new(Folder::new(folder)),
        models: Models::in_data_folder(folder),
        machine: Machine { is_phone: true, ..machine },
        ..Setup::new(map, ocean)
    }
}

/// The renderer's own advice is for a desktop.
pub(crate) fn explain(error: &anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(Error::NoLoader(_) | Error::NoDriver | Error::CannotPresent(_)) => NO_DRIVER.into(),
        Some(Error::OutOfMemory) => {
            "This phone has too little memory free. Close other apps, and try again.".into()
        }
        _ => format!("Sockeye cannot go on: {error:#}."),
    }
}
