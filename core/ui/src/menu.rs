//! Keys and pads in the menus.

use std::time::Duration;

use glam::Vec2;
use sockeye_app::{
    Control, HeldControls, Input, Key, KeyboardLayout, PadAxis, PadButton, PadControl, PadEvent,
    Pointer, PointerPhase, TimedInput,
};
use sockeye_time::HostTime;

use crate::Device;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEATS: Duration = Duration::from_millis(90);

/// A move through the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuIntent {
    /// To the control above.
    Up,
    /// To the control below.
    Down,
    /// To the left, or less.
    Left,
    /// To the right, or more.
    Right,
    /// Press the control that has the focus.
    Confirm,
    /// Leave this screen.
    Back,
    /// Pause, or carry on.
    Pause,
}

impl MenuIntent {
    /// The way that it points on the screen, if it is an arrow.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            Self::Confirm | Self::Back | Self::Pause => None,
        }
    }
}

/// Reads keys and pads for the menus, and notes the device in hand. Give it every input, in play too.
#[derive(Debug, Default)]
pub struct MenuReader {
    held: HeldControls,
    device: Device,
    layout: KeyboardLayout,
    pressed: Option<Control>,
    /// An Alt that is down, and has been no part of a shortcut so far.
    lone_alt: Option<Key>,
    /// The direction that is held, by what, and when it next repeats.
    repeating: Option<(MenuIntent, Control, HostTime)>,
}

impl MenuReader {
    /// One that takes `device` to be in hand until another is used.
    pub fn new(device: Device) -> Self {
        Self { device, ..Self::default() }
    }

    /// What `input` comes to. Arrows, Enter, Space and their like on a pad always work, and `bound`
    /// says what any other control does. `in_play`, where they are all the game's own, it is only
    /// ever [`MenuIntent::Pause`]: by its binding, by Back, or by unplugging the pad in hand.
    pub fn read(
        &mut self,
        TimedInput { at, input }: TimedInput,
        bound: impl Fn(Control) -> Option<MenuIntent>,
        in_play: bool,
    ) -> Option<MenuIntent> {
        let unplugged = matches!(input, Input::Pad { pad, event: PadEvent::Disconnected }
            if self.device == Device::Pad && self.held.pad() == Some(pad));
        if let Input::Layout { key, types } = input {
            self.layout.set(key, types);
        }
        let pressed = self.held.take(input);
        self.pressed = self.hold_back_alt(pressed, input);
        self.device = match (pressed, input) {
            (Some(Control::Key(_)), _) => Device::Keys,
            (Some(Control::Pad(_)), _) => Device::Pad,
            (_, Input::Pointer { by: Pointer::Finger(_), .. }) => Device::Touch,
            // A nudge of the desk is not taking up the mouse.
            (_, Input::Pointer { phase: PointerPhase::Down, .. }) => Device::Mouse,
            _ => self.device,
        };
        self.repeating.take_if(|(_, control, _)| in_play || !self.held.holds(*control));

        if in_play {
            let pauses = unplugged
                || input == Input::Back
                || pressed.and_then(bound) == Some(MenuIntent::Pause);
            return pauses.then_some(MenuIntent::Pause);
        }
        if input == Input::Back {
            return Some(MenuIntent::Back);
        }
        let control = pressed?;
        let intent = fixed(control).or_else(|| bound(control))?;
        let repeats = !matches!(intent, MenuIntent::Confirm | MenuIntent::Back | MenuIntent::Pause);
        self.repeating = repeats.then_some((intent, control, HostTime(at.0 + FIRST_REPEAT)));
        Some(intent)
    }

    /// The direction that is held, each time it repeats. Call it once a frame.
    pub fn repeat(&mut self, now: HostTime) -> Option<MenuIntent> {
        let (intent, _, due) = self.repeating.as_mut().filter(|(_, _, due)| *due <= now)?;
        // After a stall it goes on from now, and does not catch up.
        due.0 = (due.0 + NEXT_REPEATS).max(now.0 + NEXT_REPEATS / 2);
        Some(*intent)
    }

    /// What the last input pressed, for a screen that is waiting to bind it. Alt counts as it is
    /// let go, and not if it was half of Alt+Enter or Alt+Tab.
    pub fn pressed(&self) -> Option<Control> {
        self.pressed
    }

    /// Whether `key` is down.
    pub fn holds(&self, key: Key) -> bool {
        self.held.holds(Control::Key(key))
    }

    /// The device that was used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What the keyboard calls its keys.
    pub fn layout(&self) -> &KeyboardLayout {
        &self.layout
    }

    fn hold_back_alt(&mut self, pressed: Option<Control>, input: Input) -> Option<Control> {
        match (pressed, input) {
            (Some(Control::Key(alt @ (Key::AltLeft | Key::AltRight))), _) => {
                self.lone_alt = Some(alt);
                None
            }
            (Some(_), _) | (_, Input::FullScreen(_) | Input::FocusLost) => {
                self.lone_alt = None;
                pressed
            }
            (_, Input::Key { key, down: false }) => {
                self.lone_alt.take_if(|alt| *alt == key).map(Control::Key)
            }
            _ => None,
        }
    }
}

/// These cannot be rebound, so no set of bindings can lock the player out of the menus.
fn fixed(control: Control) -> Option<MenuIntent> {
    use Control::Pad;
    use PadControl::{Button, Minus, Plus};
    Some(match control {
        Control::Key(Key::ArrowUp) | Pad(Button(PadButton::Up) | Plus(PadAxis::LeftY)) => {
            MenuIntent::Up
        }
        Control::Key(Key::ArrowDown) | Pad(Button(PadButton::Down) | Minus(PadAxis::LeftY)) => {
            MenuIntent::Down
        }
        Control::Key(Key::ArrowLeft) | Pad(Button(PadButton::Left) | Minus(PadAxis::LeftX)) => {
            MenuIntent::Left
        }
        Control::Key(Key::ArrowRight) | Pad(Button(PadButton::Right) | Plus(PadAxis::LeftX)) => {
            MenuIntent::Right
        }
        Control::Key(Key::Enter | Key::NumpadEnter | Key::Space)
        | Pad(Button(PadButton::South)) => MenuIntent::Confirm,
        Pad(Button(PadButton::East)) => MenuIntent::Back,
        _ => return None,
    })
}
