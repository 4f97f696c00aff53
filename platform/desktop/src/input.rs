//! Turns winit's events into the game's input.

use arrayvec::ArrayVec;
use glam::Vec2;
use sockeye_app::{Input, Pointer, PointerPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};

use crate::keys;

/// A touchpad scrolls by distance: this many logical pixels count as a notch.
const NOTCH: f64 = 40.0;

/// A key can type several characters, after a dead key.
type Inputs = ArrayVec<Input, 8>;

/// The parts of winit's key event that matter, since only winit can make the whole.
struct Keystroke<'a> {
    place: PhysicalKey,
    meaning: Key<&'a str>,
    text: &'a str,
    down: bool,
    repeat: bool,
}

impl Keystroke<'_> {
    fn inputs(self) -> Inputs {
        let Self { place, meaning, text, down, repeat } = self;
        // By its meaning, since Caps Lock is often made into Escape.
        if meaning == Key::Named(NamedKey::Escape) {
            return (down && !repeat).then_some(Input::Back).into_iter().collect();
        }
        let mut inputs = Inputs::new();
        if let (PhysicalKey::Code(code), false) = (place, repeat) {
            inputs.extend(keys::key(code).map(|key| Input::Key { key, down }));
        }
        if down && meaning == Key::Named(NamedKey::Backspace) {
            inputs.push(Input::Erase);
        } else if down {
            let typed = text.chars().filter(|typed| !typed.is_control());
            inputs.extend(typed.take(inputs.remaining_capacity()).map(Input::Text));
        }
        inputs
    }
}

#[derive(Debug, Default)]
pub struct Translator {
    cursor: PhysicalPosition<f64>,
    dragging: bool,
    focused: bool,
}

impl Translator {
    pub fn read(&mut self, event: &WindowEvent, scale_factor: f64) -> Inputs {
        match event {
            // Synthetic releases come as focus is lost, and would make a held jump go off.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => Keystroke {
                place: event.physical_key,
                meaning: event.logical_key.as_ref(),
                text: event.text.as_deref().unwrap_or(""),
                down: event.state.is_pressed(),
                repeat: event.repeat,
            }
            .inputs(),
            event => self.read_other(event, scale_factor).into_iter().collect(),
        }
    }

    fn read_other(&mut self, event: &WindowEvent, scale_factor: f64) -> Option<Input> {
        let pointer = |by, phase, at: PhysicalPosition<f64>| {
            Some(Input::Pointer { by, phase, at_px: Vec2::new(at.x as f32, at.y as f32) })
        };
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = position;
                let phase = if self.dragging { PointerPhase::Move } else { PointerPhase::Hover };
                pointer(Pointer::Mouse, phase, position)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let phase = match std::mem::replace(&mut self.dragging, state.is_pressed()) {
                    _ if state.is_pressed() => PointerPhase::Down,
                    true => PointerPhase::Up,
                    false => return None,
                };
                pointer(Pointer::Mouse, phase, self.cursor)
            }
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(by) => (by.y / scale_factor / NOTCH) as f32,
            })),
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => PointerPhase::Down,
                    TouchPhase::Moved => PointerPhase::Move,
                    TouchPhase::Ended => PointerPhase::Up,
                    TouchPhase::Cancelled => PointerPhase::Cancel,
                };
                // X11, Wayland and Windows all number fingers in 32 bits.
                pointer(Pointer::Finger(touch.id as u32), phase, touch.location)
            }
            // A window can be told that it has lost a focus that it never had.
            WindowEvent::Focused(focused) if focused != self.focused => {
                self.focused = focused;
                self.dragging &= focused;
                Some(if focused { Input::FocusGained } else { Input::FocusLost })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use sockeye_app::Key as Place;
    use winit::event::{DeviceId, ElementState, Touch};
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn a_key_goes_by_its_place_and_types_by_the_layout() {
        let stroke = |code, meaning, text, down, repeat| {
            let place = PhysicalKey::Code(code);
            Keystroke { place, meaning, text, down, repeat }.inputs().to_vec()
        };
        let azerty = |down, repeat| stroke(KeyCode::KeyW, Key::Character("z"), "z", down, repeat);
        let w = |down| Input::Key { key: Place::W, down };
        assert_eq!(azerty(true, false), [w(true), Input::Text('z')]);
        assert_eq!(azerty(true, true), [Input::Text('z')]);
        assert_eq!(azerty(false, false), [w(false)]);

        let [escape, backspace] = [NamedKey::Escape, NamedKey::Backspace].map(Key::Named);
        assert_eq!(stroke(KeyCode::Backspace, backspace, "\x08", true, true), [Input::Erase]);
        assert_eq!(stroke(KeyCode::CapsLock, escape.clone(), "\x1b", true, false), [Input::Back]);
        assert_eq!(stroke(KeyCode::Escape, escape, "\x1b", true, true), []);
    }

    #[test]
    fn the_mouse_hovers_drags_and_is_let_go_with_the_focus() {
        use PointerPhase::*;
        let (device_id, position) = (DeviceId::dummy(), PhysicalPosition::new(3.0, 4.0));
        let moved = || WindowEvent::CursorMoved { device_id, position };
        let click = |state| WindowEvent::MouseInput { device_id, state, button: MouseButton::Left };
        let [press, release] = [ElementState::Pressed, ElementState::Released];
        let [lost, gained] = [false, true].map(|focused| move || WindowEvent::Focused(focused));
        let mut translator = Translator::default();
        let mut read = |events: &[WindowEvent]| -> Vec<_> {
            events.iter().flat_map(|event| translator.read(event, 1.0)).collect()
        };
        let mouse = |phase| Input::Pointer { by: Pointer::Mouse, phase, at_px: Vec2::new(3., 4.) };
        let drag = [moved(), click(press), moved(), click(release)];
        assert_eq!(read(&drag), [Hover, Down, Move, Up].map(mouse));
        assert_eq!(read(&[lost(), gained()]), [Input::FocusGained]);
        let broken = [click(press), lost(), moved(), click(release)];
        assert_eq!(read(&broken), [mouse(Down), Input::FocusLost, mouse(Hover)]);
    }

    #[test]
    fn a_cancelled_touch_is_not_a_lift_and_a_touchpad_scrolls_in_notches() {
        let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(0.0, 160.0));
        let phase = TouchPhase::Cancelled;
        let touch = WindowEvent::Touch(Touch { device_id, phase, location, force: None, id: 7 });
        let delta = MouseScrollDelta::PixelDelta(location);
        let scroll = WindowEvent::MouseWheel { device_id, delta, phase: TouchPhase::Moved };
        let read = [touch, scroll].map(|event| Translator::default().read(&event, 2.0)[0]);
        let (by, at_px) = (Pointer::Finger(7), Vec2::new(0.0, 160.0));
        let cancel = Input::Pointer { by, phase: PointerPhase::Cancel, at_px };
        assert_eq!(read, [cancel, Input::Wheel(2.0)]);
    }
}
