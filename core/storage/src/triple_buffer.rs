//! A document's way from the frame thread to the worker.
//!
//! Each end owns one copy, and exchanges it for a third in one atomic swap. So neither end waits, and
//! while a disk hangs each newer value just replaces the one in the middle.

use std::sync::Arc;

use crossbeam::atomic::AtomicCell;

struct Buffer<T> {
    value: T,
    is_unread: bool,
}

/// Empty only in the course of a swap.
type Slot<T> = Option<Box<Buffer<T>>>;

// For a type that is wider than the machine's atomics, the cell would take a lock.
const _: () = assert!(AtomicCell::<Slot<()>>::is_lock_free());

struct End<T> {
    own: Slot<T>,
    middle: Arc<AtomicCell<Slot<T>>>,
}

impl<T> End<T> {
    fn swap(&mut self) {
        self.own = self.middle.swap(self.own.take());
    }
}

pub(crate) struct Input<T>(End<T>);

pub(crate) struct Output<T>(End<T>);

/// Makes all three copies from `value`, so that any room that it has reserved is there from the start.
pub(crate) fn triple_buffer<T: Clone>(value: &T) -> (Input<T>, Output<T>) {
    let slot = || Some(Box::new(Buffer { value: value.clone(), is_unread: false }));
    let middle = Arc::new(AtomicCell::new(slot()));
    (Input(End { own: slot(), middle: middle.clone() }), Output(End { own: slot(), middle }))
}

impl<T: Clone> Input<T> {
    pub(crate) fn publish(&mut self, value: &T) {
        if let Some(copy) = &mut self.0.own {
            copy.value.clone_from(value);
            copy.is_unread = true;
        }
        self.0.swap();
    }
}

impl<T> Output<T> {
    /// The newest value, if one was published since the last call.
    pub(crate) fn take(&mut self) -> Option<&T> {
        self.0.swap();
        let copy = self.0.own.as_mut()?;
        std::mem::take(&mut copy.is_unread).then_some(&copy.value)
    }

    /// Whether the input is gone. If so, the next [`Self::take`] sees all that it published.
    pub(crate) fn is_abandoned(&mut self) -> bool {
        Arc::get_mut(&mut self.0.middle).is_some()
    }
}
