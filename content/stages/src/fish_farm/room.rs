//! A room, and the walls round it.

use serde::Deserialize;

use super::{Bulk, MAX_THINGS, Solid, Thing, fixed_list};
use crate::look::{Colour, Few};
use crate::{Label, Positive, Ranged};

/// What a room is floored with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Floor {
    /// Slabs.
    #[default]
    Concrete,
    /// Tiles of two colours.
    Chequered,
    /// Slippery.
    Ice,
}

/// An opening in an end wall.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    /// Its middle, to the right of the room's.
    #[serde(default)]
    pub across_m: Ranged<-10, 10>,
    /// Its foot, over the floor.
    #[serde(default)]
    pub sill_m: Ranged<-10, 10>,
    /// From side to side.
    pub width_m: Positive<10>,
    /// From its foot to its top.
    pub height_m: Positive<10>,
}

impl Door {
    /// Its left, bottom, right and top.
    pub fn edges(self) -> [f32; 4] {
        let (across, sill, half) =
            (self.across_m.get(), self.sill_m.get(), self.width_m.get() / 2.0);
        [across - half, sill, across + half, sill + self.height_m.get()]
    }
}

/// A box that the fish cannot leave but by its doors.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// What the player is told on coming in.
    pub name: Label,
    /// Inside.
    pub size_m: Bulk,
    /// Where the foot of the last room's exit comes in the near wall: across, and up.
    #[serde(default, deserialize_with = "fixed_list::read")]
    pub entry_m: [Ranged<-10, 10>; 2],
    /// The way on, which all but the last room has.
    pub exit: Option<Door>,
    /// What is underfoot.
    #[serde(default)]
    pub floor: Floor,
    /// Whether it is a yard under the sky, with only its near wall to be seen.
    #[serde(default)]
    pub outdoors: bool,
    /// How many times as fast the fish dries here.
    #[serde(default)]
    pub drying: Positive<10>,
    /// Of the floor, the lower walls, the upper walls and the lamps.
    #[serde(deserialize_with = "fixed_list::read")]
    pub colours: [Colour; 4],
    /// What stands in it.
    pub things: Few<Thing, 0, MAX_THINGS>,
}

impl Room {
    /// The thickness of its own half of an end wall.
    pub const WALL_M: f32 = 0.15;
    /// That of its sides, floor and ceiling, which nothing lies beyond.
    const SHELL_M: f32 = 1.0;

    /// Its floor, ceiling and walls, with `entrance` and its exit cut out. The floor is first.
    pub fn shell(&self, entrance: Option<Door>) -> Vec<Solid> {
        let [width, height, length] = self.size_m.get();
        let (side, out) = (width / 2.0, Self::SHELL_M);
        let (near, far) = (Self::WALL_M, -length - Self::WALL_M);
        let mut solids = vec![
            Solid::between([-side - out, -out, far], [side + out, 0.0, near]),
            Solid::between([-side - out, height, far], [side + out, height + out, near]),
            Solid::between([-side - out, 0.0, far], [-side, height, near]),
            Solid::between([side, 0.0, far], [side + out, height, near]),
        ];
        for (door, [back, front]) in [(entrance, [0.0, near]), (self.exit, [far, -length])] {
            let wall = |[left, bottom, right, top]: [f32; 4]| {
                Solid::between([left, bottom, back], [right, top, front])
            };
            solids.extend(self.end_wall(door).map(wall));
        }
        solids
    }

    /// The left, bottom, right and top of each rectangle of an end wall that has `door` in it.
    pub fn end_wall(&self, door: Option<Door>) -> impl Iterator<Item = [f32; 4]> + use<> {
        let [width, height, _] = self.size_m.get();
        let side = width / 2.0;
        let [left, bottom, right, top] = door.map_or([side, 0.0, side, 0.0], Door::edges);
        let parts = [
            [-side, 0.0, left, height],
            [right, 0.0, side, height],
            [left, 0.0, right, bottom],
            [left, top, right, height],
        ];
        parts.into_iter().filter(|part| part[2] - part[0] > 1e-3 && part[3] - part[1] > 1e-3)
    }

    /// Its origin, given the foot of the door in the middle of the wall before it.
    pub(super) fn origin_behind(&self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        [x - self.entry_m[0].get(), y - self.entry_m[1].get(), z - Self::WALL_M]
    }

    pub(super) fn door_ahead(&self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let (across, sill) = self.exit.map_or((0.0, 0.0), |e| (e.across_m.get(), e.sill_m.get()));
        [x + across, y + sill, z - self.size_m.get()[2] - Self::WALL_M]
    }
}
