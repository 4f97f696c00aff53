use sockeye_stages::Way;

use crate::{Score, Tick};

/// The length of stage that the ranks' scores are set for.
const USUAL_LENGTH_M: f64 = 2900.0;

/// The stamp on a field report, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each is its own letter")]
pub enum Rank {
    D,
    C,
    B,
    A,
    S,
}

impl Rank {
    /// The rank of `points` scored on a stage of `length_m`.
    pub fn of(points: u32, length_m: f64) -> Self {
        let scaled = f64::from(points) * USUAL_LENGTH_M / length_m;
        [(Self::S, 160e3), (Self::A, 110e3), (Self::B, 70e3), (Self::C, 35e3)]
            .into_iter()
            .find_map(|(rank, from)| (scaled >= from).then_some(rank))
            .unwrap_or(Self::D)
    }
}

/// How a finished stage went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    /// The score at the gate.
    pub score: Score,
    /// When the gate was passed.
    pub finished: Tick,
    /// The rank.
    pub rank: Rank,
    /// Whether the goal was met in time for the fork, if there was one to meet.
    pub goal_met: Option<bool>,
    /// The way that was taken.
    pub way: Way,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_start_at_their_scores_and_scale_with_length() {
        let edges = [34_999, 35_000, 69_999, 70_000, 109_999, 110_000, 159_999, 160_000];
        use Rank::*;
        assert_eq!(edges.map(|points| Rank::of(points, 2900.0)), [D, C, C, B, B, A, A, S]);
        assert_eq!(Rank::of(80_000, 1450.0), S);
    }
}
