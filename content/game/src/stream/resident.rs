//! What is on the GPU, as the scene sees it.

use sockeye_art::{Chunk, Creature, Detail, Effect, Lod, Part, Prop, Set};
use sockeye_draw::Mesh;
use sockeye_stages::{ChunkIndex, smoothstep};
use sockeye_text::Glyphs;

use super::content::{Content, Key};
use super::shipment::Model;
use super::{Streamer, window};
use crate::run::{Run, Segment, SegmentId};

#[derive(Clone, Copy)]
pub(crate) struct CommonModels<'a> {
    pub(crate) glyphs: &'a Glyphs,
    pub(crate) ring: Model,
    effects: &'a [Model],
}

impl CommonModels<'_> {
    pub(crate) fn effect(self, effect: Effect) -> Model {
        self.effects[effect as usize]
    }
}

/// One body, at each [`Lod`].
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    pub(crate) near_mesh: &'a Mesh,
    models: &'a [Model],
}

impl Figure<'_> {
    pub(crate) fn at(self, lod: Lod) -> Model {
        self.models[lod as usize]
    }
}

/// Some bodies, in the order that they were built in.
#[derive(Clone, Copy)]
pub(crate) struct Figures<'a> {
    meshes: &'a [Mesh],
    models: &'a [Model],
}

impl<'a> Figures<'a> {
    /// From the menagerie.
    pub(crate) fn of(self, creature: Creature) -> Figure<'a> {
        self.nth(creature as usize)
    }

    fn len(self) -> usize {
        self.models.len() / Lod::ALL.len()
    }

    fn nth(self, body: usize) -> Figure<'a> {
        let first = body * Lod::ALL.len();
        Figure { near_mesh: &self.meshes[first], models: &self.models[first..] }
    }
}

/// A film's set.
#[derive(Clone, Copy)]
pub(crate) struct SetModels {
    pub(crate) scenery: Model,
    /// The gravel that fills the nest.
    pub(crate) filling: Model,
    pub(crate) surface: Model,
}

#[derive(Clone, Copy)]
pub(crate) struct KitModels<'a> {
    pub(crate) props: &'a [Prop],
    /// Each prop's near mesh, then its far one.
    pub(crate) prop_levels: &'a [Model],
    /// In the order of [`Part::ALL`].
    pub(crate) parts: &'a [Model],
    pub(crate) gate: Model,
    pub(crate) skyline: Model,
}

#[derive(Clone, Copy)]
pub(crate) struct ChunkModels<'a> {
    pub(crate) chunk: &'a Chunk,
    pub(crate) detail: Detail,
    pub(crate) land: Model,
    pub(crate) water: Model,
}

impl Streamer {
    pub(crate) fn common(&self) -> Option<CommonModels<'_>> {
        let (Content::Common(glyphs, _), &[ring, ref effects @ ..]) =
            self.store.get(Key::Common)?
        else {
            return None;
        };
        Some(CommonModels { glyphs, ring, effects })
    }

    pub(crate) fn menagerie(&self) -> Option<Figures<'_>> {
        self.figures(Key::Menagerie)
    }

    pub(crate) fn set(&self, set: Set) -> Option<SetModels> {
        let &[scenery, filling, surface] = self.store.get(Key::Set(set))?.1 else { return None };
        Some(SetModels { scenery, filling, surface })
    }

    /// The salmon's body as it is now, which on the way to a join is between two life stages.
    pub(crate) fn salmon(&self, run: &Run) -> Option<Figure<'_>> {
        let growth = run.joined().and_then(|next| {
            let steps = self.figures(Key::Bodies(next.segment.id))?;
            let grown = smoothstep(0.05, 0.95, run.approach().into()) * steps.len() as f64;
            Some(steps.nth((grown.round() as usize).checked_sub(1)?))
        });
        let own = self.figures(Key::Bodies(run.here().segment.id));
        growth.or(own.map(|steps| steps.nth(steps.len() - 1)))
    }

    fn figures(&self, key: Key) -> Option<Figures<'_>> {
        let (Content::Bundle(bundle), models) = self.store.get(key)? else { return None };
        Some(Figures { meshes: &bundle.meshes, models })
    }

    pub(crate) fn kit(&self, segment: SegmentId) -> Option<KitModels<'_>> {
        let (Content::Kit(kit), &[gate, skyline, ref rest @ ..]) =
            self.store.get(Key::Kit(segment))?
        else {
            return None;
        };
        let (parts, prop_levels) = rest.split_at(Part::ALL.len());
        Some(KitModels { props: &kit.props, prop_levels, parts, gate, skyline })
    }

    /// The finest that there is of a chunk.
    pub(crate) fn chunk(&self, segment: &Segment, index: ChunkIndex) -> Option<ChunkModels<'_>> {
        [Detail::Fine, Detail::Coarse].into_iter().find_map(|detail| {
            match self.store.get(window::key(segment, index, detail))? {
                (Content::Chunk(chunk), &[land, water]) => {
                    Some(ChunkModels { chunk, detail, land, water })
                }
                _ => None,
            }
        })
    }
}
