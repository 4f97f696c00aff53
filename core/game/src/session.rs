//! Why the salmon is swimming, and what is kept of it.

use sockeye_rules::Report;
use sockeye_saves::{Best, SavedRun, Stored, Vault};

use crate::run::Run;
use crate::training::Training;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mode {
    /// One that was started by a flag is not saved, so that it leaves the player's own run be.
    Run {
        saved: bool,
    },
    Practice,
    Training(Training),
    /// `Some` while the replay is being fetched.
    Watching(Option<Stored>),
    /// The one-minute test.
    Checkup,
}

pub(crate) struct Session {
    pub(crate) mode: Mode,
    pub(crate) log: SavedRun,
    /// The best score on the stage being swum, as it stood at the stage's start.
    pub(crate) best: u32,
    /// Whether this swim is kept: it is the player's own, and none of it was skipped.
    is_kept: bool,
    /// Whether it can be a best too. One on an edited copy of a stage must not replace the real one's.
    pub(crate) counts: bool,
    /// Whether the last replay that was kept is of this swim.
    pub(crate) has_replay: bool,
}

impl Session {
    pub(crate) fn new(mode: Mode, log: SavedRun) -> Self {
        Self { mode, log, best: 0, is_kept: false, counts: false, has_replay: false }
    }

    /// Call it each frame until the gate.
    pub(crate) fn follow(&mut self, run: &Run, vault: &Vault) {
        let leg = &run.here().stretch.leg;
        let best = vault.progress().best(leg.stage().id.as_str(), leg.direction);
        self.best = best.map_or(0, |best| best.points);
        self.is_kept = run.is_recorded()
            && !run.here().stretch.was_skipped
            && !matches!(self.mode, Mode::Training(_) | Mode::Checkup);
        self.counts = self.is_kept && !run.is_a_copy();
        self.has_replay = false;
    }

    /// Keeps the best, the replay and the run.
    pub(crate) fn pass_the_gate(
        &mut self,
        report: &Report,
        golden_trout: bool,
        run: &mut Run,
        vault: &mut Vault,
    ) {
        let points = report.score.points;
        if self.is_kept {
            let (leg, swim) = (&run.here().stretch.leg, Best { points, seed: run.seed() });
            let is_best = self.counts
                && vault.progress_mut().offer(leg.stage().id.as_str(), leg.direction, swim);
            self.has_replay = vault.keep_replay(run.recording_mut(), is_best);
        }
        if let (Mode::Run { saved }, Some(next)) = (self.mode, run.next()) {
            self.log.advance(report.way, points, report.goal_met, &next.leg);
            self.log.golden_trout = golden_trout;
            if saved {
                vault.progress_mut().run = (!run.is_over()).then(|| self.log.clone());
            }
        }
    }
}
