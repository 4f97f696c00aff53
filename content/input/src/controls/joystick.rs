//! A stick under the thumb that makes no gestures, with one button.

use std::time::Duration;

use glam::Vec2;
use sockeye_app::{Input, Monitor, Pointer, PointerPhase, TimedInput};
use sockeye_gestures::REACH_MM;
use sockeye_saves::Settings;
use sockeye_time::HostTime;

use super::{Thumb, beyond};

/// The share of its reach within which a thumb is only resting.
const DEAD_ZONE: f32 = 0.14;
/// A touch that is over this soon, and went nowhere, is a tap.
const TAP_TIME: Duration = Duration::from_millis(220);
/// A thumb that is back this soon, and within its reach of where it left, has bounced.
const BOUNCE_TIME: Duration = Duration::from_millis(180);

#[derive(Clone, Copy, Debug)]
struct Contact {
    by: Pointer,
    origin_px: Vec2,
    at_px: Vec2,
    /// When it came down, or when it lifted.
    since: HostTime,
    may_be_a_tap: bool,
}

/// It is centred where a finger comes down, and is drawn along by one that goes past its reach.
///
/// Its button is pressed by a tap, by a second finger, or by a bounce: lifting the thumb and putting
/// it straight back, which keeps the direction. So one hand is enough.
#[derive(Debug, Default)]
pub struct Joystick {
    reach_px: f32,
    down: Option<Contact>,
    lifted: Option<Contact>,
}

impl Joystick {
    /// Takes up the touch sensitivity and the screen's density.
    pub fn configure(&mut self, settings: &Settings, monitor: Monitor) {
        let sensitivity = settings.touch_sensitivity.get() as f32 / 100.0;
        self.reach_px = REACH_MM / sensitivity * monitor.px_per_mm;
    }

    /// Returns whether `input` presses the button.
    pub fn read(&mut self, TimedInput { at, input }: TimedInput) -> bool {
        match input {
            Input::FocusLost | Input::Pointer { phase: PointerPhase::Cancel, .. } => self.let_go(),
            Input::Pointer { by, phase: PointerPhase::Down, at_px } if at_px.is_finite() => {
                return self.come_down(by, at_px, at);
            }
            Input::Pointer { by, phase: PointerPhase::Move, at_px } if at_px.is_finite() => {
                if let Some(contact) = self.down.as_mut().filter(|contact| contact.by == by) {
                    let offset_px = (at_px - contact.origin_px).clamp_length_max(self.reach_px);
                    (contact.origin_px, contact.at_px) = (at_px - offset_px, at_px);
                    contact.may_be_a_tap &= offset_px.length() < 2.0 * DEAD_ZONE * self.reach_px;
                }
            }
            Input::Pointer { by, phase: PointerPhase::Up, .. } => {
                if let Some(contact) = self.down.take_if(|contact| contact.by == by) {
                    let is_tap =
                        contact.may_be_a_tap && at.0.saturating_sub(contact.since.0) < TAP_TIME;
                    self.lifted = (!is_tap).then_some(Contact { since: at, ..contact });
                    return is_tap;
                }
            }
            _ => {}
        }
        false
    }

    /// Where it points, to the right and up the screen, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        let Some(Thumb { offset_px, reach_px, .. }) = self.thumb() else { return Vec2::ZERO };
        let way = offset_px.normalize_or_zero() * Vec2::new(1.0, -1.0);
        way * beyond(offset_px.length() / reach_px.max(1.0), DEAD_ZONE)
    }

    /// The stick, while it is held.
    pub fn thumb(&self) -> Option<Thumb> {
        let Contact { origin_px, at_px, .. } = self.down?;
        Some(Thumb { origin_px, offset_px: at_px - origin_px, reach_px: self.reach_px })
    }

    /// Drops the finger, with no press.
    pub fn let_go(&mut self) {
        (self.down, self.lifted) = (None, None);
    }

    fn come_down(&mut self, by: Pointer, at_px: Vec2, at: HostTime) -> bool {
        if self.down.is_some_and(|contact| contact.by != by) {
            return true;
        }
        let bounced = self.lifted.take().filter(|lifted| {
            at.0.saturating_sub(lifted.since.0) < BOUNCE_TIME
                && lifted.at_px.distance(at_px) < self.reach_px
        });
        let origin_px = bounced.map_or(at_px, |old| at_px + old.origin_px - old.at_px);
        self.down =
            Some(Contact { by, origin_px, at_px, since: at, may_be_a_tap: bounced.is_none() });
        bounced.is_some()
    }
}
