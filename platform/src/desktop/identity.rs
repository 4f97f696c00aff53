//! What a desktop knows the window by: its title, its icon and its application id.

use std::io::Cursor;

use winit::window::{Icon, Window, WindowAttributes};

/// A window that the desktop can match with the game's entry in its menu.
pub fn window() -> WindowAttributes {
    let window = Window::default_attributes().with_title("Sockeye").with_window_icon(icon());
    // This sets X11's class too.
    #[cfg(target_os = "linux")]
    let window = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        window,
        "org.sockeye.game",
        "sockeye",
    );
    #[cfg(windows)]
    let window =
        winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(window, icon());
    window
}

fn icon() -> Option<Icon> {
    let file = Cursor::new(include_bytes!("../../icon/64.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, picture.width, picture.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_baked_icon_can_be_read() {
        assert!(super::icon().is_some());
    }
}
