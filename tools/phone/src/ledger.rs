//! What the app has been lent, and the rules that it has broken.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::lock;

/// An error in every frame should not drown the rest.
const MOST_FAULTS: usize = 20;

static LENT: Mutex<BTreeMap<&str, i64>> = Mutex::new(BTreeMap::new());
static FAULTS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn lend(what: &'static str) {
    *lock(&LENT).entry(what).or_default() += 1;
}

pub fn take_back(what: &'static str) {
    *lock(&LENT).entry(what).or_default() -= 1;
}

/// How many of each are out.
pub fn lent() -> Vec<(&'static str, i64)> {
    lock(&LENT).clone().into_iter().collect()
}

pub fn fault(text: impl ToString) {
    let mut faults = lock(&FAULTS);
    if faults.len() < MOST_FAULTS {
        faults.push(text.to_string());
    }
}

pub fn faults() -> Vec<String> {
    lock(&FAULTS).clone()
}
