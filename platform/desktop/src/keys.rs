//! winit's keys as the game's.

use sockeye_app::Key;
use winit::keyboard::KeyCode;

/// What each key that is a character types, with no modifier held.
pub type Characters = Vec<(Key, Option<char>)>;

macro_rules! keys {
    ($($code:ident $letter:ident)*; $($same:ident)*) => {
        // This fails to compile if the game has a key that is not listed.
        const _: fn(Key) = |($(Key::$letter)|* | $(Key::$same)|*)| ();
        const PLACES: &[(KeyCode, Key)] =
            &[$((KeyCode::$code, Key::$letter),)* $((KeyCode::$same, Key::$same),)*];
    };
}

keys! {
    KeyA A KeyB B KeyC C KeyD D KeyE E KeyF F KeyG G KeyH H KeyI I KeyJ J KeyK K KeyL L KeyM M
    KeyN N KeyO O KeyP P KeyQ Q KeyR R KeyS S KeyT T KeyU U KeyV V KeyW W KeyX X KeyY Y KeyZ Z;
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Numpad0 Numpad1
    Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract
    NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter ArrowLeft ArrowRight ArrowUp ArrowDown
    Space Enter Tab Backspace Insert Delete Home End Pause PageUp PageDown CapsLock ShiftLeft
    ShiftRight ControlLeft ControlRight AltLeft AltRight Backquote Minus Equal BracketLeft
    BracketRight Backslash Semicolon Quote Comma Period Slash IntlBackslash F1 F2 F3 F4 F5 F6 F7
    F8 F9 F12
}

/// Keys go by their place, so W A S D is the same cluster on any layout.
pub fn key(code: KeyCode) -> Option<Key> {
    PLACES.iter().find(|(place, _)| *place == code).map(|&(_, key)| key)
}

/// Asks what each key that is a character `types`, by the system's scancode for it.
#[cfg(any(target_os = "linux", windows))]
pub fn characters(types: impl Fn(u32) -> Option<char>) -> Characters {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    let places = PLACES.iter().filter(|(_, key)| key.is_character());
    places.map(|&(code, key)| (key, code.to_scancode().and_then(&types))).collect()
}
