//! When the renderer should look at its surface again.
//!
//! Android's Vulkan learns of a window's new size only by presenting on it, so the look that an event
//! brings can find the old one. No present reports a size, nor a turn before Android 10.

use std::time::Duration;

use sockeye_draw::Extent;

/// For this long after a change every look is passed on, and after that one in as long.
const SETTLING: Duration = Duration::from_secs(1);

/// The window's size, and its quarter turns.
type Shape = (Extent, i32);

/// Its times are by the phone's clock.
#[derive(Debug, Default)]
pub(super) struct Refit {
    shape: Option<Shape>,
    changed: Duration,
    passed_on: Duration,
}

impl Refit {
    /// Takes a look at the window, which with `is_reshaped` Android says has changed.
    pub(super) fn is_due(&mut self, shape: Shape, is_reshaped: bool, now: Duration) -> bool {
        if self.shape.replace(shape) != Some(shape) || is_reshaped {
            self.changed = now;
        }
        let is_due = now < self.changed + SETTLING || now >= self.passed_on + SETTLING;
        if is_due {
            self.passed_on = now;
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UPRIGHT: Shape = (Extent { width: 360, height: 640 }, 0);

    /// Which of a look every quarter second are passed on, counted from one that finds `shape`.
    fn passed_on(shape: Shape, is_reshaped: bool) -> Vec<u32> {
        let mut refit = Refit::default();
        let at = |look: u32| Duration::from_secs(60) + Duration::from_millis(250) * look;
        refit.is_due(UPRIGHT, false, Duration::ZERO);
        refit.is_due(UPRIGHT, false, at(0));
        (1..13).filter(|&look| refit.is_due(shape, is_reshaped && look == 1, at(look))).collect()
    }

    #[test]
    fn a_change_is_passed_on_again_after_frames_have_been_presented() {
        let taller = (Extent { height: 688, ..UPRIGHT.0 }, 0);
        for (shape, is_reshaped) in [(taller, false), ((UPRIGHT.0, 2), false), (UPRIGHT, true)] {
            assert_eq!(passed_on(shape, is_reshaped), [1, 2, 3, 4, 8, 12]);
        }
    }

    #[test]
    fn a_window_at_rest_is_passed_on_once_a_second() {
        assert_eq!(passed_on(UPRIGHT, false), [4, 8, 12]);
    }
}
