//! How large the window opens, and where.

use std::path::Path;

use anyhow::{Context, Result};
use sockeye_app::Identity;
use sockeye_draw::Extent;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use crate::shape::{Memory, Shape, ShapeFile};
use crate::{HostOptions, identity, system};

type Logical = LogicalSize<f64>;

const USUAL: Logical = LogicalSize::new(1280.0, 720.0);
/// The most of a screen that is taken unasked. It leaves room for a title and a task bar.
const SHARE: f64 = 0.8;
/// A window any smaller would be hard to find.
const LEAST_SIDE: f64 = 100.0;

/// Opens it at the size in `host`, or else as the player left it.
pub fn open_window(
    event_loop: &ActiveEventLoop,
    identity: Identity,
    host: &HostOptions,
    data_folder: Option<&Path>,
) -> Result<(Window, Memory)> {
    let (file, remembered) = ShapeFile::open(data_folder);
    let remembered = remembered.filter(|_| host.size.is_none());
    let maximised = remembered.is_some_and(|shape| shape.maximised);
    // X11's and Wayland's desktops keep a new window on the screen. Windows may put it low enough
    // to hang off, so there it is placed.
    let home = event_loop.primary_monitor().filter(|_| cfg!(windows));
    let screens = match &home {
        Some(home) => vec![home.size().to_logical(home.scale_factor())],
        None => system::screens(event_loop),
    };
    let size: Size = match host.size {
        Some(Extent { width, height }) => PhysicalSize::new(width, height).into(),
        None => fitted(remembered.map(Shape::size), &screens).into(),
    };
    let mut attributes = identity::window(identity)
        .with_inner_size(size)
        .with_maximized(maximised)
        .with_fullscreen(fullscreen(host.full_screen));
    attributes.position = home.map(|home| corner(size, &home).into());
    let window = event_loop.create_window(attributes).context("cannot open a window")?;
    let (width, height) = size.to_logical::<f64>(window.scale_factor()).into();
    Ok((window, Memory::new(file, Shape { width, height, maximised })))
}

pub fn fullscreen(full: bool) -> Option<Fullscreen> {
    full.then_some(Fullscreen::Borderless(None))
}

/// The remembered size, if one of the `screens` holds it. Otherwise that or the usual size, shrunk
/// to fit whichever screen the window opens on.
fn fitted(remembered: Option<Logical>, screens: &[Logical]) -> Logical {
    let remembered = remembered
        .map(|size| Logical::new(size.width.max(LEAST_SIDE), size.height.max(LEAST_SIDE)));
    let is_held = |size: &Logical| {
        screens.iter().any(|screen| size.width <= screen.width && size.height < screen.height)
    };
    remembered.filter(is_held).unwrap_or_else(|| {
        let Logical { width, height } = remembered.unwrap_or(USUAL);
        let fits = |screen: &Logical| SHARE * (screen.width / width).min(screen.height / height);
        let scale = screens.iter().map(fits).fold(1.0, f64::min);
        Logical::new((scale * width).round().max(1.0), (scale * height).round().max(1.0))
    })
}

/// The corner that puts a window in the middle of `screen`, and high enough to clear a task bar.
fn corner(size: Size, screen: &MonitorHandle) -> PhysicalPosition<i32> {
    let (size, room): (PhysicalSize<u32>, _) =
        (size.to_physical(screen.scale_factor()), screen.size());
    let (spare_x, spare_y) =
        (room.width.saturating_sub(size.width), room.height.saturating_sub(size.height));
    let origin = screen.position();
    PhysicalPosition::new(origin.x + (spare_x / 2) as i32, origin.y + (spare_y / 4) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fits_every_screen_unless_it_is_remembered_from_a_larger_one() {
        let size = |remembered: Option<[u32; 2]>, screens: &[[u32; 2]]| -> [u32; 2] {
            let screens = Vec::from_iter(screens.iter().map(|&screen| screen.into()));
            fitted(remembered.map(Into::into), &screens).into()
        };
        assert_eq!(size(None, &[]), [1280, 720]);
        assert_eq!(size(None, &[[1920, 1080]]), [1280, 720]);
        assert_eq!(size(None, &[[1920, 1080], [1280, 720]]), [1024, 576]);
        assert_eq!(size(None, &[[720, 1280]]), [576, 324]);
        assert_eq!(size(Some([1900, 1000]), &[[1280, 720], [1920, 1080]]), [1900, 1000]);
        assert_eq!(size(Some([1000, 1000]), &[[1280, 720]]), [576, 576]);
        assert_eq!(size(Some([1, 300]), &[[1280, 720]]), [100, 300]);
    }
}
