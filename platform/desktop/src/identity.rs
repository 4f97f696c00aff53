//! What a desktop knows the window by: its title, its icon and its application id.

use std::io::Cursor;

use anyhow::{Context, Result};
use sockeye_app::Identity;
use winit::window::{Icon, Window, WindowAttributes};

/// A window that the desktop can match with the app's entry in its menu.
pub fn window(identity: Identity) -> WindowAttributes {
    let icon = identity.icon.and_then(|png| {
        icon(png).inspect_err(|error| log::warn!("the window's icon cannot be used: {error}")).ok()
    });
    let window = Window::default_attributes().with_title(identity.name);
    // This sets X11's class too.
    #[cfg(target_os = "linux")]
    let window = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        window,
        identity.id,
        identity.program(),
    );
    #[cfg(windows)]
    let window = winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(
        window,
        icon.clone(),
    );
    window.with_window_icon(icon)
}

fn icon(png: &[u8]) -> Result<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().context("it is too large")?];
    let picture = reader.next_frame(&mut rgba)?;
    Icon::from_rgba(rgba, picture.width, picture.height).context("its pixels are not 8-bit RGBA")
}

#[cfg(test)]
mod tests {
    use png::{ColorType, Encoder};

    #[test]
    fn an_icon_is_read_if_it_is_rgba() {
        let icon = |colour: ColorType| {
            let mut file = Vec::new();
            let mut encoder = Encoder::new(&mut file, 2, 2);
            encoder.set_color(colour);
            encoder
                .write_header()
                .unwrap()
                .write_image_data(&vec![9; 4 * colour.samples()])
                .unwrap();
            super::icon(&file).map(drop).map_err(|error| error.to_string())
        };
        assert_eq!(icon(ColorType::Rgba), Ok(()));
        assert_eq!(icon(ColorType::Rgb).unwrap_err(), "its pixels are not 8-bit RGBA");
    }
}
