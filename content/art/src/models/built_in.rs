//! The built-in models that have names, and so can be exported and replaced.

use std::str::FromStr;

use glam::{Quat, Vec3};
use sockeye_draw::{Instance, Mesh};
use sockeye_model::Export;
use sockeye_stages::look::PropKind;

use crate::model::Model;
use crate::motion::Motion;
use crate::pieces::ALIKE_EVERYWHERE;
use crate::props::{Design, Level};
use crate::{Creature, Lod, Part};

/// A built-in model that can be exported and replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(Which);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Which {
    Salmon,
    Creature(Creature),
    Ring,
    /// Its place in [`ALIKE_EVERYWHERE`].
    Part(usize),
    Prop(PropKind),
}

/// A name that no built-in model has.
#[derive(Debug, thiserror::Error)]
#[error("no built-in model is called `{0}`. `sockeye-tools export --list` gives their names")]
pub struct UnknownModel(String);

impl BuiltIn {
    pub(super) const SALMON: Self = Self(Which::Salmon);
    pub(super) const RING: Self = Self(Which::Ring);

    /// The salmon, the other creatures and the pieces, then the props.
    pub fn all() -> impl Iterator<Item = Self> {
        let drawn = PropKind::all().filter(|&kind| kind != PropKind::Model);
        Self::actors().chain(drawn.map(Self::of_prop))
    }

    /// What commands and files call it.
    pub fn name(self) -> &'static str {
        match self.0 {
            Which::Salmon => "salmon",
            Which::Creature(creature) => creature.id(),
            Which::Ring => "ring",
            Which::Part(at) => ALIKE_EVERYWHERE[at].1,
            Which::Prop(kind) => kind.into(),
        }
    }

    /// Its meshes as they are seen close to, each with its place.
    pub fn meshes(self) -> Vec<(Mesh, Vec3)> {
        self.meshes_at(Level::Near)
    }

    /// A glTF scene of it alone, facing +Z.
    pub fn export(self) -> Export {
        let mut export = Export::default();
        for (mesh, place) in self.meshes() {
            export.add(
                self.name(),
                &mesh,
                [Instance { rotation: self.turn(), ..Instance::at(place) }],
            );
        }
        export
    }

    /// Half a turn if it swims or flies toward -Z, since a glTF model faces +Z. It undoes itself.
    pub fn turn(self) -> Quat {
        if self.is_creature() { Quat::from_xyzw(0.0, 1.0, 0.0, 0.0) } else { Quat::IDENTITY }
    }

    /// Those that take part in play, and so have a size that the rules go by.
    pub(super) fn actors() -> impl Iterator<Item = Self> {
        let parts = (0..ALIKE_EVERYWHERE.len()).map(|at| Self(Which::Part(at)));
        let creatures = Creature::ALL.into_iter().filter_map(Self::of_creature);
        [Self::SALMON].into_iter().chain(creatures).chain([Self::RING]).chain(parts)
    }

    /// `None` for those that the game draws as pieces or props.
    pub(super) fn of_creature(creature: Creature) -> Option<Self> {
        use Creature::{Bear, Eagle, Jellyfish, SeaNettle, Shark};
        let is_drawn_whole = !matches!(creature, Bear | Eagle | Jellyfish | SeaNettle | Shark);
        is_drawn_whole.then_some(Self(Which::Creature(creature)))
    }

    pub(super) fn of_part(part: Part) -> Option<Self> {
        ALIKE_EVERYWHERE.iter().position(|entry| entry.0 == part).map(Which::Part).map(Self)
    }

    pub(super) fn of_prop(kind: PropKind) -> Self {
        Self(Which::Prop(kind))
    }

    pub(super) fn prop_kind(self) -> Option<PropKind> {
        if let Which::Prop(kind) = self.0 { Some(kind) } else { None }
    }

    pub(super) fn meshes_at(self, level: Level) -> Vec<(Mesh, Vec3)> {
        let lod = if level == Level::Near { Lod::Near } else { Lod::Far };
        let whole = match self.0 {
            Which::Salmon => Creature::Spawner.mesh(lod),
            Which::Creature(creature) => creature.mesh(lod),
            Which::Ring => crate::ring(),
            Which::Part(at) => {
                let mut model = Model::new();
                ALIKE_EVERYWHERE[at].2(&mut model);
                model.mesh()
            }
            Which::Prop(kind) => {
                let design = Design::of(kind);
                let mesh = |draw| Design::model(draw, design.palette(&[]), level).mesh();
                let places = [Vec3::ZERO].into_iter().chain(design.rotor.map(|(_, hub)| hub));
                return design.parts().map(mesh).zip(places).collect();
            }
        };
        vec![(whole, Vec3::ZERO)]
    }

    /// How far a replacement flexes at a point, given as shares of its box.
    pub(super) fn flex(self) -> fn(Vec3) -> f32 {
        match self.motion() {
            _ if Some(self) == Self::of_creature(Creature::Leatherback) => {
                |share| (2.0 * share.x - 1.0).abs()
            }
            _ if self.swims() => |share| share.z,
            _ if Some(self) == Self::of_part(Part::Nettle) => |share| 1.0 - share.y,
            Some(Motion::Hover { .. }) => |share| 1.0 - share.y,
            Some(Motion::Sway { .. }) => |share| share.y,
            _ => |_| 0.0,
        }
    }

    /// Whether it goes head first, toward -Z.
    pub(super) fn is_creature(self) -> bool {
        self.swims() || matches!(self.motion(), Some(Motion::Leap { .. }))
    }

    fn swims(self) -> bool {
        matches!(self.0, Which::Salmon | Which::Creature(_))
            || Some(self) == Self::of_part(Part::Shark)
            || matches!(self.motion(), Some(Motion::Circle { .. }))
    }

    fn motion(self) -> Option<Motion> {
        self.prop_kind().map(|kind| Design::of(kind).motion)
    }
}

impl FromStr for BuiltIn {
    type Err = UnknownModel;

    fn from_str(name: &str) -> Result<Self, UnknownModel> {
        Self::all().find(|model| model.name() == name).ok_or_else(|| UnknownModel(name.to_owned()))
    }
}
