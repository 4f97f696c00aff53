use serde::{Deserialize, Serialize};

macro_rules! keys {
    ($($key:ident $name:literal)*) => {
        /// A key, by its place on the keyboard, so that W A S D is the same cluster on any layout. It
        /// is named for what a US keyboard has there. Escape, F10 and F11 have fixed jobs, and are
        /// not among them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[expect(missing_docs, reason = "each is its own name")]
        pub enum Key {
            $(#[serde(rename = $name)] $key),*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// What a US keyboard calls it, and what `settings.toml` holds.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name),*
                }
            }
        }
    };
}

keys! {
    A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M" N "N" O "O" P "P"
    Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z" Digit0 "0" Digit1 "1" Digit2 "2"
    Digit3 "3" Digit4 "4" Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9" Numpad0 "Num 0"
    Numpad1 "Num 1" Numpad2 "Num 2" Numpad3 "Num 3" Numpad4 "Num 4" Numpad5 "Num 5" Numpad6 "Num 6"
    Numpad7 "Num 7" Numpad8 "Num 8" Numpad9 "Num 9" NumpadAdd "Num +" NumpadSubtract "Num -"
    NumpadMultiply "Num *" NumpadDivide "Num /" NumpadDecimal "Num ." NumpadEnter "Num Enter"
    ArrowLeft "Left" ArrowRight "Right" ArrowUp "Up" ArrowDown "Down" Space "Space" Enter "Enter"
    Tab "Tab" Backspace "Backspace" Insert "Insert" Delete "Delete" Home "Home" End "End"
    Pause "Pause" PageUp "Page Up" PageDown "Page Down" CapsLock "Caps Lock" ShiftLeft "Shift"
    ShiftRight "Right Shift" ControlLeft "Ctrl" ControlRight "Right Ctrl" AltLeft "Alt"
    AltRight "Right Alt" Backquote "`" Minus "-" Equal "=" BracketLeft "[" BracketRight "]"
    Backslash "\\" Semicolon ";" Quote "'" Comma "," Period "." Slash "/" IntlBackslash "<" F1 "F1"
    F2 "F2" F3 "F3" F4 "F4" F5 "F5" F6 "F6" F7 "F7" F8 "F8" F9 "F9" F12 "F12"
}

impl Key {
    /// Whether it is a letter, a digit or a sign of the main block, which layouts move about.
    pub fn is_character(self) -> bool {
        self.name().len() == 1
    }
}

// A derived error would list a hundred keys.
impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let found = Self::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(&name));
        found.copied().ok_or_else(|| {
            serde::de::Error::custom(format!("`{name}` is no key: use one like Q, Space or Num 4"))
        })
    }
}
