//! Why a copy of a prop is not there to be seen.

use sockeye_stages::look::{Rule, Side, Zone};

/// Anything taller would pop in over the horizon.
pub(super) const TALLEST_M: f32 = 58.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    /// Its zone's land, water or bed is not where it would go.
    NoZone,
    /// It is too large for the water under the course.
    TooShallow,
    /// It would be in the swimmer's or the camera's space.
    InTheWay,
    TooTall,
    /// An arch would be too tall by the time that the course fitted under it.
    TooNarrow,
    /// By the gate; or for an arch, by either end.
    AtEnd,
    AtFall,
    AtFork,
    /// It would hide a landmark.
    Cleared,
    /// A building or a boat has that ground.
    Claimed,
    /// The chunk holds no more.
    Full,
    /// It is placed, but beyond the horizon from anywhere on the course.
    OutOfSight,
}

impl Miss {
    pub fn unless(self, is_well: bool) -> Result<(), Self> {
        if is_well { Ok(()) } else { Err(self) }
    }

    /// The key of `rule` to change, and why.
    pub fn advice(self, rule: &Rule, has_bed: bool) -> (&'static str, String) {
        let along = match rule.side {
            _ if rule.at_percent.is_some() => "at_percent",
            Side::Astride => "side",
            _ => "size_m",
        };
        let (key, cause) = match (self, rule.zone) {
            (Self::NoZone, Zone::Bank) => {
                ("zone", "there is no land on its side; give that side a bank, or use `surface`")
            }
            (Self::NoZone, Zone::Bed) if !has_bed => ("zone", "the stage has no `look.bed`"),
            (Self::NoZone, Zone::Surface) => (
                "zone",
                "it would be on land, once it is clear of the course; use `bank`, a smaller \
                 `out_m` or `size_m`, or a larger `setback_m`",
            ),
            (Self::NoZone, _) => ("out_m", "that far from the middle of the course is land"),
            (Self::TooShallow, Zone::Underwater) => (
                "zone",
                "it would be under the bed; use a deeper `look.bed`, or a smaller `size_m` or \
                 `from_surface_m`",
            ),
            (Self::TooShallow, _) => (
                "size_m",
                "it would have to be buried to stay under the swimmer; use a smaller size, or a \
                 deeper `look.bed`",
            ),
            (Self::InTheWay, _) => (
                "from_surface_m",
                "it would be in the swimmer's way; raise it until all of it is over 13 m up, or \
                 use a larger `out_m`",
            ),
            (Self::TooTall, zone) => {
                let lower = if zone == Zone::Air { " or `from_surface_m`" } else { "" };
                let cause = format!(
                    "its top would be over {TALLEST_M} m above the water, and would pop in over \
                     the horizon; use a smaller size{lower}"
                );
                return ("size_m", cause);
            }
            (Self::TooNarrow, _) => {
                let cause = format!(
                    "this arch would be over {TALLEST_M} m high before the course fitted under \
                     it; use a flatter kind, or a smaller `course.width_m`"
                );
                return ("kind", cause);
            }
            (Self::AtEnd, _) => (along, "it would be too near the gate, or an end of the stage"),
            (Self::AtFall, _) => (along, "it would be too near a waterfall"),
            (Self::AtFork, _) => (along, "no arch can stand at the fork"),
            (Self::Cleared, _) => ("out_m", "it would hide a landmark"),
            (Self::Claimed, _) => ("out_m", "another rule's buildings or boats take that ground"),
            (Self::Full, _) => ("per_100_m", "the other rules fill every chunk; use fewer of them"),
            (Self::OutOfSight, _) => ("out_m", "it would be further off than `look.sky.view_m`"),
        };
        (key, cause.to_owned())
    }
}
