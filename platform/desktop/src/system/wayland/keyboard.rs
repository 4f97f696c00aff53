//! The keyboard's layout, which winit keeps to itself.

use std::fs::File;
use std::os::unix::fs::FileExt;

use wayland_client::protocol::wl_keyboard::{self, KeymapFormat, WlKeyboard};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::Heard;
use crate::keys::Characters;
use crate::system::xkb::{self, Keymap};

#[derive(Default)]
pub struct Keyboard {
    proxy: Option<WlKeyboard>,
    keymap: Option<Keymap>,
    group: u32,
}

impl Keyboard {
    pub fn characters(&self) -> Option<Characters> {
        let keymap = self.keymap.as_ref()?;
        Some(xkb::characters(self.group, |group, code| keymap.symbol(group, code)))
    }
}

impl Dispatch<WlSeat, ()> for Heard {
    fn event(
        Self { keyboard, .. }: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else {
            return;
        };
        if has.contains(Capability::Keyboard) {
            keyboard.proxy.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(unplugged) = keyboard.proxy.take() {
            unplugged.release();
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Heard {
    fn event(
        Self { keyboard, .. }: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_keyboard::Event::Keymap { format: WEnum::Value(KeymapFormat::XkbV1), fd, size } => {
                let mut text = vec![0; size as usize];
                // Other programs may share the file, and its position.
                let read = File::from(fd).read_exact_at(&mut text, 0);
                keyboard.keymap = read.ok().and_then(|()| Keymap::parse(&text));
            }
            wl_keyboard::Event::Modifiers { group, .. } => keyboard.group = group,
            _ => {}
        }
    }
}
