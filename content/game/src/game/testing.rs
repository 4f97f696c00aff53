//! Starts and ends the one-minute test.

use sockeye_app::Pace;
use sockeye_saves::TestReport;

use super::Game;
use crate::Screen;
use crate::checkup::{self, Checkup, Circumstances, Findings};
use crate::run::Swimmer;
use crate::session::Mode;

impl Game {
    /// Adds a drawn frame to the frame-time graph, and to the test if that is running.
    pub fn note_frame(&mut self, pace: Pace) {
        self.frame_times.note(pace.cost.interval);
        self.screens.checkup.iter_mut().for_each(|checkup| checkup.note(pace, self.status));
    }

    /// Names the graphics card and its driver, for the test's report.
    pub fn name_graphics(&mut self, gpu: &str, driver: &str) {
        (self.machine.gpu, self.machine.driver) = (gpu.into(), driver.into());
    }

    /// What the last test found, as it is saved.
    pub fn test_report(&self) -> String {
        self.screens.findings.to_string()
    }

    pub(super) fn start_checkup(&mut self) {
        if let Some(leg) = checkup::first_leg(self.run.map()) {
            self.begin(Mode::Checkup, leg, checkup::SEED, Swimmer::Autopilot);
            self.screens.checkup = Some(Checkup::new(self.run.now()));
        }
    }

    /// A descent that runs late is seen through.
    pub(super) fn checkup_is_done(&self) -> bool {
        let is_due = |checkup: &Checkup| checkup.left(self.run.now()).is_zero();
        self.screens.checkup.as_ref().is_some_and(is_due) && !self.status.descending
    }

    pub(super) fn end_checkup(&mut self) {
        let Some(checkup) = self.screens.checkup.take() else { return };
        let Self { ref machine, extent, output, .. } = *self;
        let circumstances = Circumstances { machine, settings: &self.settings(), extent, output };
        self.screens.findings = Findings::new(&checkup, &circumstances);
        self.saves.keep_report(TestReport(self.test_report()));
        self.leave_for(Screen::TestReport);
    }
}
