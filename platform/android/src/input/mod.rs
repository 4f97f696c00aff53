//! Android's keys and motions as the game's input. Every number here is the NDK's.

mod keys;
mod pads;
mod pointers;

use ndk_sys::{
    AINPUT_SOURCE_CLASS_POINTER, AINPUT_SOURCE_GAMEPAD, AINPUT_SOURCE_JOYSTICK, AKEYCODE_BACK,
    AKEYCODE_ESCAPE,
};
use sockeye_app::{Input, PadId};

use self::pads::Pads;
use self::pointers::Pointers;

/// A key event, from a keyboard, a pad or the phone's own buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// The id of its device.
    pub device: i32,
    /// Its `AINPUT_SOURCE_` bits.
    pub source: u32,
    /// Its `AKEYCODE_`.
    pub code: u32,
    /// Whether it went down.
    pub down: bool,
    /// Whether it is the system's repeat of a key that is held.
    pub repeat: bool,
    /// When, by [`Phone::uptime`](crate::Phone::uptime).
    pub stamp_ns: i64,
}

/// What a motion event says of all its pointers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MotionHead {
    /// The id of its device.
    pub device: i32,
    /// Its `AINPUT_SOURCE_` bits.
    pub source: u32,
    /// Its `AMOTION_EVENT_ACTION_`, with no pointer's index.
    pub action: u32,
    /// The index of the pointer that went down or up.
    pub acting: usize,
    /// Its `AMOTION_EVENT_FLAG_` bits.
    pub flags: u32,
    /// How many pointers it has.
    pub pointers: usize,
    /// How many samples it has: its history, oldest first, and then the present.
    pub samples: usize,
}

/// A motion event, from fingers, a mouse or a pad's sticks.
pub trait Motion {
    /// What it is.
    fn head(&self) -> MotionHead;

    /// The id of the pointer at `index`, which it keeps until it lifts.
    fn pointer_id(&self, index: usize) -> i32;

    /// When a sample was taken, by [`Phone::uptime`](crate::Phone::uptime).
    fn stamp_ns(&self, sample: usize) -> i64;

    /// An `AMOTION_EVENT_AXIS_` of the pointer at `index`.
    fn axis(&self, axis: u32, index: usize, sample: usize) -> f32;
}

/// An event from the input queue.
#[derive(Clone, Copy)]
pub enum Raw<'a> {
    /// A key or a button.
    Key(Keystroke),
    /// Anything that moves.
    Motion(&'a dyn Motion),
}

/// Takes each input with its stamp.
type Out<'a> = &'a mut dyn FnMut(i64, Input);

/// Remembers which fingers are down and what each pad holds.
#[derive(Debug, Default)]
pub struct Translator {
    pointers: Pointers,
    pads: Pads,
}

impl Translator {
    /// Gives `out` what `raw` comes to, oldest first. Returns false if it is the system's to act on,
    /// as the volume keys are.
    pub fn read(&mut self, raw: Raw, out: Out) -> bool {
        match raw {
            Raw::Key(stroke) => return self.read_key(stroke, out),
            // A stick's motion has a pointer with an X and a Y too, so only the source tells.
            Raw::Motion(motion) => match motion.head().source {
                source if is_from(source, AINPUT_SOURCE_JOYSTICK) => {
                    self.pads.read_motion(motion, out)
                }
                source if is_from(source, AINPUT_SOURCE_CLASS_POINTER) => {
                    self.pointers.read(motion, out)
                }
                _ => return false,
            },
        }
        true
    }

    /// Forgets what is held, as the game does when the focus goes.
    pub(crate) fn let_go(&mut self) {
        self.pointers = Pointers::default();
        self.pads.let_go();
    }

    /// Unplugs every pad whose device is not among those `present`.
    pub(crate) fn keep_only(&mut self, present: &[i32], out: &mut dyn FnMut(Input)) {
        self.pads.keep_only(present, out);
    }

    /// The pad that was last pressed, if it is still there.
    pub(crate) fn last_pad(&self) -> Option<PadId> {
        self.pads.last_pressed()
    }

    fn read_key(&mut self, stroke: Keystroke, out: Out) -> bool {
        let Keystroke { source, code, down, repeat, stamp_ns, .. } = stroke;
        let is_pad =
            is_from(source, AINPUT_SOURCE_GAMEPAD) || is_from(source, AINPUT_SOURCE_JOYSTICK);
        // Its release is taken too, or the system would close the activity.
        if matches!(code, AKEYCODE_BACK | AKEYCODE_ESCAPE) {
            if down && !repeat {
                out(stamp_ns, Input::Back);
            }
        } else if let Some(button) = keys::button(code).or(keys::direction(code).filter(|_| is_pad))
        {
            self.pads.read_button(stroke, button, out);
        } else if let Some(key) = keys::key(code) {
            if !repeat {
                out(stamp_ns, Input::Key { key, down });
            }
        } else {
            return false;
        }
        true
    }
}

/// A source's bits include those of its class, which others share.
fn is_from(source: u32, kind: u32) -> bool {
    source & kind == kind
}
