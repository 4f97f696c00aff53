//! Picks the finger to follow, guards against bad reports and keeps the clock.

use std::time::Duration;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::finger::{Finger, Found};
use crate::trail::{Ms, Sample};
use crate::{Gesture, Touch, TouchPhase, deflection};

/// No screen is this large, so a report from further out is a fault.
const FURTHEST_MM: f32 = 100_000.0;

/// Follows the first finger down, until it lifts.
#[derive(Debug, Default)]
pub struct Recogniser {
    contact: Option<Contact>,
}

#[derive(Debug)]
struct Contact {
    id: u64,
    landed: Duration,
    landed_mm: Vec2,
    /// The latest time seen. An earlier report counts as made at this time.
    now: Duration,
    finger: Finger,
}

impl Recogniser {
    /// Takes one report, and returns the gestures that it completes.
    ///
    /// In two-way mode, swipes go up or down and are reported in mid-stroke, and sideways strokes
    /// only steer. With `eight_way` they go in eight directions, and are reported once they end.
    pub fn feed(&mut self, touch: Touch, eight_way: bool) -> ArrayVec<Gesture, 4> {
        let Touch { at, id, phase, at_mm } = touch;
        if self.contact.as_ref().is_some_and(|contact| contact.id != id) {
            return ArrayVec::new();
        }
        let mut gestures = self.tick(at, eight_way);
        let on_screen = at_mm.abs().cmple(Vec2::splat(FURTHEST_MM)).all();
        match (phase, &mut self.contact) {
            (TouchPhase::Down, contact) => {
                let finger = Finger::new();
                *contact = on_screen.then_some(Contact {
                    id,
                    landed: at,
                    landed_mm: at_mm,
                    now: at,
                    finger,
                });
            }
            (TouchPhase::Move | TouchPhase::Up, Some(contact)) => {
                contact.now = contact.now.max(at);
                let mut found = Found::new(eight_way);
                if on_screen {
                    let mm = (at_mm - contact.landed_mm) * Vec2::new(1.0, -1.0);
                    contact.finger.moved(Sample { at: contact.now_ms(), mm }, &mut found);
                }
                if phase == TouchPhase::Up {
                    contact.finger.lifted(contact.now_ms(), &mut found);
                }
                contact.date(found, &mut gestures);
            }
            _ => {}
        }
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            self.contact = None;
        }
        gestures
    }

    /// When to call [`tick`](Self::tick) if no report comes first, since a still finger sends none.
    pub fn deadline(&self) -> Option<Duration> {
        self.contact.as_ref()?.deadline()
    }

    /// Returns the gestures that stillness has completed by `now`. Afterwards the deadline is
    /// later than `now`, or there is none.
    pub fn tick(&mut self, now: Duration, eight_way: bool) -> ArrayVec<Gesture, 4> {
        let mut gestures = ArrayVec::new();
        let Some(contact) = &mut self.contact else { return gestures };
        while let Some(due) = contact.finger.deadline()
            && let Some(at) = contact.time(due).filter(|&at| at <= now)
        {
            contact.now = contact.now.max(at);
            let mut found = Found::new(eight_way);
            contact.finger.waited(due, &mut found);
            contact.date(found, &mut gestures);
        }
        gestures
    }

    /// The stick: x grows rightward and y upward. Each is from -1 to 1.
    pub fn stick(&self) -> Vec2 {
        self.pull().map_or(Vec2::ZERO, |(_, pull_mm)| deflection(pull_mm))
    }

    /// The finger that is followed, and how far it is from the stick's centre in millimetres, with y
    /// growing upward.
    pub fn pull(&self) -> Option<(u64, Vec2)> {
        self.contact.as_ref().map(|contact| (contact.id, contact.finger.pull_mm()))
    }
}

impl Contact {
    fn now_ms(&self) -> Ms {
        (self.now - self.landed).as_secs_f64() * 1e3
    }

    fn time(&self, since_landing: Ms) -> Option<Duration> {
        self.landed.checked_add(Duration::try_from_secs_f64(since_landing.max(0.0) / 1e3).ok()?)
    }

    fn deadline(&self) -> Option<Duration> {
        self.time(self.finger.deadline()?)
    }

    fn date(&self, found: Found, gestures: &mut ArrayVec<Gesture, 4>) {
        let dated = found.gestures.into_iter().map(|(kind, began)| Gesture {
            kind,
            began: self.time(began).map_or(self.now, |began| began.min(self.now)),
            recognised: self.now,
        });
        gestures.extend(dated.take(gestures.remaining_capacity()));
    }
}
