//! winit describes an X11 window by its Xlib handles, but SwiftShader draws only through XCB, which
//! every other driver has too.

use std::num::NonZeroU32;
use std::ptr::NonNull;

use winit::raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle,
    RawWindowHandle, WindowHandle, XcbDisplayHandle, XcbWindowHandle,
};
use winit::window::Window;
use x11_dl::xlib_xcb::Xlib_xcb;

/// A window that gives XCB handles in place of Xlib's, and any others as they are.
pub struct ThroughXcb(pub std::sync::Arc<Window>);

impl HasDisplayHandle for ThroughXcb {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        let handle = self.0.display_handle()?;
        let RawDisplayHandle::Xlib(xlib) = handle.as_raw() else { return Ok(handle) };
        let display = xlib.display.ok_or(HandleError::NotSupported)?;
        let library = Xlib_xcb::open().map_err(|_| HandleError::NotSupported)?;
        // SAFETY: The window keeps its display open, and the connection belongs to the display.
        unsafe {
            let connection = NonNull::new((library.XGetXCBConnection)(display.as_ptr().cast()));
            Ok(DisplayHandle::borrow_raw(XcbDisplayHandle::new(connection, xlib.screen).into()))
        }
    }
}

impl HasWindowHandle for ThroughXcb {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let handle = self.0.window_handle()?;
        let RawWindowHandle::Xlib(xlib) = handle.as_raw() else { return Ok(handle) };
        let id = NonZeroU32::new(xlib.window as u32).ok_or(HandleError::Unavailable)?;
        // SAFETY: Both libraries name a window by the server's id, and `self` keeps it alive.
        Ok(unsafe { WindowHandle::borrow_raw(XcbWindowHandle::new(id).into()) })
    }
}
