//! Between a host's event threads and its frame thread, with no lock and no waiting.

mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::{Consumer, Producer, RingBuffer};
use sockeye_app::{Heat, Input, Monitor, PadEvent, PointerPhase, Pulse, TimedInput};
use sockeye_draw::Extent;
use sockeye_time::HostTime;

use self::state::State;
use crate::{HostClock, Vsync};

/// Four seconds of a 1,000 Hz mouse.
const INPUTS: usize = 4096;

/// An event thread's end.
pub struct Sender {
    state: Arc<State>,
    inputs: Producer<TimedInput>,
    latest: HostTime,
}

/// The frame thread's end. Dropping it closes the mailbox.
pub struct Inbox {
    pub(crate) state: Arc<State>,
    inputs: [Consumer<TimedInput>; 2],
    taken: Vec<TimedInput>,
}

/// A sender each for the window and the pads, and the frame thread's end.
pub fn open() -> ([Sender; 2], Inbox) {
    let state = Arc::new(State::new());
    let [(window, from_window), (pads, from_pads)] = [INPUTS; 2].map(RingBuffer::new);
    let sender = |inputs| Sender { state: state.clone(), inputs, latest: HostTime::default() };
    let senders = [window, pads].map(sender);
    (senders, Inbox { state, inputs: [from_window, from_pads], taken: Vec::with_capacity(INPUTS) })
}

impl Sender {
    /// The clock that input is stamped by.
    pub fn clock(&self) -> HostClock {
        self.state.clock
    }

    /// Stamps `input` with the time, and posts it.
    pub fn send(&mut self, input: Input) {
        self.send_at(self.state.clock.now(), input);
    }

    /// Posts what the system has stamped itself. The game takes input in order and none from the
    /// future, so a stamp that breaks either rule is moved.
    pub fn send_at(&mut self, at: HostTime, input: Input) {
        let State { clock, away, pad_in_hand, pad_pressed, .. } = &*self.state;
        match input {
            Input::FocusLost | Input::FocusGained => away.store(input == Input::FocusLost, Relaxed),
            Input::Pad { event: PadEvent::Connected | PadEvent::Disconnected, .. } => {}
            // Pads report whichever window has the focus.
            Input::Pad { .. } if away.load(Relaxed) => return,
            Input::Pad { event, .. } if event.is_press() => {
                pad_in_hand.store(true, Relaxed);
                pad_pressed.store(true, Relaxed);
            }
            Input::Key { down: true, .. } | Input::Pointer { phase: PointerPhase::Down, .. } => {
                pad_in_hand.store(false, Relaxed);
            }
            _ => {}
        }
        // The last of the ring is kept for presses and releases, since a lost one would stick.
        let can_be_lost = match input {
            Input::Pointer { phase, .. } => {
                matches!(phase, PointerPhase::Move | PointerPhase::Hover)
            }
            Input::Wheel(_) => true,
            Input::Pad { event: PadEvent::Axis { value, .. }, .. } => value != 0.0,
            _ => false,
        };
        if !can_be_lost || self.inputs.slots() > INPUTS / 4 {
            self.latest = at.min(clock.now()).max(self.latest);
            let _ = self.inputs.push(TimedInput { at: self.latest, input });
        }
    }

    /// Gives the window's size. Even the same size has the renderer look at the surface again.
    pub fn resize(&self, extent: Extent) {
        self.state.resize(extent);
    }

    /// Describes the screen that the window is on.
    pub fn describe_screen(&self, monitor: Monitor, hz: Option<f32>) {
        self.state.describe_screen(monitor, hz);
    }

    /// Tells of a recent refresh. With one a few times a second, each frame is aimed at a refresh.
    pub fn report_vsync(&self, vsync: Vsync) {
        self.state.set_vsync(vsync);
    }

    /// Says what rate the system has been asked for, if it took the request.
    pub fn report_rate_request(&self, hz: Option<f32>) {
        self.state.set_requested_hz(hz);
    }

    /// Says how hot the system is. Until then it is taken to be cool.
    pub fn report_heat(&self, heat: Heat) {
        self.state.set_heat(heat);
    }

    /// The strongest pulse since the last call.
    pub fn take_pulse(&self) -> Option<Pulse> {
        self.state.take_pulse()
    }

    /// Whether the last press was a pad's.
    pub fn is_pad_in_hand(&self) -> bool {
        self.state.pad_in_hand.load(Relaxed)
    }

    /// Whether a pad has been pressed since the last call.
    pub fn take_pad_press(&self) -> bool {
        self.state.pad_pressed.swap(false, Relaxed)
    }

    /// Whether the window has lost the focus, and has yet to get it back.
    pub fn is_away(&self) -> bool {
        self.state.away.load(Relaxed)
    }

    /// Asks the frame thread to end.
    pub fn close(&self) {
        self.state.closed.store(true, Relaxed);
    }

    /// Whether either end has closed it.
    pub fn is_closed(&self) -> bool {
        self.state.closed.load(Relaxed)
    }
}

impl Inbox {
    /// The input since the last call, in order, and a time that is no earlier than any of it.
    pub fn take(&mut self) -> (&mut [TimedInput], HostTime) {
        self.taken.clear();
        let earliest = || {
            let heads =
                self.inputs.iter_mut().filter_map(|ring| Some((ring.peek().ok()?.at, ring)));
            heads.min_by_key(|(at, _)| at.0)?.1.pop().ok()
        };
        self.taken.extend(std::iter::from_fn(earliest).take(INPUTS));
        (&mut self.taken, self.state.clock.now())
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.state.closed.store(true, Relaxed);
    }
}
