//! The Breakout's level: a row of rooms, what stands in them, and the fish's three sizes.
//!
//! All is at the size of life. A file gives a place as across, up and along its room; here that is
//! X, Y and -Z, as in every mesh.

mod checks;
mod fixed_list;
mod kind;
mod room;
mod sizes;
mod solid;
mod thing;

use serde::Deserialize;
use toml::de::Deserializer;

pub use self::kind::Kind;
pub use self::room::{Door, Floor, Room};
pub use self::sizes::{GRAVITY_M_S2, Handling, Size, Sizes};
pub use self::solid::{Form, Pool, Solid};
pub use self::thing::{Bulk, Hint, Motion, Offset, Thing};
use crate::StageError;
use crate::look::{Few, Light, Sky, Surface};
use crate::text;

/// The most rooms in a level.
const MAX_ROOMS: usize = 16;
/// The most things in a room.
pub const MAX_THINGS: usize = 100;
/// The most of them that are loose or that move.
pub const MAX_BODIES: usize = 40;

/// One of a level's rooms, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub u8);

/// One of a level's things. They are in the order in which the fish should meet them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThingId {
    /// Its room.
    pub room: RoomId,
    /// Its place in that room's list.
    pub index: u8,
}

/// A whole level.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// How the fish handles.
    pub sizes: Sizes,
    /// What is seen from a room with no roof.
    pub sky: Sky,
    /// What lights everything, before each room's own lamps.
    pub light: Light,
    /// How all its water looks.
    pub water: Surface,
    #[serde(rename = "room")]
    rooms: Few<Room, 1, MAX_ROOMS>,
    #[serde(skip)]
    origins: Vec<[f32; 3]>,
}

impl Level {
    /// The file of the level that comes with the game.
    pub const BUILT_IN: &str = include_str!("../../fish-farm-level.toml");

    /// That level.
    pub fn built_in() -> Self {
        Self::parse("fish-farm-level.toml", Self::BUILT_IN.as_bytes())
            .expect("a test reads this file")
    }

    /// Reads the `bytes` of the file whose path is `file`.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, StageError> {
        text::read(file, bytes, |_, table| {
            let mut level = Self::deserialize(Deserializer::from(table.clone()))?;
            let origins = level.rooms.iter().scan([0.0; 3], |door, room| {
                let origin = room.origin_behind(*door);
                *door = room.door_ahead(origin);
                Some(origin)
            });
            level.origins = origins.collect();
            checks::check(&level).map_err(|conflict| conflict.located(&table))?;
            Ok(level)
        })
    }

    /// Its rooms, from first to last.
    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = RoomId> + ExactSizeIterator + use<> {
        (0..self.rooms.len() as u8).map(RoomId)
    }

    /// One of them.
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[usize::from(id.0)]
    }

    /// The middle of the near edge of that room's floor.
    pub fn origin(&self, id: RoomId) -> [f32; 3] {
        self.origins[usize::from(id.0)]
    }

    /// The door by which that room is entered.
    pub fn entrance(&self, id: RoomId) -> Option<Door> {
        let door = self.room(RoomId(id.0.checked_sub(1)?)).exit?;
        let [across_m, sill_m] = self.room(id).entry_m;
        Some(Door { across_m, sill_m, ..door })
    }

    /// The room that holds `point`, or that is nearest to it.
    pub fn room_at(&self, point: [f32; 3]) -> RoomId {
        let is_past = |&id: &RoomId| point[2] <= self.origin(id)[2] + Room::WALL_M;
        self.rooms().rfind(is_past).unwrap_or_default()
    }

    /// The things in a room.
    pub fn things(&self, room: RoomId) -> impl Iterator<Item = (ThingId, &Thing)> {
        let things = self.room(room).things.iter().zip(0..);
        things.map(move |(thing, index)| (ThingId { room, index }, thing))
    }

    /// One of them.
    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.room(id.room).things[usize::from(id.index)]
    }

    /// The water that a thing holds, in the level's own coordinates.
    pub fn pool(&self, id: ThingId) -> Option<Pool> {
        let (pool, origin) = (self.thing(id).pool()?, self.origin(id.room));
        Some(Pool { surface: std::array::from_fn(|at| pool.surface[at] + origin[at]), ..pool })
    }

    /// Every water, in order. The fish starts in the first, and the last is the sea.
    pub fn pools(&self) -> impl Iterator<Item = (ThingId, Pool)> {
        let things = self.rooms().flat_map(|room| self.things(room));
        things.filter_map(|(id, _)| Some((id, self.pool(id)?)))
    }
}
