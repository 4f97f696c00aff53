//! Counts the Vulkan objects that the calling thread has made and destroyed.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ash::vk::ObjectType;

pub type Counts = BTreeMap<ObjectType, usize>;

thread_local! {
    static MADE: RefCell<Counts> = RefCell::default();
    static ALIVE: RefCell<Counts> = RefCell::default();
}

pub fn note_made(kind: ObjectType) {
    for counts in [&MADE, &ALIVE] {
        counts.with_borrow_mut(|counts| *counts.entry(kind).or_default() += 1);
    }
}

pub fn note_destroyed(kind: ObjectType) {
    ALIVE.with_borrow_mut(|counts| *counts.get_mut(&kind).unwrap() -= 1);
}

pub fn all_made() -> Counts {
    MADE.with_borrow(Counts::clone)
}

pub fn all_alive() -> Counts {
    ALIVE.with_borrow(Counts::clone)
}

pub fn made(kind: ObjectType) -> usize {
    all_made().get(&kind).copied().unwrap_or(0)
}

pub fn alive(kind: ObjectType) -> usize {
    all_alive().get(&kind).copied().unwrap_or(0)
}
