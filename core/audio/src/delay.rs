use std::time::Duration;

/// How much later the sound is heard than its device says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Delay(Duration);

impl Delay {
    /// Beyond the slowest Bluetooth.
    pub const LONGEST: Duration = Duration::from_millis(500);

    /// `delay`, or [`Self::LONGEST`] if that is less.
    pub fn new(delay: Duration) -> Self {
        Self(delay.min(Self::LONGEST))
    }

    /// How long it is.
    pub fn get(self) -> Duration {
        self.0
    }
}
