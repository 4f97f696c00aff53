//! Android's key codes as the game's keys and buttons.

use sockeye_app::{Key, PadButton};

macro_rules! table {
    ($code:ident, $kind:ident: $($name:ident $meaning:ident,)*) => {
        match $code {
            $(ndk_sys::$name => Some($kind::$meaning),)*
            _ => None,
        }
    };
}

/// Android names a key by its layout, and not by its place.
pub(super) fn key(code: u32) -> Option<Key> {
    table! { code, Key:
        AKEYCODE_A A, AKEYCODE_B B, AKEYCODE_C C, AKEYCODE_D D, AKEYCODE_E E, AKEYCODE_F F,
        AKEYCODE_G G, AKEYCODE_H H, AKEYCODE_I I, AKEYCODE_J J, AKEYCODE_K K, AKEYCODE_L L,
        AKEYCODE_M M, AKEYCODE_N N, AKEYCODE_O O, AKEYCODE_P P, AKEYCODE_Q Q, AKEYCODE_R R,
        AKEYCODE_S S, AKEYCODE_T T, AKEYCODE_U U, AKEYCODE_V V, AKEYCODE_W W, AKEYCODE_X X,
        AKEYCODE_Y Y, AKEYCODE_Z Z, AKEYCODE_0 Digit0, AKEYCODE_1 Digit1, AKEYCODE_2 Digit2,
        AKEYCODE_3 Digit3, AKEYCODE_4 Digit4, AKEYCODE_5 Digit5, AKEYCODE_6 Digit6,
        AKEYCODE_7 Digit7, AKEYCODE_8 Digit8, AKEYCODE_9 Digit9, AKEYCODE_NUMPAD_0 Numpad0,
        AKEYCODE_NUMPAD_1 Numpad1, AKEYCODE_NUMPAD_2 Numpad2, AKEYCODE_NUMPAD_3 Numpad3,
        AKEYCODE_NUMPAD_4 Numpad4, AKEYCODE_NUMPAD_5 Numpad5, AKEYCODE_NUMPAD_6 Numpad6,
        AKEYCODE_NUMPAD_7 Numpad7, AKEYCODE_NUMPAD_8 Numpad8, AKEYCODE_NUMPAD_9 Numpad9,
        AKEYCODE_F1 F1, AKEYCODE_F2 F2, AKEYCODE_F3 F3, AKEYCODE_F4 F4, AKEYCODE_F5 F5,
        AKEYCODE_F6 F6, AKEYCODE_F7 F7, AKEYCODE_F8 F8, AKEYCODE_F9 F9, AKEYCODE_F12 F12,
        AKEYCODE_NUMPAD_ADD NumpadAdd, AKEYCODE_NUMPAD_SUBTRACT NumpadSubtract,
        AKEYCODE_NUMPAD_MULTIPLY NumpadMultiply, AKEYCODE_NUMPAD_DIVIDE NumpadDivide,
        AKEYCODE_NUMPAD_DOT NumpadDecimal, AKEYCODE_NUMPAD_ENTER NumpadEnter,
        AKEYCODE_DPAD_LEFT ArrowLeft, AKEYCODE_DPAD_RIGHT ArrowRight, AKEYCODE_DPAD_UP ArrowUp,
        AKEYCODE_DPAD_DOWN ArrowDown, AKEYCODE_DPAD_CENTER Enter, AKEYCODE_SPACE Space,
        AKEYCODE_ENTER Enter, AKEYCODE_TAB Tab, AKEYCODE_DEL Backspace, AKEYCODE_INSERT Insert,
        AKEYCODE_FORWARD_DEL Delete, AKEYCODE_MOVE_HOME Home, AKEYCODE_MOVE_END End,
        AKEYCODE_BREAK Pause, AKEYCODE_PAGE_UP PageUp, AKEYCODE_PAGE_DOWN PageDown,
        AKEYCODE_CAPS_LOCK CapsLock, AKEYCODE_SHIFT_LEFT ShiftLeft,
        AKEYCODE_SHIFT_RIGHT ShiftRight, AKEYCODE_CTRL_LEFT ControlLeft,
        AKEYCODE_CTRL_RIGHT ControlRight, AKEYCODE_ALT_LEFT AltLeft, AKEYCODE_ALT_RIGHT AltRight,
        AKEYCODE_GRAVE Backquote, AKEYCODE_MINUS Minus, AKEYCODE_EQUALS Equal,
        AKEYCODE_LEFT_BRACKET BracketLeft, AKEYCODE_RIGHT_BRACKET BracketRight,
        AKEYCODE_BACKSLASH Backslash, AKEYCODE_SEMICOLON Semicolon, AKEYCODE_APOSTROPHE Quote,
        AKEYCODE_COMMA Comma, AKEYCODE_PERIOD Period, AKEYCODE_SLASH Slash,
    }
}

pub(super) fn button(code: u32) -> Option<PadButton> {
    table! { code, PadButton:
        AKEYCODE_BUTTON_A South, AKEYCODE_BUTTON_B East, AKEYCODE_BUTTON_X West,
        AKEYCODE_BUTTON_Y North, AKEYCODE_BUTTON_L1 LeftBumper, AKEYCODE_BUTTON_R1 RightBumper,
        AKEYCODE_BUTTON_L2 LeftTrigger, AKEYCODE_BUTTON_R2 RightTrigger,
        AKEYCODE_BUTTON_SELECT Select, AKEYCODE_BUTTON_START Start,
        AKEYCODE_BUTTON_THUMBL LeftStick, AKEYCODE_BUTTON_THUMBR RightStick,
    }
}

/// A keyboard's arrows have these codes too.
pub(super) fn direction(code: u32) -> Option<PadButton> {
    table! { code, PadButton:
        AKEYCODE_DPAD_LEFT Left, AKEYCODE_DPAD_RIGHT Right, AKEYCODE_DPAD_UP Up,
        AKEYCODE_DPAD_DOWN Down,
    }
}
