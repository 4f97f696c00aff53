//! X11, through winit's own connection.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{ConnectionExt as _, ID, MapPart};
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, MapState, ScreenSaver, Window};
use x11rb::xcb_ffi::XCBConnection;

use super::{System, xkb};
use crate::keys::Characters;
use crate::xcb::ThroughXcb;

/// In `WM_STATE`.
const ICONIC: u32 = 3;
/// In `_NET_WM_DESKTOP`.
const EVERY_DESKTOP: u32 = u32::MAX;
/// In an XKB key's `group_info`.
const GROUP_COUNT_BITS: u8 = 0x0f;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        WM_STATE,
        _NET_CURRENT_DESKTOP,
        _NET_SUPPORTING_WM_CHECK,
        _NET_WM_DESKTOP,
        _NET_WM_NAME,
    }
}

pub struct X11 {
    connection: XCBConnection,
    atoms: Atoms,
    root: Window,
    id: Window,
    has_been_shown: bool,
    /// Last, since the connection is open only for as long as it is.
    window: ThroughXcb,
}

impl X11 {
    pub fn new(window: Arc<winit::window::Window>) -> Result<Self> {
        let window = ThroughXcb(window);
        let (RawDisplayHandle::Xcb(display), RawWindowHandle::Xcb(handle)) =
            (window.display_handle()?.as_raw(), window.window_handle()?.as_raw())
        else {
            bail!("it is not an X11 window");
        };
        let raw = display.connection.context("it has no connection")?;
        // SAFETY: The window keeps the connection open and outlives this, which does not close it.
        let connection = unsafe { XCBConnection::from_raw_xcb_connection(raw.as_ptr(), false)? };
        let atoms = Atoms::new(&connection)?.reply()?;
        let screen = connection.setup().roots.get(display.screen as usize);
        let root = screen.context("it has no screen")?.root;
        Ok(Self { connection, atoms, root, id: handle.window.get(), has_been_shown: false, window })
    }

    fn property(&self, of: Window, name: Atom) -> Option<Vec<u8>> {
        let asked = self.connection.get_property(false, of, name, AtomEnum::ANY, 0, 8);
        Some(asked.ok()?.reply().ok()?.value)
    }

    fn number(&self, of: Window, name: Atom) -> Option<u32> {
        Some(u32::from_ne_bytes(*self.property(of, name)?.first_chunk()?))
    }

    fn is_viewable(&self) -> Option<bool> {
        let attributes = self.connection.get_window_attributes(self.id).ok()?.reply().ok()?;
        Some(attributes.map_state == MapState::VIEWABLE)
    }

    /// KWin leaves the windows of other desktops mapped, for its previews. Under a manager with a
    /// desktop for each screen, a window that is not on the current one may well be seen.
    fn is_kept_for_previews(&self) -> Option<bool> {
        let own = self.number(self.id, self.atoms._NET_WM_DESKTOP)?;
        if [EVERY_DESKTOP, self.number(self.root, self.atoms._NET_CURRENT_DESKTOP)?].contains(&own)
        {
            return Some(false);
        }
        let manager = self.number(self.root, self.atoms._NET_SUPPORTING_WM_CHECK)?;
        Some(self.property(manager, self.atoms._NET_WM_NAME)? == b"KWin")
    }
}

impl System for X11 {
    fn is_hidden(&mut self, _: u64) -> bool {
        let is_viewable = self.is_viewable().unwrap_or(true);
        // A new window is not viewable either, until its manager gets round to it.
        self.has_been_shown |= is_viewable;
        self.has_been_shown && !is_viewable
            || self.number(self.id, self.atoms.WM_STATE) == Some(ICONIC)
            || self.window.0.is_minimized() == Some(true)
            || self.is_kept_for_previews() == Some(true)
    }

    /// Sets the server's idle time to nought, which desktops' own savers go by too. There is
    /// nothing to undo, however the game ends.
    fn keep_awake(&mut self, awake: bool) {
        if awake && let Ok(sent) = self.connection.force_screen_saver(ScreenSaver::RESET) {
            sent.ignore_error();
            let _ = self.connection.flush();
        }
    }

    fn characters(&mut self) -> Option<Characters> {
        let (keyboard, none) = (ID::USE_CORE_KBD.into(), Default::default());
        let state = self.connection.xkb_get_state(keyboard).ok()?.reply().ok()?;
        // The symbols in full, and no range of any other part.
        #[rustfmt::skip]
        let asked = self.connection.xkb_get_map(
            keyboard, MapPart::KEY_SYMS, none, 0, 0, 0, 0, 0, 0, 0, 0, 0_u16.into(), 0, 0, 0, 0, 0, 0,
        );
        let reply = asked.ok()?.reply().ok()?;
        let keys = reply.map.syms_rtrn?;
        Some(xkb::characters(u8::from(state.group).into(), |group, code| {
            let key = keys.get(code.checked_sub(reply.first_key_sym.into())? as usize)?;
            let group = group.checked_rem((key.group_info & GROUP_COUNT_BITS).into())?;
            key.syms.get(group as usize * usize::from(key.width)).copied()
        }))
    }
}
