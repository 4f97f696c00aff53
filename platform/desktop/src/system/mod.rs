//! What winit does not say or do, asked of each window system itself. None of it is needed to play,
//! so a system that does not answer is taken to show the window, with a US keyboard.

#[cfg(target_os = "linux")]
mod gnome;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
pub mod xkb;

use std::sync::Arc;

use anyhow::Result;
use sockeye_app::Identity;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use crate::keys::Characters;

/// The window system that a window is in. Each of these is called a few times a second, on the
/// window's own thread.
pub trait System {
    /// Whether the window is minimised or on another workspace, given how many frames it has had.
    fn is_hidden(&mut self, frames_drawn: u64) -> bool;

    /// Says whether the screen must be kept from dimming and locking.
    fn keep_awake(&mut self, _awake: bool) {}

    /// The keyboard's layout, if it is known and may have changed.
    fn characters(&mut self) -> Option<Characters> {
        None
    }
}

/// All that winit knows by itself.
impl System for Arc<Window> {
    fn is_hidden(&mut self, _: u64) -> bool {
        self.is_minimized() == Some(true)
    }
}

/// The one that `window` is in.
pub fn of(window: &Arc<Window>, identity: Identity) -> Box<dyn System> {
    native(window, identity).unwrap_or_else(|error| {
        log::info!("the window system cannot be asked about the window: {error}");
        Box::new(window.clone())
    })
}

#[cfg_attr(
    not(target_os = "linux"),
    expect(unused_variables, reason = "only Wayland names the app")
)]
fn native(window: &Arc<Window>, identity: Identity) -> Result<Box<dyn System>> {
    use winit::raw_window_handle::RawWindowHandle as Handle;
    Ok(match window.window_handle()?.as_raw() {
        #[cfg(target_os = "linux")]
        Handle::Xlib(_) => Box::new(x11::X11::new(window.clone())?),
        #[cfg(target_os = "linux")]
        Handle::Wayland(_) => Box::new(wayland::Wayland::new(window.clone(), identity.id)?),
        #[cfg(windows)]
        Handle::Win32(handle) => Box::new(windows::Windows::new(window.clone(), handle)),
        _ => Box::new(window.clone()),
    })
}

/// The size of each screen.
pub fn screens(event_loop: &ActiveEventLoop) -> Vec<LogicalSize<f64>> {
    let sizes = match event_loop.display_handle().map(|display| display.as_raw()) {
        #[cfg(target_os = "linux")]
        Ok(winit::raw_window_handle::RawDisplayHandle::Wayland(_)) => wayland::screens().ok(),
        _ => None,
    };
    let mut sizes: Vec<LogicalSize<f64>> = sizes.unwrap_or_else(|| {
        let screens = event_loop.available_monitors();
        screens.map(|screen| screen.size().to_logical(screen.scale_factor())).collect()
    });
    // One that is switched off has no size.
    sizes.retain(|size| size.width > 1.0 && size.height > 1.0);
    sizes
}
