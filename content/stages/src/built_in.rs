//! The text of the stage files that ship.

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../data/", $id, ".toml")))),*] };
}

/// The built-in stage files, by id, in the order of their steps.
pub(crate) const FILES: [(&str, &str); 18] = files! {
    "big-blue"
    "deadliest-catch" "abyss"
    "rocky-coast" "harbor" "reefside" "aurora"
    "bubbling-brook" "withering-waters" "fish-ladder" "fish-farm" "neon-harbor"
    "emerald-plunge" "riptide-rapids" "bamboo-baitway" "hatchery"
    "alpine-lake" "ancestral-waters"
};

/// The text of the one called `id`.
pub(crate) fn source(id: &str) -> Option<&'static str> {
    FILES.iter().find(|(name, _)| *name == id).map(|&(_, text)| text)
}
