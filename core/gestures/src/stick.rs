//! The stick, with the movement that belongs to gestures taken out.

use glam::Vec2;

use crate::stroke::Stroke;
use crate::trail::{Ms, Sample};

/// This far from the centre is full steer.
pub const REACH_MM: f32 = 18.0;
/// Up and down, this much does nothing, so that steering does not leak into y.
const DEAD_ZONE_MM: f32 = 6.0;
/// For this long after a swipe, moving back along it is the thumb returning.
const RETURN_TIME: Ms = 500.0;
/// A stroke creeps on by up to this much after it is taken to have ended.
const TAIL_MM: f32 = 3.0;

/// What a pull comes to: x grows rightward and y upward. Each is from -1 to 1.
pub fn deflection(pull_mm: Vec2) -> Vec2 {
    let upward_mm = pull_mm.y - pull_mm.y.clamp(-DEAD_ZONE_MM, DEAD_ZONE_MM);
    Vec2::new(pull_mm.x / REACH_MM, upward_mm / (REACH_MM - DEAD_ZONE_MM))
        .clamp(Vec2::NEG_ONE, Vec2::ONE)
}

#[derive(Debug, Default)]
pub(crate) struct Stick {
    centre_mm: Vec2,
    finger_mm: Vec2,
    slack: Option<Slack>,
}

/// The line of the last swipe, along which the finger moves without pulling the stick.
#[derive(Clone, Copy, Debug)]
struct Slack {
    from_mm: Vec2,
    way: Vec2,
    length_mm: f32,
    until: Ms,
}

impl Stick {
    pub(crate) fn follow(&mut self, now: Sample) {
        if self.slack.is_some_and(|slack| now.at > slack.until) {
            self.take_up_slack();
        }
        self.finger_mm = now.mm;
        let out_mm = self.slack_mm().length();
        if let Some(slack) = &mut self.slack {
            slack.length_mm = slack.length_mm.min(out_mm + TAIL_MM);
        }
    }

    /// Takes a swipe out of the stick, so far as it has gone.
    pub(crate) fn discount(&mut self, stroke: &Stroke) {
        if let Some(earlier) = self.slack.filter(|slack| slack.from_mm != stroke.from.mm) {
            self.centre_mm += earlier.out_mm(stroke.from.mm);
        }
        self.slack = Some(Slack {
            from_mm: stroke.from.mm,
            way: stroke.way(),
            length_mm: stroke.length_mm() + TAIL_MM,
            until: stroke.to.at + RETURN_TIME,
        });
    }

    /// Leaves the thumb time to return from a grab that is still held at `now`.
    pub(crate) fn await_return(&mut self, now: Ms) {
        if let Some(slack) = &mut self.slack {
            slack.until = now + RETURN_TIME;
        }
    }

    pub(crate) fn recentre(&mut self) {
        (self.centre_mm, self.slack) = (self.finger_mm, None);
    }

    pub(crate) fn pull_mm(&self) -> Vec2 {
        self.finger_mm - self.centre_mm - self.slack_mm()
    }

    fn slack_mm(&self) -> Vec2 {
        self.slack.map_or(Vec2::ZERO, |slack| slack.out_mm(self.finger_mm))
    }

    fn take_up_slack(&mut self) {
        self.centre_mm += self.slack_mm();
        self.slack = None;
    }
}

impl Slack {
    fn out_mm(&self, finger_mm: Vec2) -> Vec2 {
        self.way * (finger_mm - self.from_mm).dot(self.way).clamp(0.0, self.length_mm)
    }
}
