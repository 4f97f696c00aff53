//! The stages, and the ways between them.

use crate::{Direction, Leg, Stage, StageFile, built_in, keywords};

/// A named point on the globe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place<'map> {
    /// What the player is told it is called.
    pub name: &'map str,
    /// North of the equator.
    pub latitude_deg: f32,
    /// East of Greenwich.
    pub longitude_deg: f32,
}

impl Stage {
    /// Where it is on the globe.
    pub fn place(&self) -> Place<'_> {
        Place {
            name: self.name.as_str(),
            latitude_deg: self.latitude_deg.get(),
            longitude_deg: self.longitude_deg.get(),
        }
    }
}

/// The built-in stages.
#[derive(Clone, Debug)]
pub struct Map {
    stages: Vec<StageFile>,
}

impl Map {
    /// The water presets that ship, in the format of the player's `water.toml`.
    pub const WATER_PRESETS: &str = include_str!("../water.toml");

    /// Reads the built-in files.
    pub fn built_in() -> Self {
        let parse = |(id, text): (_, &str)| {
            StageFile::parse(id, text.as_bytes()).unwrap_or_else(|error| panic!("built-in {error}"))
        };
        Self { stages: built_in::FILES.map(parse).into() }
    }

    /// The text of a built-in stage's file.
    pub fn source(id: &str) -> Option<&'static str> {
        built_in::source(id)
    }

    /// Every stage, nearest the ocean first.
    pub fn stages(&self) -> &[StageFile] {
        &self.stages
    }

    /// Where a whole run starts: the open ocean, going up.
    pub fn ocean(&self) -> Leg {
        Leg::new(self.stages[0].clone(), Direction::Up)
    }

    /// The stage called `id`.
    pub fn stage(&self, id: &str) -> Option<&StageFile> {
        self.stages.iter().find(|file| file.season(Direction::Up).id.as_str() == id)
    }

    /// The stage that a person means by `typed`: its id, in any case, with "harbour" spelled either way.
    pub fn stage_typed(&self, typed: &str) -> Option<&StageFile> {
        self.stage(&keywords::spelling(typed))
    }
}
