//! Between the event, pad and frame threads, with no lock and no waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};

use rtrb::{Consumer, Producer, RingBuffer};
use sockeye::HostClock;
use sockeye_draw::Extent;
use sockeye_input::{Input, Monitor, PadEvent, PointerPhase, Pulse, TimedInput};
use sockeye_sound::HostTime;

/// Four seconds of a 1,000 Hz mouse.
const INPUTS: usize = 4096;
/// For a screen that does not give its rate.
const USUAL_MILLIHERTZ: u32 = 60_000;

/// State, which unlike an event in a ring can never be lost.
struct Shared {
    clock: HostClock,
    extent: AtomicU64,
    scale_factor: AtomicU32,
    millihertz: AtomicU32,
    closed: AtomicBool,
    away: AtomicBool,
    pad_in_hand: AtomicBool,
    /// One more than its place in [`Pulse::ALL`], or 0 for none.
    pulse: AtomicU8,
}

pub struct Sender {
    shared: Arc<Shared>,
    inputs: Producer<TimedInput>,
}

pub struct Inbox {
    shared: Arc<Shared>,
    inputs: [Consumer<TimedInput>; 2],
    taken: Vec<TimedInput>,
}

/// A sender each for the window and the pads, and the frame thread's end.
pub fn open() -> ([Sender; 2], Inbox) {
    let shared = Arc::new(Shared {
        clock: HostClock::start(),
        extent: 0.into(),
        scale_factor: 1.0_f32.to_bits().into(),
        millihertz: USUAL_MILLIHERTZ.into(),
        closed: false.into(),
        away: false.into(),
        pad_in_hand: false.into(),
        pulse: 0.into(),
    });
    let [(window, from_window), (pads, from_pads)] = [INPUTS; 2].map(RingBuffer::new);
    let senders = [window, pads].map(|inputs| Sender { shared: shared.clone(), inputs });
    (senders, Inbox { shared, inputs: [from_window, from_pads], taken: Vec::with_capacity(INPUTS) })
}

impl Sender {
    /// Stamps `input` with the time, and posts it.
    pub fn send(&mut self, input: Input) {
        let Shared { clock, away, pad_in_hand, .. } = &*self.shared;
        let at = clock.now();
        match input {
            Input::FocusLost | Input::FocusGained => away.store(input == Input::FocusLost, Relaxed),
            Input::Pad { event: PadEvent::Connected | PadEvent::Disconnected, .. } => {}
            // Pads report whichever window has the focus.
            Input::Pad { .. } if away.load(Relaxed) => return,
            Input::Pad { event, .. } if event.is_press() => pad_in_hand.store(true, Relaxed),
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
            let _ = self.inputs.push(TimedInput { at, input });
        }
    }

    pub fn resize(&self, extent: Extent) {
        self.shared.extent.store(u64::from(extent.width) << 32 | u64::from(extent.height), Relaxed);
    }

    pub fn describe_screen(&self, scale_factor: f32, millihertz: Option<u32>) {
        // Virtual screens give rates that no real one has.
        let millihertz = millihertz.filter(|rate| (20_000..=1_000_000).contains(rate));
        self.shared.millihertz.store(millihertz.unwrap_or(USUAL_MILLIHERTZ), Relaxed);
        self.shared.scale_factor.store(scale_factor.to_bits(), Relaxed);
    }

    /// The strongest pulse since the last call, unless the pad has been put down.
    pub fn take_pulse(&self) -> Option<Pulse> {
        let place = self.shared.pulse.swap(0, Relaxed).checked_sub(1)?;
        self.shared.pad_in_hand.load(Relaxed).then_some(Pulse::ALL[usize::from(place)])
    }

    pub fn close(&self) {
        self.shared.closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.shared.closed.load(Relaxed)
    }
}

impl Inbox {
    /// The input since the last call, in order, and a time that is no earlier than any of it.
    pub fn take(&mut self) -> (&[TimedInput], HostTime) {
        self.taken.clear();
        let earliest = || {
            let heads =
                self.inputs.iter_mut().filter_map(|ring| Some((ring.peek().ok()?.at, ring)));
            heads.min_by_key(|(at, _)| at.0)?.1.pop().ok()
        };
        self.taken.extend(std::iter::from_fn(earliest).take(INPUTS));
        (&self.taken, self.shared.clock.now())
    }

    pub fn clock(&self) -> HostClock {
        self.shared.clock
    }

    pub fn extent(&self) -> Extent {
        let packed = self.shared.extent.load(Relaxed);
        Extent { width: (packed >> 32) as u32, height: packed as u32 }
    }

    pub fn monitor(&self) -> Monitor {
        Monitor::desktop(f32::from_bits(self.shared.scale_factor.load(Relaxed)))
    }

    pub fn screen_hz(&self) -> f32 {
        self.shared.millihertz.load(Relaxed) as f32 / 1e3
    }

    pub fn rumble(&self, pulse: Pulse) {
        self.shared.pulse.fetch_max(pulse as u8 + 1, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.shared.closed.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use sockeye_input::PadId;
    use sockeye_saves::{Key, PadButton};

    use super::*;

    const KEY: Input = Input::Key { key: Key::A, down: true };
    const PRESS: Input = pad(PadEvent::Button { button: PadButton::South, down: true });

    const fn pad(event: PadEvent) -> Input {
        Input::Pad { pad: PadId(0), event }
    }

    fn take(inbox: &mut Inbox) -> Vec<Input> {
        let (inputs, now) = inbox.take();
        assert!(inputs.iter().map(|timed| timed.at.0).chain([now.0]).is_sorted());
        inputs.iter().map(|timed| timed.input).collect()
    }

    #[test]
    fn both_senders_arrive_in_order_and_pads_are_not_heard_without_the_focus() {
        let ([mut window, mut pads], mut inbox) = open();
        for _ in 0..100 {
            pads.send(PRESS);
            window.send(KEY);
        }
        assert_eq!(take(&mut inbox).len(), 200);
        window.send(Input::FocusLost);
        pads.send(PRESS);
        pads.send(pad(PadEvent::Disconnected));
        assert_eq!(take(&mut inbox), [Input::FocusLost, pad(PadEvent::Disconnected)]);
        window.send(Input::FocusGained);
        pads.send(PRESS);
        assert_eq!(take(&mut inbox), [Input::FocusGained, PRESS]);
    }

    #[test]
    fn a_flood_of_moves_leaves_room_for_a_key() {
        let ([mut window, _], mut inbox) = open();
        (0..2 * INPUTS).for_each(|_| window.send(Input::Wheel(1.0)));
        window.send(KEY);
        assert_eq!(take(&mut inbox).last(), Some(&KEY));
    }

    #[test]
    fn the_strongest_pulse_reaches_a_pad_only_while_it_is_in_hand() {
        let ([mut window, mut pads], inbox) = open();
        pads.send(PRESS);
        [Pulse::Tick, Pulse::Crash, Pulse::Thud].into_iter().for_each(|pulse| inbox.rumble(pulse));
        assert_eq!([pads.take_pulse(), pads.take_pulse()], [Some(Pulse::Crash), None]);
        window.send(KEY);
        inbox.rumble(Pulse::Tick);
        assert_eq!(pads.take_pulse(), None);
    }
}
