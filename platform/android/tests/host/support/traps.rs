//! Starts that go wrong.

use ndk_sys::{AINPUT_SOURCE_KEYBOARD, AKEYCODE_BACK};
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use sockeye_android::Event;
use sockeye_android::input::Raw;

use super::events::key;
use super::rig::Rig;

/// A driver's manifest that is not there.
pub const NO_DRIVER: &str = "/no/such/driver.json";

/// A window that does its worst as soon as the renderer starts on it.
pub struct TrapWindow(pub fn() -> !);

impl HasDisplayHandle for TrapWindow {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.0()
    }
}

impl HasWindowHandle for TrapWindow {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0()
    }
}

/// Waits for a message, and dismisses it.
pub fn read_the_message(mut rig: Rig) -> String {
    rig.until(|rig| rig.phone.state().message.is_some());
    rig.host.notice(Event::Pause);
    rig.host.tend();
    assert!(!rig.host.is_over() && !rig.phone.state().has_audio_focus);
    let back = Raw::Key(key(AINPUT_SOURCE_KEYBOARD, AKEYCODE_BACK, true, 0));
    assert!(!rig.host.take(back), "Back is the system's again");
    let message = rig.phone.state().message.take().unwrap();
    rig.host.tend();
    assert!(rig.host.is_over());
    message
}
