//! Pads. A D-pad or a trigger may come as keys, as axes or as both, so each is down while either is.

use arrayvec::ArrayVec;
use ndk_sys::{
    AMOTION_EVENT_ACTION_CANCEL, AMOTION_EVENT_AXIS_BRAKE, AMOTION_EVENT_AXIS_GAS,
    AMOTION_EVENT_AXIS_HAT_X, AMOTION_EVENT_AXIS_HAT_Y, AMOTION_EVENT_AXIS_LTRIGGER,
    AMOTION_EVENT_AXIS_RTRIGGER, AMOTION_EVENT_AXIS_RZ, AMOTION_EVENT_AXIS_X, AMOTION_EVENT_AXIS_Y,
    AMOTION_EVENT_AXIS_Z,
};
use sockeye_app::{Input, PadAxis, PadButton, PadEvent, PadId};

use super::{Keystroke, Motion, Out};

const MOST_PADS: usize = 8;
/// An axis is a press from the first of these until it is back at the second.
const PRESS: (f32, f32) = (0.35, 0.25);
/// Android's down is positive, and the game's up.
const STICKS: [(PadAxis, u32, f32); 4] = [
    (PadAxis::LeftX, AMOTION_EVENT_AXIS_X, 1.0),
    (PadAxis::LeftY, AMOTION_EVENT_AXIS_Y, -1.0),
    (PadAxis::RightX, AMOTION_EVENT_AXIS_Z, 1.0),
    (PadAxis::RightY, AMOTION_EVENT_AXIS_RZ, -1.0),
];

#[derive(Debug, Default)]
pub(super) struct Pads {
    pads: ArrayVec<Pad, MOST_PADS>,
    last_pressed: Option<PadId>,
}

#[derive(Debug, Default)]
struct Pad {
    id: PadId,
    sticks: [f32; STICKS.len()],
    /// A bit for each button that is down, by its key and by its axis.
    held: [u32; 2],
}

#[derive(Clone, Copy)]
enum By {
    Key,
    Axis,
}

impl Pad {
    fn holds(&self, button: PadButton, by: By) -> bool {
        self.held[by as usize] & 1 << button as u32 != 0
    }

    fn set(&mut self, button: PadButton, by: By, down: bool) -> Option<PadEvent> {
        let is_down = |pad: &Self| pad.holds(button, By::Key) || pad.holds(button, By::Axis);
        let (was_down, bit) = (is_down(self), 1 << button as u32);
        let held = &mut self.held[by as usize];
        *held = if down { *held | bit } else { *held & !bit };
        (is_down(self) != was_down).then_some(PadEvent::Button { button, down })
    }

    fn take_sample(&mut self, axis: impl Fn(u32) -> f32, mut tell: impl FnMut(PadEvent)) {
        for ((stick, source, sign), last) in STICKS.into_iter().zip(&mut self.sticks) {
            let value = sign * axis(source);
            if std::mem::replace(last, value) != value {
                tell(PadEvent::Axis { axis: stick, value });
            }
        }
        let [across, down] = [AMOTION_EVENT_AXIS_HAT_X, AMOTION_EVENT_AXIS_HAT_Y].map(&axis);
        // Some pads call their triggers pedals.
        let left = axis(AMOTION_EVENT_AXIS_LTRIGGER).max(axis(AMOTION_EVENT_AXIS_BRAKE));
        let right = axis(AMOTION_EVENT_AXIS_RTRIGGER).max(axis(AMOTION_EVENT_AXIS_GAS));
        for (button, value) in [
            (PadButton::Left, -across),
            (PadButton::Right, across),
            (PadButton::Up, -down),
            (PadButton::Down, down),
            (PadButton::LeftTrigger, left),
            (PadButton::RightTrigger, right),
        ] {
            let threshold = if self.holds(button, By::Axis) { PRESS.1 } else { PRESS.0 };
            self.set(button, By::Axis, value > threshold).into_iter().for_each(&mut tell);
        }
    }
}

impl Pads {
    pub(super) fn read_button(&mut self, stroke: Keystroke, button: PadButton, out: Out) {
        let Some(pad) = find(&mut self.pads, stroke.device, stroke.stamp_ns, out) else { return };
        if let Some(event) =
            (!stroke.repeat).then(|| pad.set(button, By::Key, stroke.down)).flatten()
        {
            self.last_pressed = Some(pad.id);
            out(stroke.stamp_ns, Input::Pad { pad: pad.id, event });
        }
    }

    /// Every sample is read, since a quick press of the D-pad may be in the history alone.
    pub(super) fn read_motion(&mut self, motion: &dyn Motion, out: Out) {
        let head = motion.head();
        for sample in (0..head.samples).filter(|_| head.pointers > 0) {
            let stamp_ns = motion.stamp_ns(sample);
            let Some(pad) = find(&mut self.pads, head.device, stamp_ns, out) else { return };
            let axis = |axis| match motion.axis(axis, 0, sample) {
                value if value.is_nan() || head.action == AMOTION_EVENT_ACTION_CANCEL => 0.0,
                value => value.clamp(-1.0, 1.0),
            };
            let id = pad.id;
            pad.take_sample(axis, |event| {
                if event.is_press() {
                    self.last_pressed = Some(id);
                }
                out(stamp_ns, Input::Pad { pad: id, event });
            });
        }
    }

    pub(super) fn let_go(&mut self) {
        self.pads.iter_mut().for_each(|pad| *pad = Pad { id: pad.id, ..Pad::default() });
    }

    pub(super) fn keep_only(&mut self, present: &[i32], out: &mut dyn FnMut(Input)) {
        self.pads.retain(|pad| {
            let is_present = present.contains(&pad.id.0.cast_signed());
            if !is_present {
                self.last_pressed.take_if(|last| *last == pad.id);
                out(Input::Pad { pad: pad.id, event: PadEvent::Disconnected });
            }
            is_present
        });
    }

    pub(super) fn last_pressed(&self) -> Option<PadId> {
        self.last_pressed
    }
}

/// A pad is known of from its first event.
fn find<'a>(
    pads: &'a mut ArrayVec<Pad, MOST_PADS>,
    device: i32,
    stamp_ns: i64,
    out: Out,
) -> Option<&'a mut Pad> {
    let id = PadId(device.cast_unsigned());
    if pads.iter().all(|pad| pad.id != id) {
        pads.try_push(Pad { id, ..Pad::default() }).ok()?;
        out(stamp_ns, Input::Pad { pad: id, event: PadEvent::Connected });
    }
    pads.iter_mut().find(|pad| pad.id == id)
}
