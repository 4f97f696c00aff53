//! The pacer alone. `sockeye-bench phones` runs it against a display.

use sockeye_app::FrameCap;

use super::*;

const WORK: Duration = Duration::from_millis(4);
const LATCH: Duration = Duration::from_millis(5);

/// A screen that says it is `stated_hz` and is `true_hz`, and shows every frame when it was planned.
struct Rig {
    pacer: Pacer,
    now: HostTime,
    stated_hz: f32,
    true_hz: Option<f64>,
}

impl Rig {
    fn new(stated_hz: f32, true_hz: Option<f64>) -> Self {
        Self { pacer: Pacer::new(stated_hz), now: time(1.0), stated_hz, true_hz }
    }

    /// Sleeps a millisecond too long, and works.
    fn frame(&mut self, refreshes: u32) -> Plan {
        let at = self.true_hz.map(|hz| time((seconds(self.now) * hz).floor() / hz));
        self.pacer.follow(self.now, self.stated_hz, at.map(|at| Vsync { at, latch: LATCH }));
        self.now.0 = self.now.max(self.pacer.next_start(refreshes)).0 + Duration::from_millis(1);
        let plan = self.pacer.begin(self.now, refreshes);
        self.now.0 += WORK;
        self.pacer.note_ready(plan.id, WORK / 2, [self.now; 3]);
        plan
    }

    /// The microseconds that the last of so many frames follows the one before by.
    fn interval_after(&mut self, frames: u32, refreshes: u32) -> u128 {
        (0..frames).map(|_| self.frame(refreshes)).last().unwrap().interval.as_micros()
    }
}

#[test]
fn with_no_refresh_to_aim_at_each_cap_gives_its_rate_though_sleeps_run_over() {
    use FrameCap::*;
    let cases = [(Thirty, 60.0, 30), (Sixty, 120.0, 60), (Sixty, 144.0, 72), (Sixty, 60.0, 62)];
    for (cap, screen_hz, rate) in cases.into_iter().chain([(Screen, 144.0, 148)]) {
        let interval_us = Rig::new(screen_hz, None).interval_after(100, cap.refreshes(screen_hz));
        assert_eq!((1e6 / interval_us as f64).round() as u32, rate, "{cap:?} at {screen_hz} Hz");
    }
}

#[test]
fn the_pace_is_the_displays_own_and_not_the_one_that_is_stated() {
    for (stated_hz, true_hz, refreshes, interval_us) in
        [(60.0, 60.3, 1, 16_583), (119.0, 119.88, 2, 16_683), (120.0, 119.88, 3, 25_025)]
    {
        assert_eq!(Rig::new(stated_hz, Some(true_hz)).interval_after(100, refreshes), interval_us);
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    for true_hz in [None, Some(60.0)] {
        let mut rig = Rig::new(60.0, true_hz);
        rig.interval_after(30, 2);
        rig.now.0 += Duration::from_secs(1);
        assert!(rig.interval_after(1, 2) > 950_000);
        assert_eq!([(); 20].map(|()| rig.interval_after(1, 2)), [33_333; 20]);
    }
}

#[test]
fn a_new_interval_counts_from_the_last_frame() {
    let mut rig = Rig::new(60.0, Some(60.0));
    let intervals = [(30, 1), (1, 2), (1, 2), (1, 1)].map(|(n, each)| rig.interval_after(n, each));
    assert_eq!(intervals, [16_666, 33_333, 33_333, 16_666]);
}

#[test]
fn the_pace_holds_when_the_screen_changes_its_rate() {
    let mut rig = Rig::new(60.0, None);
    for (refreshes, hz) in [(1, 60.0), (2, 120.0), (1, 60.0)] {
        (rig.stated_hz, rig.true_hz) = (hz, Some(hz.into()));
        assert_eq!(rig.interval_after(20, refreshes), 16_666, "{hz} Hz");
    }
}

#[test]
fn a_report_that_cannot_be_true_is_ignored() {
    let mut rig = Rig::new(60.0, None);
    let (Plan { id, .. }, now) = (rig.frame(1), rig.now);
    for (id, at) in [(id + 7, now), (id, time(0.0)), (id, time(99.0))] {
        rig.pacer.note_shown(id, at, now);
        assert_eq!((rig.frame(1).not_before, rig.pacer.input_to_screen()), (None, None));
    }
    rig.pacer.note_shown(id, now, now);
    assert!(rig.frame(1).not_before.is_some() && rig.pacer.input_to_screen().is_some());
}

#[test]
fn frames_begin_earlier_for_a_compositor_that_is_slower_than_it_says() {
    let (mut rig, slower) = (Rig::new(60.0, Some(60.0)), LATCH + Duration::from_millis(8));
    let late = Vec::from_iter((0..400).map(|_| {
        let plan = rig.frame(1);
        let is_late = rig.now.0 + slower > plan.shown_at.0;
        let shown = time(seconds(plan.shown_at) + f64::from(u8::from(is_late)) / 60.0);
        rig.pacer.note_shown(plan.id, shown, shown);
        is_late
    }));
    assert!(late[..30].contains(&true) && !late[30..].contains(&true), "{late:?}");
}
