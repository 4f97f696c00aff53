//! Fingers, a stylus and the mouse.

use arrayvec::ArrayVec;
use glam::vec2;
use ndk_sys::{
    AINPUT_SOURCE_MOUSE, AMOTION_EVENT_ACTION_CANCEL, AMOTION_EVENT_ACTION_DOWN,
    AMOTION_EVENT_ACTION_HOVER_MOVE, AMOTION_EVENT_ACTION_MOVE, AMOTION_EVENT_ACTION_POINTER_DOWN,
    AMOTION_EVENT_ACTION_POINTER_UP, AMOTION_EVENT_ACTION_SCROLL, AMOTION_EVENT_ACTION_UP,
    AMOTION_EVENT_AXIS_VSCROLL, AMOTION_EVENT_AXIS_X, AMOTION_EVENT_AXIS_Y,
};
use sockeye_app::{Input, Pointer, PointerPhase};

use super::{Motion, MotionHead, Out, is_from};

/// Android's most, and the mouse.
const MOST_POINTERS: usize = 17;
/// `MotionEvent.FLAG_CANCELED`, which the NDK does not name: the pointer that lifts was a palm.
const FLAG_CANCELED: u32 = 0x20;

/// Those that are down. Any other's move or lift is ignored.
#[derive(Debug, Default)]
pub(super) struct Pointers(ArrayVec<Pointer, MOST_POINTERS>);

impl Pointers {
    pub(super) fn read(&mut self, motion: &dyn Motion, out: Out) {
        let MotionHead { source, action, acting, flags, pointers, samples, .. } = motion.head();
        let Some(now) = samples.checked_sub(1).filter(|_| acting < pointers) else { return };
        let is_mouse = is_from(source, AINPUT_SOURCE_MOUSE);
        let who = |index| match is_mouse {
            true => Pointer::Mouse,
            false => Pointer::Finger(motion.pointer_id(index).cast_unsigned()),
        };
        let mut tell = |by, phase, index, sample| {
            let [x, y] = [AMOTION_EVENT_AXIS_X, AMOTION_EVENT_AXIS_Y]
                .map(|axis| motion.axis(axis, index, sample));
            out(motion.stamp_ns(sample), Input::Pointer { by, phase, at_px: vec2(x, y) });
        };
        // The first of a gesture means that the end of the last one was lost.
        if matches!(action, AMOTION_EVENT_ACTION_CANCEL | AMOTION_EVENT_ACTION_DOWN) {
            self.0.drain(..).for_each(|by| tell(by, PointerPhase::Cancel, acting, now));
        }
        let by = who(acting);
        match action {
            AMOTION_EVENT_ACTION_DOWN | AMOTION_EVENT_ACTION_POINTER_DOWN => {
                self.0.retain(|down| *down != by);
                if self.0.try_push(by).is_ok() {
                    tell(by, PointerPhase::Down, acting, now);
                }
            }
            AMOTION_EVENT_ACTION_UP | AMOTION_EVENT_ACTION_POINTER_UP if self.0.contains(&by) => {
                self.0.retain(|down| *down != by);
                let is_palm = flags & FLAG_CANCELED != 0;
                tell(
                    by,
                    if is_palm { PointerPhase::Cancel } else { PointerPhase::Up },
                    acting,
                    now,
                );
            }
            AMOTION_EVENT_ACTION_MOVE => {
                for sample in 0..samples {
                    for index in (0..pointers).filter(|&index| self.0.contains(&who(index))) {
                        tell(who(index), PointerPhase::Move, index, sample);
                    }
                }
            }
            AMOTION_EVENT_ACTION_HOVER_MOVE if is_mouse => {
                tell(by, PointerPhase::Hover, acting, now)
            }
            AMOTION_EVENT_ACTION_SCROLL => {
                let notches = motion.axis(AMOTION_EVENT_AXIS_VSCROLL, acting, now);
                out(motion.stamp_ns(now), Input::Wheel(notches));
            }
            _ => {}
        }
    }
}
