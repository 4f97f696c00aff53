//! On Windows, winit gives a window's handle only to the thread that made the window, but surfaces
//! are made on the frame thread.

use winit::platform::windows::WindowExtWindows;
use winit::raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use winit::window::Window;

/// A window that gives its handles to any thread, for making Vulkan surfaces and nothing else.
pub struct ForAnyThread(pub std::sync::Arc<Window>);

impl HasDisplayHandle for ForAnyThread {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.0.display_handle()
    }
}

impl HasWindowHandle for ForAnyThread {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: Vulkan takes the handle on any thread. The driver may send the window messages,
        // which its own thread goes on answering until the frame thread has ended.
        unsafe { self.0.window_handle_any_thread() }
    }
}
