//! Which control a finger, a key or a pad means.

use arrayvec::ArrayVec;
use glam::Vec2;
use sockeye_app::{Pointer, PointerPhase};

use crate::ui::Rect;

const MOST_CONTROLS: usize = 96;

/// What is done to a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Use {
    Press,
    /// One step down, for -1, or up.
    Nudge(i32),
    /// To this share of the way along.
    Slide(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Button,
    /// The keys pass it by, since they have one of their own for it.
    PointerOnly,
    /// It sounds as a finger comes down, since the time is what counts.
    Drum,
    /// Both of those, and it keeps no hold of the finger, so that another can press the next.
    Trigger,
    /// Left and right change it.
    Choice,
    /// So do they this, and a finger slides it along this track.
    Slider(Rect),
}

impl Kind {
    fn takes_focus(self) -> bool {
        !matches!(self, Self::PointerOnly | Self::Trigger)
    }
}

/// A control as it was last painted, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) rect: Rect,
    pub(super) kind: Kind,
}

/// Where the player is on a screen. It is kept while another screen covers that one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    /// The control, counted in the order that they are painted.
    pub(super) control: Option<usize>,
    /// The page of a sheet that has several.
    pub(super) leaf: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Focus {
    pub(crate) place: Place,
    pub(super) targets: ArrayVec<Target, MOST_CONTROLS>,
    /// Whether the keys have just gone on from the last control, which turns a sheet's page.
    pub(super) has_run_off: bool,
    /// The pointer that came down on a control, and that control.
    pub(super) held: Option<(Pointer, usize)>,
}

impl Focus {
    /// Moves to `place` on another screen, and returns where it was.
    pub(crate) fn leave_for(&mut self, place: Place) -> Place {
        std::mem::replace(self, Self { place, ..Self::default() }).place
    }

    /// Whether a control has hold of this pointer.
    pub(crate) fn holds(&self, pointer: Pointer) -> bool {
        self.held.is_some_and(|(id, _)| id == pointer)
    }

    /// Lets go of any pointer, with no press.
    pub(crate) fn let_go(&mut self) {
        self.held = None;
    }

    /// Follows a mouse with no button down.
    pub(crate) fn hover(&mut self, at_px: Vec2) {
        let under = self.under(at_px).filter(|&at| self.targets[at].kind.takes_focus());
        self.place.control = under.or(self.place.control);
    }

    /// A button is pressed by letting go on it, so that a finger can slide off to think again.
    pub(crate) fn point(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        at_px: Vec2,
    ) -> Option<(usize, Use)> {
        let trigger = self.under(at_px).filter(|&at| self.targets[at].kind == Kind::Trigger);
        if let Some(trigger) = trigger.filter(|_| phase == PointerPhase::Down) {
            return Some((trigger, Use::Press));
        }
        if phase == PointerPhase::Down && self.held.is_none_or(|(id, _)| id == pointer) {
            self.held = self.under(at_px).map(|control| (pointer, control));
            self.hover(at_px);
        }
        let (_, control) = self.held.filter(|_| self.holds(pointer))?;
        self.held.take_if(|_| matches!(phase, PointerPhase::Up | PointerPhase::Cancel));
        let target = self.targets.get(control)?;
        match (target.kind, phase) {
            (_, PointerPhase::Cancel) => None,
            (Kind::Slider(track), _) => {
                let share = (at_px.x - track.top_left().x) / track.size.x.max(1.0);
                share.is_finite().then_some((control, Use::Slide(share.clamp(0.0, 1.0))))
            }
            (Kind::Drum, _) => (phase == PointerPhase::Down).then_some((control, Use::Press)),
            (_, PointerPhase::Up) => target.rect.holds(at_px).then_some((control, Use::Press)),
            _ => None,
        }
    }

    pub(crate) fn confirm(&self) -> Option<(usize, Use)> {
        self.place.control.map(|control| (control, Use::Press))
    }

    /// An arrow: moves to the nearest control that way, or else to the next in order.
    pub(crate) fn step(&mut self, toward: Vec2) -> Option<(usize, Use)> {
        let at = self.place.control?;
        let from = *self.targets.get(at)?;
        if toward.x != 0.0 && matches!(from.kind, Kind::Choice | Kind::Slider(_)) {
            return Some((at, Use::Nudge(toward.x as i32)));
        }
        let count = self.targets.len();
        let stride = if toward.element_sum() > 0.0 { 1 } else { count - 1 };
        let mut others = (1..count)
            .map(|steps| (at + steps * stride) % count)
            .filter(|&other| self.targets[other].kind.takes_focus());
        let distance = |other: usize| {
            let to = self.targets[other].rect;
            let (apart, aside) = (to.centre - from.rect.centre, toward.perp().abs());
            let is_in_line = apart.abs().dot(aside) < (to.size + from.rect.size).dot(aside) / 2.0;
            (is_in_line && apart.dot(toward) > 1.0).then_some((apart.dot(toward) as u32, other))
        };
        let nearest = others.clone().filter_map(distance).min().map(|(_, other)| other);
        self.has_run_off = at + 1 == count && toward.y > 0.0;
        self.place.control = nearest.or(others.next()).or(Some(at));
        None
    }

    fn under(&self, at_px: Vec2) -> Option<usize> {
        self.targets.iter().rposition(|target| target.rect.holds(at_px))
    }
}
