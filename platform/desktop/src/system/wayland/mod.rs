//! Wayland, through a queue of the game's own on winit's connection.

mod keyboard;
mod screens;
mod visibility;

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, bail};
use wayland_backend::client::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_callback::{self, WlCallback};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::{wl_seat::WlSeat, wl_surface::WlSurface};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::dpi::LogicalSize;
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::Window;

use self::keyboard::Keyboard;
pub use self::screens::screens;
use self::visibility::Visibility;
use super::{System, gnome};
use crate::keys::Characters;

/// What the compositor has said.
#[derive(Default)]
struct Heard {
    keyboard: Keyboard,
    visibility: Visibility,
    screens: Vec<LogicalSize<f64>>,
}

/// What keeps the screen awake.
enum Inhibitor {
    Compositor(ZwpIdleInhibitorV1),
    Gnome { _running: gnome::Inhibitor },
}

pub struct Wayland {
    queue: EventQueue<Heard>,
    heard: Heard,
    surface: WlSurface,
    inhibitors: Option<ZwpIdleInhibitManagerV1>,
    inhibitor: Option<Inhibitor>,
    app_id: &'static str,
    /// Last, since the connection and the surface are there only for as long as it is.
    window: Arc<Window>,
}

impl Wayland {
    pub fn new(window: Arc<Window>, app_id: &'static str) -> Result<Self> {
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(raw)) =
            (window.display_handle()?.as_raw(), window.window_handle()?.as_raw())
        else {
            bail!("it is not a Wayland window");
        };
        // SAFETY: The window keeps its display open, and outlives the other fields.
        let backend = unsafe { Backend::from_foreign_display(display.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection)?;
        // SAFETY: Likewise its surface.
        let id =
            unsafe { ObjectId::from_ptr(WlSurface::interface(), raw.surface.as_ptr().cast())? };
        let surface = WlSurface::from_id(&connection, id)?;
        // It tells of its keyboard, if there is one.
        let _ = globals.bind::<WlSeat, _, _>(&queue.handle(), 3..=5, ());
        let inhibitors = globals.bind(&queue.handle(), 1..=1, ()).ok();
        Ok(Self {
            queue,
            heard: Heard::default(),
            surface,
            inhibitors,
            inhibitor: None,
            app_id,
            window,
        })
    }

    /// winit reads the socket. If the connection is lost, it is winit that ends the game.
    fn catch_up(&mut self) {
        let _ = self.queue.dispatch_pending(&mut self.heard);
        let _ = self.queue.flush();
    }
}

impl System for Wayland {
    fn is_hidden(&mut self, frames_drawn: u64) -> bool {
        self.catch_up();
        if self.heard.visibility.must_ask(frames_drawn) {
            // The driver's next present commits this. A commit from here could split one of its own.
            self.surface.frame(&self.queue.handle(), ());
        }
        self.heard.visibility.is_hidden(frames_drawn, Instant::now()) && !self.window.has_focus()
    }

    fn keep_awake(&mut self, awake: bool) {
        if awake {
            self.inhibitor.get_or_insert_with(|| match &self.inhibitors {
                Some(inhibitors) => Inhibitor::Compositor(inhibitors.create_inhibitor(
                    &self.surface,
                    &self.queue.handle(),
                    (),
                )),
                None => Inhibitor::Gnome { _running: gnome::Inhibitor::start(self.app_id) },
            });
        } else if let Some(Inhibitor::Compositor(inhibitor)) = self.inhibitor.take() {
            inhibitor.destroy();
        }
        self.catch_up();
    }

    fn characters(&mut self) -> Option<Characters> {
        self.heard.keyboard.characters()
    }
}

impl Dispatch<WlCallback, ()> for Heard {
    fn event(
        heard: &mut Self,
        _: &WlCallback,
        _: wl_callback::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        heard.visibility = Visibility::Shown;
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Heard {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Heard: ZwpIdleInhibitManagerV1);
delegate_noop!(Heard: ZwpIdleInhibitorV1);
