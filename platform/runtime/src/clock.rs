use std::time::Instant;

/// What a [`FrameLoop`](crate::FrameLoop) tells the time by. A model of a display brings its own.
pub trait Clock {
    /// The time.
    fn now(&self) -> Instant;
}

/// The real time.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Instant {
        Instant::now()
    }
}
