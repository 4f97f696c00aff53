use std::time::Duration;

/// Tells the system how long the frame thread's work takes, so that it can choose a core and a clock
/// speed that just do. It is called, and dropped, on the frame thread.
pub trait PerformanceHints: Send {
    /// Says that a frame's work took `actual`, and should have taken `target`.
    fn report(&mut self, target: Duration, actual: Duration);
}
