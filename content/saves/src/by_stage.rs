use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::StageId;

/// The 18 stages, and any number of the player's own that is likely.
pub(crate) const MAX_STAGES: usize = 256;
/// The room that a player's own stages leave for the game's.
pub(crate) const RESERVED: usize = 32;
/// How many stages can be added to one that is new, loaded or cloned before it has to allocate: all
/// of the game's, and more of the player's own than one sitting is likely to bring.
const SPARE: usize = 40;

/// A value for each of up to 256 stages. It keeps room to spare, so play does not allocate.
#[derive(Debug, PartialEq)]
pub struct ByStage<T>(Vec<(StageId, T)>);

impl<T> ByStage<T> {
    /// An empty one, with room for so many `stages` and the spare ones.
    fn with_room_for(stages: usize) -> Self {
        Self(Vec::with_capacity((stages + SPARE).min(MAX_STAGES)))
    }

    /// The value for the stage called `id`.
    pub fn get(&self, id: &str) -> Option<&T> {
        self.find(id).ok().map(|place| &self.0[place].1)
    }

    /// Gives that stage `value`. Returns false if it is one stage too many.
    pub fn set(&mut self, id: &str, value: T) -> bool {
        match self.find(id) {
            Ok(place) => self.0[place].1 = value,
            Err(_) if self.0.len() == MAX_STAGES => return false,
            Err(place) => self.0.insert(place, (StageId::new(id), value)),
        }
        true
    }

    /// Takes that stage's value away.
    pub fn remove(&mut self, id: &str) -> Option<T> {
        self.find(id).ok().map(|place| self.0.remove(place).1)
    }

    /// Each id with its value, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(id, value)| (id.as_str(), value))
    }

    fn find(&self, id: &str) -> Result<usize, usize> {
        // Cut as `set` cuts it.
        let id = StageId::new(id);
        self.0.binary_search_by(|(held, _)| held.cmp(&id))
    }
}

impl<T> Default for ByStage<T> {
    fn default() -> Self {
        Self::with_room_for(0)
    }
}

// A derived clone would have no room to spare, and its `clone_from` would allocate.
impl<T: Clone> Clone for ByStage<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::with_room_for(self.0.len());
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<T: Serialize> Serialize for ByStage<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByStage<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = BTreeMap::<StageId, T>::deserialize(deserializer)?;
        if read.len() > MAX_STAGES {
            return Err(D::Error::custom(format!("list at most {MAX_STAGES} stages")));
        }
        let mut all = Self::with_room_for(read.len());
        all.0.extend(read);
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loaded_one_and_its_copy_have_room_to_spare_and_can_outgrow_it() {
        let fill = |all: &mut ByStage<usize>, len| {
            (0..len).for_each(|number| assert!(all.set(&format!("stage-{number}"), number)));
        };
        let mut saved = ByStage::default();
        fill(&mut saved, 100);
        let mut loaded: ByStage<usize> = serde_json::from_value(serde_json::json!(saved)).unwrap();
        let mut copy = loaded.clone();
        let room = [&loaded, &copy].map(|it| it.0.capacity());
        fill(&mut loaded, 100 + SPARE);
        copy.clone_from(&loaded);
        assert_eq!([&loaded, &copy].map(|it| it.0.capacity()), room);

        fill(&mut loaded, MAX_STAGES);
        copy.clone_from(&loaded);
        assert_eq!(copy.get("stage-255"), Some(&255));
    }
}
