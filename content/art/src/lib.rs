//! Procedural meshes and textures, and glTF in and out.
//!
//! Everything here is a pure function of a stage file, a seed and the player's [`Models`]. A [`StageAssets`]
//! holds what a stage draws many times, a [`Chunk`] one stretch of its land, water and scenery, and
//! an [`Ambience`] its sky and light.

#![forbid(unsafe_code)]

mod ambience;
mod chunk;
mod colour;
mod creatures;
mod earth;
mod effects;
mod export;
mod fish_farm;
mod foam;
mod gate;
mod import;
mod model;
mod models;
mod noise;
mod outline;
mod pack;
mod picture;
mod pieces;
mod postcards;
mod props;
mod scenery;
mod sets;
mod skyline;
mod solids;
mod stage_assets;
mod terrain;
mod tiling;

pub use ambience::Ambience;
pub use chunk::{Chunk, Detail};
pub use creatures::{Creature, LifeStage, Lod};
pub use earth::earth;
pub use effects::Effect;
pub use export::{Export, ExportError, ExportScene};
pub use fish_farm::RoomArt;
pub use import::{Import, ModelError, Triangle};
pub use models::{BuiltIn, Fitted, Models, UnknownModel};
pub use noise::noise;
pub use outline::outlined;
pub use pieces::{Part, joints, ring};
pub use postcards::Postcards;
pub use scenery::{
    LOOP_S, MAX_PLACEMENTS, PHONE_TRIANGLES, Placement, heaviest_rule, scenery_flaws,
};
pub use sets::Set;
pub use sockeye_stages::look::MAX_PROPS;
pub use stage_assets::{Prop, StageAssets};
