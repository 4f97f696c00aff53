use std::path::PathBuf;

/// What the game is running on: for hiding what makes no sense there, and for the test report.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machine {
    /// A phone or a tablet has no window to resize, nothing to quit and no use for the water lab.
    pub is_phone: bool,
    /// Its maker and model, if the system tells.
    pub model: String,
    /// The system and its version.
    pub system: String,
    /// The library that sound is played through.
    pub sound: &'static str,
    /// Where the player's files are, if the player can open that folder.
    pub data_folder: Option<PathBuf>,
    /// The graphics card.
    pub gpu: String,
    /// Its driver's version.
    pub driver: String,
}
