//! What an activity starts with, and what its player is told if it cannot.

use sockeye_app::{App, Startup};
use sockeye_renderer::Error;
use sockeye_runtime::StartGuard;

/// After one crash an app can lower its quality. After this many in a row, the player is told instead.
pub(crate) const MOST_CRASHES: u32 = 2;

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
pub struct Launch<A: App> {
    /// What the program chose for the app.
    pub options: A::Options,
    /// Its files and its machine.
    pub startup: Startup,
    /// Whether earlier starts have crashed.
    pub guard: StartGuard,
    /// What draws it.
    pub graphics: Graphics,
}

/// For the app called `name`, after [`MOST_CRASHES`].
pub(crate) fn keeps_crashing(name: &str) -> String {
    format!(
        "{name} has stopped twice while starting, the second time on its lowest quality. This \
         phone's graphics driver may be at fault, and a system update may mend it. Open the game \
         again to try once more."
    )
}

/// After a panic.
pub(crate) fn hit_a_bug(name: &str) -> String {
    format!(
        "{name} ran into a bug. Your progress is kept. Close this, then choose an app to send us \
         its log with."
    )
}

/// The renderer's own advice is for a desktop.
pub(crate) fn explain(name: &str, error: &anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(Error::NoLoader(_) | Error::NoDriver | Error::CannotPresent(_)) => format!(
            "{name} draws with Vulkan, and this phone has no Vulkan driver that it can use. A \
             system update may bring one."
        ),
        Some(Error::OutOfMemory) => {
            "This phone has too little memory free. Close other apps, and try again.".into()
        }
        _ => format!("{name} cannot go on: {error:#}."),
    }
}
