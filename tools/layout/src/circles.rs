//! Finds sibling modules that import each other, directly or by way of others.
//!
//! A module counts with all that is inside it, and a re-export as the module that it comes from. A
//! module may use what its parent defines, since that is how one type's methods are split over files.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::modules::{ItemPath, Modules};

/// From each module to the siblings that it imports, with one of the things that it takes.
type Arrows = BTreeMap<ItemPath, BTreeMap<ItemPath, String>>;

/// The shortest circle through each module that is on one, in words.
pub fn among(modules: &Modules) -> Vec<String> {
    let mut arrows = Arrows::new();
    for (user, module) in modules {
        for path in &module.paths {
            let Some(home) = home_of(modules, user, path) else { continue };
            let shared = user.iter().zip(&home).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (user.get(..=shared), home.get(..=shared)) {
                let taken = format!("{} uses {}", user.join("::"), path.join("::"));
                arrows.entry(from.to_vec()).or_default().entry(to.to_vec()).or_insert(taken);
            }
        }
    }
    let circles = BTreeSet::from_iter(arrows.keys().filter_map(|start| circle(&arrows, start)));
    circles.into_iter().map(|steps| format!("an import circle: {}", steps.join("; "))).collect()
}

/// The module that defines what `path` names inside `user`, if that is in this crate.
fn home_of(modules: &Modules, user: &[String], path: &[String]) -> Option<ItemPath> {
    let mut at = user.to_vec();
    for (step, name) in path.iter().enumerate() {
        let child = [at.as_slice(), std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "self" => {}
            "super" => _ = at.pop(),
            _ if modules.contains_key(&child) => at = child,
            _ if step == 0 => return None,
            _ => {
                return match modules.get(&at)?.imports.get(name) {
                    Some(import) => home_of(modules, &at, import),
                    None => Some(at),
                };
            }
        }
    }
    Some(at)
}

fn circle<'a>(arrows: &'a Arrows, start: &ItemPath) -> Option<Vec<&'a str>> {
    let (mut seen, mut ways) = (BTreeSet::new(), VecDeque::from([(start, Vec::new())]));
    while let Some((at, steps)) = ways.pop_front() {
        for (to, taken) in arrows.get(at).into_iter().flatten() {
            let mut steps = [steps.as_slice(), &[taken.as_str()]].concat();
            if to == start {
                steps.sort_unstable();
                return Some(steps);
            }
            if seen.insert(to) {
                ways.push_back((to, steps));
            }
        }
    }
    None
}
