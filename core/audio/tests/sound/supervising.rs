//! What the supervisor asks of a device, and when.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use sockeye_audio::{Backend, Bank, Callback, DeviceError, Stream, Supervisor, Timestamp, connect};
use sockeye_time::HostTime;

use crate::rig::ms;

const RATE_HZ: u32 = 8000;
/// What plays between two turns of the supervisor.
const FRAMES: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fails {
    #[default]
    Never,
    ToOpen,
    ToStart,
    OnceStarted,
}

/// A device whose callbacks the test makes itself. Its streams are clones of it.
#[derive(Clone, Default)]
struct Manual(Rc<Notes>);

#[derive(Default)]
struct Notes {
    fails: Fails,
    callback: RefCell<Option<Callback>>,
    opens: Cell<u32>,
    polls: Cell<u32>,
}

impl Backend for Manual {
    type Stream = Self;

    fn open(&mut self, mut callback: Callback) -> Result<Self, DeviceError> {
        self.0.opens.set(self.0.opens.get() + 1);
        // The supervisor has the mixer now, so a callback that waited for it would never return.
        let mut out = [1.0; FRAMES];
        callback.fill(&mut out, 1, HostTime::default(), |sample| sample);
        assert_eq!(out, [0.0; FRAMES]);
        self.0.callback.replace(Some(callback));
        (self.0.fails != Fails::ToOpen).then(|| self.clone()).ok_or(DeviceError::new("planted"))
    }
}

impl Stream for Manual {
    fn rate_hz(&self) -> u32 {
        RATE_HZ
    }

    fn start(&mut self) -> Result<(), DeviceError> {
        if self.0.fails == Fails::OnceStarted {
            self.0.callback.borrow().iter().for_each(|callback| callback.fault().raise());
        }
        (self.0.fails != Fails::ToStart).then_some(()).ok_or(DeviceError::new("planted"))
    }

    fn buffer_frames(&self) -> u32 {
        FRAMES as u32
    }

    fn timestamp(&mut self) -> Option<Timestamp> {
        self.0.polls.set(self.0.polls.get() + 1);
        None
    }
}

struct Bench {
    notes: Rc<Notes>,
    supervisor: Supervisor<Manual>,
    now: HostTime,
}

impl Bench {
    fn new(fails: Fails) -> Self {
        let notes = Rc::new(Notes { fails, ..Notes::default() });
        let (_, _, supervisor) = connect(&Bank::EMPTY, Manual(notes.clone()));
        Self { notes, supervisor, now: HostTime::default() }
    }

    fn run(&mut self, millis: u64, calls_back: bool) {
        let end = self.now.0 + ms(millis);
        while self.now.0 < end {
            self.now.0 += Supervisor::<Manual>::PERIOD;
            if let (true, Some(callback)) = (calls_back, &mut *self.notes.callback.borrow_mut()) {
                callback.fill(&mut [0.0; FRAMES], 1, self.now, |sample| sample);
            }
            self.supervisor.update(self.now);
        }
    }
}

#[test]
fn however_a_device_keeps_failing_it_is_soon_tried_only_every_few_seconds() {
    // The last opens and starts, but never calls back.
    for fails in [Fails::ToOpen, Fails::ToStart, Fails::OnceStarted, Fails::Never] {
        let mut bench = Bench::new(fails);
        bench.run(30_000, false);
        let early = bench.notes.opens.take();
        bench.run(60_000, false);
        let late = bench.notes.opens.get();
        assert!(early <= 13 && (7..=12).contains(&late), "{fails:?}: {early}, then {late}");
    }
}

#[test]
fn timestamps_are_asked_for_rarely_and_only_of_a_stream_that_is_running() {
    let mut bench = Bench::new(Fails::Never);
    bench.run(1000, false);
    assert_eq!(bench.notes.polls.get(), 0, "before the first callback");
    bench.run(2000, true);
    assert!((1..=20).contains(&bench.notes.polls.take()));
    bench.run(10_000, true);
    assert_eq!(bench.notes.polls.take(), 20);
    bench.run(560, false);
    assert_eq!((bench.notes.polls.get(), bench.notes.opens.get()), (0, 1), "in a stall");
}

#[test]
fn an_error_in_mid_callback_is_not_waited_on_and_the_next_stream_follows_that_callback() {
    let mut bench = Bench::new(Fails::Never);
    bench.run(200, true);
    let (mut callback, now) = (bench.notes.callback.take().unwrap(), bench.now);
    let (fault, samples, bench) = (callback.fault(), Cell::new(0), RefCell::new(bench));
    // The first sample to be converted is the silence that comes before the mixer is taken.
    callback.fill(&mut [0.0; FRAMES], 1, now, |sample| {
        if samples.replace(samples.get() + 1) == FRAMES / 2 {
            fault.raise();
            bench.borrow_mut().run(1000, false);
        }
        sample
    });
    let mut bench = bench.into_inner();
    assert_eq!((bench.now.since(now), bench.notes.opens.get()), (ms(1000), 1));
    bench.notes.polls.take();
    bench.run(5000, true);
    assert!(bench.notes.opens.get() == 2 && bench.notes.polls.get() > 0, "the second plays on");
}
