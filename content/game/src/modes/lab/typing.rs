//! A value that is being typed into its box.

use arrayvec::ArrayString;
use sockeye_saves::PresetValue;

use crate::presets::controls::CONTROLS;

/// A colour's digits, which is enough for any number too.
const MOST_CHARACTERS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Typing {
    pub(super) control: usize,
    pub(super) text: ArrayString<MOST_CHARACTERS>,
}

impl Typing {
    pub(super) fn new(control: usize) -> Self {
        Self { control, text: ArrayString::new() }
    }

    /// Passes over whatever has no place in the value.
    pub(super) fn push(&mut self, character: char) {
        let admitted = match character {
            _ if self.is_colour() => character.is_ascii_hexdigit().then_some(character),
            '0'..='9' => Some(character),
            '.' | ',' if !self.text.contains('.') => Some('.'),
            '-' if self.text.is_empty() => Some('-'),
            _ => None,
        };
        if let Some(character) = admitted.filter(|_| !self.text.is_full()) {
            self.text.push(character.to_ascii_lowercase());
        }
    }

    /// `None` until it is a whole colour, or a number.
    pub(super) fn value(&self) -> Option<PresetValue> {
        if self.is_colour() {
            let rgb = u32::from_str_radix(&self.text, 16).ok();
            rgb.filter(|_| self.text.is_full()).map(PresetValue::Colour)
        } else {
            self.text.parse().ok().map(PresetValue::Number)
        }
    }

    pub(super) fn is_colour(&self) -> bool {
        CONTROLS[self.control].range.is_none()
    }
}
