//! One document's way from the frame thread to the `saves` thread.
//!
//! A single spare copy goes to and fro. While it is away, changes pile up in the original, so a disk
//! that hangs costs the frame nothing and loses nothing.

use rtrb::{Consumer, Producer, RingBuffer};

/// The frame thread's end.
pub(crate) struct Shelf<D> {
    document: D,
    changed: bool,
    out: Producer<Box<D>>,
    back: Consumer<Box<D>>,
}

/// The `saves` thread's end.
pub(crate) struct Tray<D> {
    arrived: Consumer<Box<D>>,
    back: Producer<Box<D>>,
}

impl<D: Clone> Shelf<D> {
    pub(crate) fn new(document: D) -> (Self, Tray<D>) {
        // The spare, and the last word.
        let ((out, arrived), (mut returns, back)) = (RingBuffer::new(2), RingBuffer::new(2));
        let _ = returns.push(Box::new(document.clone()));
        (Self { document, changed: false, out, back }, Tray { arrived, back: returns })
    }

    pub(crate) fn get(&self) -> &D {
        &self.document
    }

    pub(crate) fn change(&mut self) -> &mut D {
        self.changed = true;
        &mut self.document
    }

    /// Whether a change has yet to be sent.
    pub(crate) fn has_changed(&self) -> bool {
        self.changed
    }

    /// Sends the document if it has changed and the spare is back, and returns whether it did.
    pub(crate) fn send(&mut self) -> bool {
        let Some(Ok(mut spare)) = self.changed.then(|| self.back.pop()) else { return false };
        D::clone_from(&mut spare, &self.document);
        self.changed = false;
        self.out.push(spare).is_ok()
    }

    /// Sends it if it has changed, spare or no spare.
    pub(crate) fn send_last_word(&mut self) {
        if std::mem::take(&mut self.changed) {
            let _ = self.out.push(Box::new(self.document.clone()));
        }
    }
}

impl<D> Tray<D> {
    /// What `read` makes of the newest copy that has come, if one has.
    pub(crate) fn take<T>(&mut self, read: impl Fn(&D) -> T) -> Option<T> {
        let copies = std::iter::from_fn(|| {
            let copy = self.arrived.pop().ok()?;
            let made = read(&copy);
            let _ = self.back.push(copy);
            Some(made)
        });
        copies.last()
    }
}
