//! Which keys and pad controls are held.

use crate::{Input, Key, PadControl, PadEvent, PadId};

/// A stick counts as pressed from this far over, until it is back within [`LET_GO`], so that one
/// held on the edge does not chatter.
const PRESSED: f32 = 0.6;
const LET_GO: f32 = 0.4;

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// A key.
    Key(Key),
    /// A pad's button, or one way of a stick.
    Pad(PadControl),
}

impl PadEvent {
    /// Whether it takes a hand on the pad, which a stick that drifts does not.
    pub fn is_press(self) -> bool {
        match self {
            Self::Button { down, .. } => down,
            Self::Axis { value, .. } => value.abs() >= PRESSED,
            Self::Connected | Self::Disconnected => false,
        }
    }
}

/// The keyboard, and the pad that was pressed last. Other pads can lie about and drift.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeldControls {
    keys: u128,
    pad: Option<PadId>,
    pad_controls: u32,
    axes: [f32; 4],
}

impl HeldControls {
    /// Takes `input`, and returns what it newly presses.
    pub fn take(&mut self, input: Input) -> Option<Control> {
        match input {
            Input::Key { key, down } => {
                let (bit, was_down) = (1 << key as u32, self.holds(Control::Key(key)));
                self.keys = if down { self.keys | bit } else { self.keys & !bit };
                (down && !was_down).then_some(Control::Key(key))
            }
            Input::Pad { pad, event } => self.take_from_pad(pad, event).map(Control::Pad),
            Input::FocusLost => {
                *self = Self { pad: self.pad, ..Self::default() };
                None
            }
            _ => None,
        }
    }

    /// The pad in hand.
    pub fn pad(&self) -> Option<PadId> {
        self.pad
    }

    /// Whether `control` is down.
    pub fn holds(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys & (1 << key as u32) != 0,
            Control::Pad(control) => self.pad_controls & bit(control) != 0,
        }
    }

    /// How far `control` is pushed, from 0 to 1.
    pub fn level(&self, control: Control) -> f32 {
        match control {
            Control::Pad(PadControl::Plus(axis)) => self.axes[axis as usize].max(0.0),
            Control::Pad(PadControl::Minus(axis)) => (-self.axes[axis as usize]).max(0.0),
            _ => f32::from(u8::from(self.holds(control))),
        }
    }

    fn take_from_pad(&mut self, pad: PadId, event: PadEvent) -> Option<PadControl> {
        if self.pad != Some(pad) {
            if !event.is_press() && self.pad.is_some() {
                return None;
            }
            *self = Self { keys: self.keys, pad: Some(pad), ..Self::default() };
        }
        match event {
            PadEvent::Connected => None,
            PadEvent::Disconnected => {
                *self = Self { keys: self.keys, ..Self::default() };
                None
            }
            PadEvent::Button { button, down } => self.set(PadControl::Button(button), down),
            PadEvent::Axis { axis, value } => {
                self.axes[axis as usize] =
                    if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
                let [minus, plus] = [PadControl::Minus(axis), PadControl::Plus(axis)].map(|half| {
                    let edge = if self.holds(Control::Pad(half)) { LET_GO } else { PRESSED };
                    self.set(half, self.level(Control::Pad(half)) >= edge)
                });
                minus.or(plus)
            }
        }
    }

    fn set(&mut self, control: PadControl, down: bool) -> Option<PadControl> {
        let before = self.pad_controls;
        self.pad_controls = if down { before | bit(control) } else { before & !bit(control) };
        (self.pad_controls > before).then_some(control)
    }
}

fn bit(control: PadControl) -> u32 {
    1 << match control {
        PadControl::Minus(axis) => axis as u32,
        PadControl::Plus(axis) => 4 + axis as u32,
        PadControl::Button(button) => 8 + button as u32,
    }
}
