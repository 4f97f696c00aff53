//! The game's descent, frame by frame, for an engine that does not run the game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::pictures;
use crate::route::{Route, Side};

/// Colours are linear RGB, and places are in metres from a point by the first cue's eye.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Plan {
    /// The stages.
    pub route: Route,
    /// The last few frames before the gate, which are drawn and not counted.
    pub lead: Vec<Cue>,
    /// From the gate until the old stage is gone.
    pub descent: Vec<Cue>,
    /// The colour of each side's water.
    pub water: [[f32; 3]; 2],
    /// How many times further out than their kit says props keep their detail.
    pub detail_reach: f32,
}

/// One frame.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Cue {
    /// The camera's place.
    pub eye: [f32; 3],
    /// Its rotation, as a quaternion.
    pub rotation: [f32; 4],
    /// Its vertical field of view.
    pub fov_radians: f32,
    /// How far it sees.
    pub view_m: f32,
    /// The haze's colour.
    pub horizon: [f32; 3],
    /// Toward the sun.
    pub to_sun: [f32; 3],
    /// The sun's light.
    pub sunlight: [f32; 3],
    /// The light from all round.
    pub ambient: [f32; 3],
    /// The chunks that must be held, soonest needed first.
    pub tiles: Vec<Tile>,
    /// How many triangles of chunks and props the game drew.
    pub triangles: u32,
}

/// A chunk in its place.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Tile {
    /// Its stage.
    pub side: Side,
    /// Its `ChunkIndex`.
    pub index: i32,
    /// What its meshes are measured from.
    pub origin: [f32; 3],
    /// Whether it is near enough to be seen.
    pub is_near: bool,
}

impl Plan {
    /// Reads one from JSON.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || -> Result<Self> {
            let plan: Self = serde_json::from_slice(&fs::read(path)?)?;
            let is_whole = !plan.lead.is_empty() && plan.descent.len() >= pictures::COUNT;
            ensure!(is_whole, "it has too few frames");
            Ok(plan)
        };
        read().with_context(|| format!("cannot read the plan {}", path.display()))
    }
}
