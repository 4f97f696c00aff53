//! Windows.

use std::sync::Arc;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Dwm::{DWMWA_CLOAKED, DwmGetWindowAttribute};
use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
};
use winit::raw_window_handle::Win32WindowHandle;
use winit::window::Window;

use super::System;
use crate::keys::{self, Characters};

/// Or asking about a dead key would put its accent on what is typed next.
const LEAVE_KEYBOARD_STATE: u32 = 1 << 2;

pub struct Windows {
    window: Arc<Window>,
    handle: HWND,
    is_awake: bool,
    layout: Option<HKL>,
}

impl Windows {
    pub fn new(window: Arc<Window>, handle: Win32WindowHandle) -> Self {
        Self { window, handle: handle.hwnd.get() as HWND, is_awake: false, layout: None }
    }

    /// A window on another virtual desktop is cloaked, and in every other way seems to be shown.
    fn is_cloaked(&self) -> bool {
        let (mut reasons, bytes) = (0_u32, size_of::<u32>() as u32);
        // SAFETY: The window is alive, and this attribute is as large as the room that it is given.
        let result = unsafe {
            DwmGetWindowAttribute(
                self.handle,
                DWMWA_CLOAKED as u32,
                (&raw mut reasons).cast(),
                bytes,
            )
        };
        result >= 0 && reasons != 0
    }
}

impl System for Windows {
    fn is_hidden(&mut self, _: u64) -> bool {
        self.window.is_minimized() == Some(true) || self.is_cloaked()
    }

    /// The request is this thread's, and ends with it.
    fn keep_awake(&mut self, awake: bool) {
        if std::mem::replace(&mut self.is_awake, awake) != awake {
            let needs = if awake { ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED } else { 0 };
            // SAFETY: It takes no pointer.
            unsafe { SetThreadExecutionState(ES_CONTINUOUS | needs) };
        }
    }

    /// Only when the layout changes, since a dead key that is waiting would alter the answers.
    fn characters(&mut self) -> Option<Characters> {
        // SAFETY: It takes no pointer, and 0 is this thread, which is the window's.
        let layout = unsafe { GetKeyboardLayout(0) };
        let is_new = self.layout.replace(layout) != Some(layout);
        is_new.then(|| keys::characters(|scancode| character(layout, scancode)))
    }
}

fn character(layout: HKL, scancode: u32) -> Option<char> {
    let (nothing_held, mut text) = ([0; 256], [0; 8]);
    // SAFETY: The state has a byte for each of the 256 keys, and the length is the text's.
    let length = unsafe {
        let key = MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK, layout);
        let (held, room) = (nothing_held.as_ptr(), text.len() as i32);
        ToUnicodeEx(key, scancode, held, text.as_mut_ptr(), room, LEAVE_KEYBOARD_STATE, layout)
    };
    // A dead key gives its accent, and a length below nought.
    char::from_u32(text[0].into()).filter(|_| length != 0)
}
