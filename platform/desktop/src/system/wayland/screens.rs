//! The screens' sizes. winit's take no account of a turn, and round a scale such as 125% up to 200%.

use anyhow::Result;
use wayland_client::globals::registry_queue_init;
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{Event, ZxdgOutputV1};
use winit::dpi::LogicalSize;

use super::Heard;

/// It fails if the compositor does not tell.
pub fn screens() -> Result<Vec<LogicalSize<f64>>> {
    // On winit's connection, its window would be told that it is on these screens, and winit panics
    // at one that it did not bind itself.
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let (handle, mut heard) = (queue.handle(), Heard::default());
    let manager: ZxdgOutputManagerV1 = globals.bind(&handle, 1..=1, ())?;
    for global in globals.contents().clone_list() {
        if global.interface == WlOutput::interface().name {
            let screen: WlOutput = globals.registry().bind(global.name, 1, &handle, ());
            manager.get_xdg_output(&screen, &handle, ());
        }
    }
    queue.roundtrip(&mut heard)?;
    Ok(heard.screens)
}

impl Dispatch<ZxdgOutputV1, ()> for Heard {
    fn event(
        heard: &mut Self,
        _: &ZxdgOutputV1,
        event: Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let Event::LogicalSize { width, height } = event {
            heard.screens.push(LogicalSize::new(width, height).cast());
        }
    }
}

delegate_noop!(Heard: ZxdgOutputManagerV1);
delegate_noop!(Heard: ignore WlOutput);
