//! Which control a finger, a key or a pad means.

use arrayvec::ArrayVec;
use glam::Vec2;
use sockeye_app::{Pointer, PointerPhase};

use crate::Rect;

const MOST_CONTROLS: usize = 96;

/// What is done to a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// It is pressed.
    Press,
    /// One step down, for -1, or up.
    Nudge(i32),
    /// To this share of the way along.
    Slide(f32),
}

/// Something done to one control, which a screen is then run with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interaction {
    /// Counted in the order that they are painted.
    pub(crate) control: usize,
    /// What was done.
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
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
pub(crate) struct Target {
    pub(crate) rect: Rect,
    pub(crate) kind: Kind,
}

/// Where the player is on a screen. It is kept while another screen covers that one.
#[derive(Clone, Copy, Debug, Default)]
pub struct FocusPlace {
    /// The control, counted in the order that they are painted.
    pub(crate) control: Option<usize>,
    /// The page of a sheet that has several.
    pub(crate) page_index: usize,
}

/// Works out which control of the screen, as it was last painted, an input means.
#[derive(Debug, Default)]
pub struct Focus {
    pub(crate) place: FocusPlace,
    pub(crate) targets: ArrayVec<Target, MOST_CONTROLS>,
    /// Whether the keys have just gone on from the last control, which turns a sheet's page.
    pub(crate) has_run_off: bool,
    /// The pointer that came down on a control, and that control.
    pub(crate) held: Option<(Pointer, usize)>,
}

impl Focus {
    /// Moves to `place` on another screen, and returns where it was.
    pub fn leave_for(&mut self, place: FocusPlace) -> FocusPlace {
        std::mem::replace(self, Self { place, ..Self::default() }).place
    }

    /// Whether a control has hold of this pointer.
    pub fn holds(&self, pointer: Pointer) -> bool {
        self.held.is_some_and(|(id, _)| id == pointer)
    }

    /// Lets go of any pointer, with no press.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Follows a mouse with no button down.
    pub fn hover(&mut self, at_px: Vec2) {
        let under = self.under(at_px).filter(|&at| self.targets[at].kind.takes_focus());
        self.place.control = under.or(self.place.control);
    }

    /// A button is pressed by letting go on it, so that a finger can slide off to think again.
    pub fn point(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        at_px: Vec2,
    ) -> Option<Interaction> {
        let trigger = self.under(at_px).filter(|&at| self.targets[at].kind == Kind::Trigger);
        if let Some(trigger) = trigger.filter(|_| phase == PointerPhase::Down) {
            return Some(Interaction { control: trigger, act: Act::Press });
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
                share
                    .is_finite()
                    .then_some(Interaction { control, act: Act::Slide(share.clamp(0.0, 1.0)) })
            }
            (Kind::Drum, _) => {
                (phase == PointerPhase::Down).then_some(Interaction { control, act: Act::Press })
            }
            (_, PointerPhase::Up) => {
                target.rect.holds(at_px).then_some(Interaction { control, act: Act::Press })
            }
            _ => None,
        }
    }

    /// Presses the control that is in focus.
    pub fn confirm(&self) -> Option<Interaction> {
        self.place.control.map(|control| Interaction { control, act: Act::Press })
    }

    /// An arrow: moves to the nearest control that way, or else to the next in order.
    pub fn step(&mut self, toward: Vec2) -> Option<Interaction> {
        let at = self.place.control?;
        let from = *self.targets.get(at)?;
        if toward.x != 0.0 && matches!(from.kind, Kind::Choice | Kind::Slider(_)) {
            return Some(Interaction { control: at, act: Act::Nudge(toward.x as i32) });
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
