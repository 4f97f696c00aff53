/// What the player has in hand, which prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A touch screen.
    Touch,
    /// The mouse, which counts as a finger.
    Mouse,
    /// The keyboard.
    #[default]
    Keys,
    /// A pad.
    Pad,
}

impl Device {
    /// Whether it points and makes gestures.
    pub fn points(self) -> bool {
        matches!(self, Self::Touch | Self::Mouse)
    }
}
