use sockeye_stages::{Knock, Spot, StuntKind, Way};

use crate::{Grade, Report, Trick};

/// Something that happened in a tick, for the picture and the sound to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ring at this spot was collected.
    Ring(Spot),
    /// A move was begun, this near to the beat.
    Graded(Grade),
    /// The salmon took to the air.
    TookOff,
    /// It came down on the water.
    Landed {
        /// How hard.
        fall_m_s: f32,
    },
    /// It went under from the surface.
    Dived,
    /// It dashed.
    Dashed,
    /// It boarded a rail.
    Boarded,
    /// A current took hold of it.
    Caught,
    /// A trick was banked.
    Banked {
        /// What it was.
        trick: Trick,
        /// The grade of its inputs together, if it had any.
        grade: Option<Grade>,
        /// What it earned.
        points: u32,
    },
    /// A stunt was done, for these points.
    Stunt(StuntKind, u32),
    /// It hit something, or landed badly.
    Knocked(Knock),
    /// It missed a waterfall, and is swept back.
    Tumbled,
    /// It left the fork by this way, and from now on "across" is measured from that way's middle.
    Chose {
        /// The way.
        way: Way,
        /// How far right of the old middle the new one is.
        shift_m: f32,
    },
    /// It passed the gate.
    Finished(Report),
}
