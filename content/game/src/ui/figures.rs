//! Numbers as the player reads them.

use std::fmt::{self, Display};
use std::time::Duration;

use sockeye_rules::Swim;
use sockeye_stages::{Goal, GoalKind};

/// With commas between the thousands.
pub(crate) struct Grouped(pub(crate) u32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(out, "{}", self.0),
            thousands => write!(out, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}

/// Minutes, seconds and tenths.
pub(crate) struct Clock(pub(crate) Duration);

impl Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.as_secs();
        write!(out, "{}:{:02}.{}", seconds / 60, seconds % 60, self.0.subsec_millis() / 100)
    }
}

/// How far a swim has got toward its goal. The alternate form is short enough for the HUD.
pub(crate) struct Toward<'a>(pub(crate) &'a Swim, pub(crate) Goal);

impl Display for Toward<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let &Self(swim, goal) = self;
        let noun = match goal.kind {
            GoalKind::Rings => "rings",
            GoalKind::OnBeat => "on the beat",
            GoalKind::Wipeouts => "wipeouts",
            GoalKind::Score => "points",
        };
        let (needed, so_far) = (Grouped(goal.count.get()), Grouped(swim.score().toward(goal)));
        let past_fork =
            swim.course().fork().is_some_and(|fork| swim.salmon().spot.along_m >= fork.start_m);
        let settled = past_fork || swim.report().is_some();
        let limit = if goal.kind == GoalKind::Wipeouts { "At most " } else { "" };
        let brief = out.alternate();
        match swim.goal_met() == Some(true) {
            true if brief && (settled || limit.is_empty()) => write!(out, "Goal met"),
            false if brief && (settled || !limit.is_empty()) => write!(out, "Goal missed"),
            _ if brief && goal.kind == GoalKind::Score => write!(out, "Goal {needed}"),
            true if settled || limit.is_empty() => write!(out, "{limit}{needed} {noun}: met"),
            false if settled || !limit.is_empty() => write!(out, "{limit}{needed} {noun}: missed"),
            _ => write!(out, "{so_far} of {needed} {noun}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_inside_a_figure_are_kept() {
        let grouped = [0, 999, 1000, 12_005_040].map(|number| Grouped(number).to_string());
        assert_eq!(grouped, ["0", "999", "1,000", "12,005,040"]);
        assert_eq!(Clock(Duration::from_millis(63_099)).to_string(), "1:03.0");
    }
}
