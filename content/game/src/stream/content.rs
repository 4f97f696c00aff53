//! What is streamed, and the jobs that make it.

use std::iter::once;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use sockeye_art::{
    Chunk, Creature, Detail, Effect, LifeStage, ModelError, Models, Postcards, RoomArt, Set,
    StageAssets,
};
use sockeye_breakout::Escape;
use sockeye_draw::{Mesh, Texture};
use sockeye_jobs::Job;
use sockeye_profile::zone;
use sockeye_stages::fish_farm::{Level, RoomId};
use sockeye_stages::{ChunkIndex, Course, Way};
use sockeye_storage::Notice;
use sockeye_text::Glyphs;

use crate::breakout::AttemptId;
use crate::lab::Layer;
use crate::run::SegmentId;

/// The salmon changes life stage in this many steps, each too small to be seen as one.
const GROWTH_STEPS: u8 = 8;

/// Names one piece of content within a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Common,
    /// Every creature and the postcards, none of which the first picture needs.
    Menagerie,
    Set(Set),
    Kit(SegmentId),
    /// The salmon, from its body on the last stage to its body on this one.
    Bodies(SegmentId),
    Chunk(SegmentId, Way, ChunkIndex, Detail),
    /// The Breakout's rules, at their start.
    Escape(AttemptId),
    /// What all its rooms use: the salmon, the stock, a belt's tread and the marker.
    Captives,
    Room(RoomId),
    /// Whether the player's models for a segment can all be used.
    Verdict(SegmentId),
}

impl Key {
    pub(super) fn segment(self) -> Option<SegmentId> {
        match self {
            Self::Kit(segment) | Self::Bodies(segment) | Self::Chunk(segment, ..) => Some(segment),
            _ => None,
        }
    }
}

/// Meshes and textures that are known by their order.
#[derive(Default)]
pub(super) struct Bundle {
    pub(super) meshes: Vec<Mesh>,
    /// Each with all its mip levels, end to end.
    textures: Vec<(Texture, Vec<u8>)>,
}

impl Bundle {
    fn of(meshes: impl IntoIterator<Item = Mesh>) -> Self {
        Self { meshes: meshes.into_iter().collect(), ..Self::default() }
    }
}

pub(super) enum Content {
    /// What every stage uses: the ring, then each [`Effect`].
    Common(Glyphs, Bundle),
    Bundle(Bundle),
    Kit(Box<StageAssets>),
    Chunk(Chunk),
    Escape(Box<Escape>),
    Room(RoomArt),
    /// What to tell of the first model that is refused.
    Verdict(Option<Box<Notice>>),
}

impl Content {
    /// Its meshes, in the order in which they are sent.
    pub(super) fn mesh(&self, index: usize) -> Option<&Mesh> {
        match self {
            Self::Common(_, bundle) | Self::Bundle(bundle) => bundle.meshes.get(index),
            Self::Kit(kit) => [&kit.gate, &kit.skyline]
                .into_iter()
                .chain(&kit.parts)
                .chain(kit.props.iter().flat_map(|prop| &prop.levels))
                .nth(index),
            Self::Chunk(chunk) => once(&chunk.land).chain(once(&chunk.water)).nth(index),
            Self::Escape(_) | Self::Verdict(_) => None,
            Self::Room(room) => room.meshes().nth(index),
        }
    }

    pub(super) fn textures(&self) -> &[(Texture, Vec<u8>)] {
        match self {
            Self::Common(_, bundle) | Self::Bundle(bundle) => &bundle.textures,
            _ => &[],
        }
    }
}

/// An order for one piece of content.
pub(super) struct Build {
    pub(super) key: Key,
    pub(super) course: Course,
    pub(super) preset: Layer,
    pub(super) models: Models,
    /// The Breakout's. The built-in one is read by the first job that needs it.
    pub(super) level: Arc<OnceLock<Arc<Level>>>,
}

impl Job for Build {
    type Output = Content;

    fn run(self) -> Content {
        let level = || self.level.get_or_init(|| Arc::new(Level::built_in()));
        match self.key {
            Key::Common => {
                zone!("build common");
                let (glyphs, atlas) = Glyphs::build();
                let textures = vec![
                    (Texture::GLYPHS, atlas),
                    (Texture::NOISE, sockeye_art::noise()),
                    (Texture::FOAM, self.models.foam()),
                    (sockeye_art::Globe::EARTH, sockeye_art::earth()),
                ];
                let meshes = once(self.models.ring()).chain(Effect::ALL.map(Effect::mesh));
                Content::Common(glyphs, Bundle { textures, ..Bundle::of(meshes) })
            }
            Key::Menagerie => {
                zone!("build menagerie");
                let meshes = Creature::ALL.into_iter().flat_map(|each| self.models.creature(each));
                let textures = vec![(Postcards::TEXTURE, Postcards::texture())];
                Content::Bundle(Bundle { textures, ..Bundle::of(meshes) })
            }
            Key::Set(set) => {
                zone!("build set");
                Content::Bundle(Bundle::of(set.meshes()))
            }
            Key::Bodies(_) => {
                zone!("build bodies");
                let course = &self.course;
                let from = LifeStage::on(course.previous_stage(), course.previous_direction());
                let to = LifeStage::on(course.stage(), course.direction());
                let steps = if from == to { 1 } else { GROWTH_STEPS };
                let body = |step| {
                    let [near, middle, far] =
                        self.models.growing(from, to, f32::from(step) / f32::from(steps));
                    [sockeye_art::outlined(&near, &middle), middle, far]
                };
                Content::Bundle(Bundle::of((1..=steps).flat_map(body)))
            }
            Key::Kit(_) => {
                zone!("build kit");
                Content::Kit(Box::new(StageAssets::build(self.course.stage(), &self.models)))
            }
            Key::Chunk(_, way, index, detail) => {
                zone!("build chunk");
                let course = self.preset.lay_over(self.course.on_way(way));
                Content::Chunk(Chunk::build(&course, index, detail, &self.models))
            }
            Key::Escape(_) => {
                zone!("build escape");
                Content::Escape(Box::new(Escape::new(level().clone())))
            }
            Key::Captives => {
                zone!("build captives");
                let [near, middle, _] = self.models.creature(Creature::Spawner);
                let [_, stock, _] = self.models.creature(Creature::Adult);
                let salmon = sockeye_art::outlined(&near, &middle);
                Content::Bundle(Bundle::of([salmon, stock, RoomArt::tread(), RoomArt::marker()]))
            }
            Key::Room(room) => {
                zone!("build room");
                Content::Room(RoomArt::build(level(), room))
            }
            Key::Verdict(_) => {
                zone!("check models");
                let refusal = self.models.check(self.course.stage()).err();
                Content::Verdict(refusal.map(|error| Box::new(notice_of(&error))))
            }
        }
    }
}

/// The log has the file's whole path, which on the screen would leave no room for the advice.
fn notice_of(error: &ModelError) -> Notice {
    let words = error.to_string();
    let (path, cause) = words.split_once(": ").unwrap_or_default();
    let name = Path::new(path).file_name().unwrap_or_default().display();
    Notice::new(&format!("{name} is not used: {cause}."))
}
