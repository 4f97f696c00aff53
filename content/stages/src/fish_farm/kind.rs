//! The kinds of thing.

use serde::Deserialize;

/// What a thing is, which gives its look and its solid shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Bare concrete.
    Block,
    /// A stack of feed.
    Sacks,
    /// A slippery block.
    Ice,
    /// A steel cabinet with dials.
    Machine,
    /// A cupboard with a worktop.
    Counter,
    /// A cooker, on which the fish dries many times as fast.
    Hob,
    /// A tall white cabinet.
    Fridge,
    /// A row of steel doors.
    Lockers,
    /// Shelves full of boxes.
    Rack,
    /// A closed upright cylinder.
    Vat,
    /// A boulder.
    Rock,
    /// A top on four legs.
    Table,
    /// A seat with its back toward the near end.
    Chair,
    /// A conveyor on legs, which carries the fish.
    Belt,
    /// A plate that opens the room's weighed machines.
    Scale,
    /// An upright fence, which the camera sees and passes through.
    Bars,
    /// A level one.
    Grate,
    /// A striped steel block, for a machine.
    Ram,
    /// A wooden platform.
    Pallet,
    /// A cardboard box.
    Carton,
    /// A plastic fish box.
    Crate,
    /// A barrel.
    Drum,
    /// A road cone.
    Cone,
    /// A rubber boot.
    Boot,
    /// A can.
    Tin,
    /// A bottle.
    Bottle,
    /// A mug.
    Mug,
    /// A pile of plates.
    Plates,
    /// A toaster, with toast.
    Toaster,
    /// A board with a line of text, facing the near end. It is not solid.
    Sign,
    /// Paint that points along its length. It is not solid.
    Arrow,
    /// Large water between four walls.
    Tank,
    /// Large water with no walls, which ends the level.
    Sea,
    /// Small water.
    Bucket,
    /// Small water, in steel.
    Pot,
    /// Small water, sunk in a cabinet.
    Sink,
}

impl Kind {
    /// Whether it holds water.
    pub(crate) fn is_water(self) -> bool {
        matches!(self, Self::Tank | Self::Sea | Self::Bucket | Self::Pot | Self::Sink)
    }

    /// Whether it hides nothing from the camera.
    pub fn is_see_through(self) -> bool {
        matches!(self, Self::Bars | Self::Grate)
    }

    pub(super) fn usual_size_m(self) -> [f32; 3] {
        match self {
            Self::Block => [1.0, 1.0, 1.0],
            Self::Sacks => [1.2, 1.1, 1.2],
            Self::Ice => [1.0, 1.0, 1.0],
            Self::Machine => [1.0, 1.6, 0.8],
            Self::Counter => [1.2, 0.9, 0.6],
            Self::Hob => [1.2, 0.9, 0.6],
            Self::Fridge => [0.7, 1.8, 0.7],
            Self::Lockers => [1.6, 1.9, 0.5],
            Self::Rack => [2.0, 2.6, 0.7],
            Self::Vat => [1.4, 2.6, 1.4],
            Self::Rock => [1.2, 0.9, 1.2],
            Self::Table => [1.6, 0.75, 0.9],
            Self::Chair => [0.42, 0.85, 0.42],
            Self::Belt => [1.1, 1.0, 3.0],
            Self::Scale => [1.2, 0.1, 1.2],
            Self::Bars => [2.0, 2.0, 0.06],
            Self::Grate => [0.8, 0.04, 2.0],
            Self::Ram => [0.7, 0.3, 0.6],
            Self::Pallet => [1.2, 0.12, 1.2],
            Self::Carton => [0.3, 0.26, 0.26],
            Self::Crate => [0.55, 0.22, 0.38],
            Self::Drum => [0.55, 0.85, 0.55],
            Self::Cone => [0.26, 0.45, 0.26],
            Self::Boot => [0.12, 0.38, 0.28],
            Self::Tin => [0.15, 0.19, 0.15],
            Self::Bottle => [0.09, 0.3, 0.09],
            Self::Mug => [0.1, 0.11, 0.1],
            Self::Plates => [0.24, 0.07, 0.24],
            Self::Toaster => [0.3, 0.2, 0.2],
            Self::Sign => [1.6, 0.4, 0.04],
            Self::Arrow => [0.4, 0.01, 0.6],
            Self::Tank => [2.2, 0.28, 1.8],
            Self::Sea => [8.0, 0.4, 16.0],
            Self::Bucket => [0.5, 0.34, 0.5],
            Self::Pot => [0.5, 0.26, 0.5],
            Self::Sink => [1.1, 0.9, 1.2],
        }
    }
}
