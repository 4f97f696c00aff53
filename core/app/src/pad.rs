use serde::{Deserialize, Serialize};

/// A pad's button, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own name")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Left,
    Right,
    Up,
    Down,
}

/// One way that a stick moves. Right and up are positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own name")]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// What a move can be bound to on a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "&str")]
pub enum PadControl {
    /// A button or a trigger.
    Button(PadButton),
    /// A stick pushed left or down.
    Minus(PadAxis),
    /// A stick pushed right or up.
    Plus(PadAxis),
}

const NAMES: [(PadControl, &str); 24] = {
    use PadAxis::*;
    use PadButton::*;
    use PadControl::*;
    [
        (Button(South), "A"),
        (Button(East), "B"),
        (Button(West), "X"),
        (Button(North), "Y"),
        (Button(LeftBumper), "LB"),
        (Button(RightBumper), "RB"),
        (Button(LeftTrigger), "LT"),
        (Button(RightTrigger), "RT"),
        (Button(Select), "Select"),
        (Button(Start), "Start"),
        (Button(LeftStick), "L stick press"),
        (Button(RightStick), "R stick press"),
        (Button(Left), "D-pad left"),
        (Button(Right), "D-pad right"),
        (Button(Up), "D-pad up"),
        (Button(Down), "D-pad down"),
        (Minus(LeftX), "L stick left"),
        (Plus(LeftX), "L stick right"),
        (Plus(LeftY), "L stick up"),
        (Minus(LeftY), "L stick down"),
        (Minus(RightX), "R stick left"),
        (Plus(RightX), "R stick right"),
        (Plus(RightY), "R stick up"),
        (Minus(RightY), "R stick down"),
    ]
};

impl PadControl {
    /// Every control.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(control, _)| control)
    }

    /// What the player is shown, and what `settings.toml` holds: its name on an Xbox pad.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(control, _)| *control == self).map_or("", |(_, name)| name)
    }
}

impl From<PadControl> for &str {
    fn from(control: PadControl) -> Self {
        control.name()
    }
}

impl TryFrom<String> for PadControl {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::all()
            .find(|control| control.name().eq_ignore_ascii_case(&name))
            .ok_or_else(|| format!("`{name}` is not on a pad: use one like A, LT or R stick up"))
    }
}
