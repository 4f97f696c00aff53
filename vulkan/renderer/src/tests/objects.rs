//! Counts the Vulkan objects that the calling thread and its renderers have made and destroyed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use ash::vk::ObjectType;

pub type Counts = BTreeMap<ObjectType, usize>;

#[derive(Default)]
pub struct Objects {
    made: Counts,
    alive: Counts,
}

thread_local! {
    pub static COUNTS: RefCell<Arc<Mutex<Objects>>> = RefCell::default();
}

fn with<T>(act: impl FnOnce(&mut Objects) -> T) -> T {
    COUNTS.with_borrow(|objects| act(&mut objects.lock().unwrap()))
}

pub fn note_made(kind: ObjectType) {
    with(|Objects { made, alive }| {
        [made, alive].into_iter().for_each(|counts| *counts.entry(kind).or_default() += 1)
    });
}

pub fn note_destroyed(kind: ObjectType) {
    with(|objects| *objects.alive.get_mut(&kind).unwrap() -= 1);
}

pub fn all_made() -> Counts {
    with(|objects| objects.made.clone())
}

pub fn all_alive() -> Counts {
    with(|objects| objects.alive.clone())
}

pub fn made(kind: ObjectType) -> usize {
    all_made().get(&kind).copied().unwrap_or(0)
}

pub fn alive(kind: ObjectType) -> usize {
    all_alive().get(&kind).copied().unwrap_or(0)
}
