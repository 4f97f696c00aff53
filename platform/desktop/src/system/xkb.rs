//! XKB, which describes keyboards on both X11 and Wayland.

use std::ptr::{self, NonNull};

use xkbcommon_dl::{
    keysyms, xkb_context, xkb_context_flags, xkb_keymap, xkb_keymap_compile_flags,
    xkb_keymap_format, xkbcommon_handle as library,
};

use crate::keys::{self, Characters};

/// The most layouts that a keyboard can switch between.
const GROUPS: u32 = 4;
/// XKB's codes for keys are the kernel's plus this.
const FIRST_CODE: u32 = 8;

/// The characters of the layout that is in use, given the symbol for each layout and key's code.
/// If that is of another script, they are those of the Latin one that is on the keys beside it.
pub fn characters(in_use: u32, symbol: impl Fn(u32, u32) -> Option<u32>) -> Characters {
    let of = |group| keys::characters(|code| character(symbol(group, code + FIRST_CODE)?));
    let is_latin = |all: &Characters| {
        all.iter().any(|(_, types)| types.is_some_and(|types| types.is_ascii_alphabetic()))
    };
    [in_use].into_iter().chain(0..GROUPS).map(of).find(is_latin).unwrap_or_else(|| of(in_use))
}

fn character(symbol: u32) -> Option<char> {
    match symbol {
        keysyms::NoSymbol => None,
        keysyms::dead_grave => Some('`'),
        keysyms::dead_circumflex => Some('^'),
        keysyms::dead_tilde => Some('~'),
        // SAFETY: It takes any number, and answers 0 for one that types nothing.
        _ => char::from_u32(unsafe { (library().xkb_keysym_to_utf32)(symbol) }),
    }
}

/// The library's handle. The library itself must be there.
pub struct Context(NonNull<xkb_context>);

impl Context {
    /// `None` if it finds none of its data.
    pub fn new() -> Option<Self> {
        // SAFETY: It takes no pointer.
        let context =
            unsafe { (library().xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS) };
        NonNull::new(context).map(Self)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: This is its one reference, and a keymap holds another of its own.
        unsafe { (library().xkb_context_unref)(self.0.as_ptr()) }
    }
}

/// A keyboard's layouts.
pub struct Keymap(NonNull<xkb_keymap>);

impl Keymap {
    /// Reads XKB's text form, which may end in zeros.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (context, text) = (Context::new()?, text.split(|&byte| byte == 0).next()?);
        // SAFETY: The context is alive, and the length is the text's.
        let keymap = unsafe {
            (library().xkb_keymap_new_from_buffer)(
                context.0.as_ptr(),
                text.as_ptr().cast(),
                text.len(),
                xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1,
                xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS,
            )
        };
        NonNull::new(keymap).map(Self)
    }

    /// A key's symbol in one layout, with no modifier held.
    pub fn symbol(&self, group: u32, code: u32) -> Option<u32> {
        let (get, mut symbols) = (&library().xkb_keymap_key_get_syms_by_level, ptr::null());
        // SAFETY: It takes any code and layout, and points at as many symbols as it counts, which
        // the keymap owns.
        unsafe { (get(self.0.as_ptr(), code, group, 0, &mut symbols) > 0).then(|| *symbols) }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: This is its one reference.
        unsafe { (library().xkb_keymap_unref)(self.0.as_ptr()) }
    }
}
