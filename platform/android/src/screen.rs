use std::time::Duration;

use sockeye_app::{Insets, Monitor};

const MM_PER_INCH: f32 = 25.4;
/// Some phones give a pixel pitch that is nothing like the truth. One that is outside these shares
/// of what the density implies is not believed.
const BELIEVABLE: std::ops::RangeInclusive<f32> = 0.6..=1.6;

/// What SurfaceFlinger adds to the deadline that it states.
const DEADLINE_SLACK: Duration = Duration::from_millis(1);

/// What Android says of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenFacts {
    /// Pixels in a dp, which the owner can change.
    pub density: f32,
    /// Pixels in a real inch.
    pub dpi: f32,
    /// Refreshes a second.
    pub hz: f32,
    /// When the Choreographer last ticked, by the phone's clock.
    pub tick: Option<Duration>,
    /// How long after a refresh it ticks.
    pub tick_offset: Duration,
    /// How long before a refresh a frame must be queued for it.
    pub deadline: Duration,
    /// What the system's bars cover.
    pub bars: Insets,
    /// What keeps clear of the camera.
    pub cutout: Insets,
    /// Quarter turns from its natural way up.
    pub rotation: i32,
}

impl ScreenFacts {
    /// A recent refresh by the phone's clock, and how long before one the compositor takes its frame.
    pub(crate) fn vsync(&self) -> Option<(Duration, Duration)> {
        let at = self.tick?.checked_sub(self.tick_offset)?;
        Some((at, self.deadline.checked_sub(DEADLINE_SLACK)?))
    }

    /// What the game lays itself out by.
    pub(crate) fn monitor(&self) -> Monitor {
        let Self { bars, cutout, .. } = self;
        let insets = Insets {
            left: bars.left.max(cutout.left),
            top: bars.top.max(cutout.top),
            right: bars.right.max(cutout.right),
            bottom: bars.bottom.max(cutout.bottom),
        };
        let density = if (0.5..=10.0).contains(&self.density) { self.density } else { 1.0 };
        let nominal = Monitor::phone(density, insets);
        let px_per_mm = self.dpi / MM_PER_INCH;
        let is_believed = BELIEVABLE.contains(&(px_per_mm / nominal.px_per_mm));
        if is_believed { Monitor { px_per_mm, ..nominal } } else { nominal }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edge_keeps_clear_of_the_more_of_its_bar_and_its_cutout() {
        let bars = Insets { left: 0, top: 48, right: 96, bottom: 10 };
        let cutout = Insets { left: 80, top: 70, right: 20, bottom: 0 };
        let facts = ScreenFacts { bars, cutout, ..ScreenFacts::default() };
        assert_eq!(facts.monitor().insets, Insets { left: 80, top: 70, right: 96, bottom: 10 });
    }

    #[test]
    fn the_pixel_pitch_is_used_only_if_it_can_be_true() {
        for (density, dpi, believed_dpi) in
            [(2.0, 269.0, 269.0), (2.0, 96.0, 320.0), (2.0, f32::NAN, 320.0), (0.0, 0.0, 160.0)]
        {
            let monitor = ScreenFacts { density, dpi, ..ScreenFacts::default() }.monitor();
            assert_eq!(monitor.px_per_mm, believed_dpi / MM_PER_INCH);
        }
    }
}
