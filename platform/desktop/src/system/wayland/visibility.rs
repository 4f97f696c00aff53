//! Wayland tells no window that it is hidden. It only stops answering its calls for a frame.

use std::time::{Duration, Instant};

/// No compositor that shows a window takes this long to answer it.
const PATIENCE: Duration = Duration::from_secs(1);

/// How far a call for a frame has got.
#[derive(Clone, Copy, Debug, Default)]
pub enum Visibility {
    /// The last was answered.
    #[default]
    Shown,
    /// It was made after this many frames, and is sent with the next that begins.
    Asked(u64),
    /// It was sent no later than this.
    Sent(Instant),
}

impl Visibility {
    /// Whether to make a call now.
    pub fn must_ask(&mut self, frames_drawn: u64) -> bool {
        let must = matches!(self, Self::Shown);
        if must {
            *self = Self::Asked(frames_drawn);
        }
        must
    }

    /// Whether a call has gone unanswered. One that was never sent does not count: a window that
    /// stopped drawing for it would never be told to start again.
    pub fn is_hidden(&mut self, frames_drawn: u64, now: Instant) -> bool {
        if matches!(*self, Self::Asked(after) if frames_drawn >= after + 2) {
            *self = Self::Sent(now);
        }
        matches!(*self, Self::Sent(at) if now >= at + PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_that_was_sent_and_not_answered_hides_the_window() {
        let (mut visibility, start) = (Visibility::default(), Instant::now());
        assert_eq!([visibility.must_ask(7), visibility.must_ask(7)], [true, false]);
        let hidden = [(8, 0), (8, 60), (9, 61), (9, 62)]
            .map(|(frames, s)| visibility.is_hidden(frames, start + Duration::from_secs(s)));
        assert_eq!(hidden, [false, false, false, true]);
    }
}
