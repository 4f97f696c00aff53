//! Recording a swim as it happens, and playing it back.

use std::time::Duration;

use sockeye_rules::{
    Action, Autopilot, Axis, Playback, Recording, Replay, Skill, Swim, Tick, TimedAction,
};
use sockeye_stages::{Direction, Entry, Leg, Seed, Way};

use crate::lab::{MAP, built_in};

const SEED: Seed = Seed(7);

/// Swims a second past the gate, as the game does, and returns the replay and the state at the gate.
fn record(
    leg: &Leg,
    entry: Option<Entry>,
    mut pilot: impl FnMut(&Swim) -> Vec<TimedAction>,
) -> (Replay, String) {
    let (mut swim, mut recording) = (Swim::new(leg.course(SEED, entry)), Recording::default());
    let mut at_the_gate = None;
    recording.begin(leg, SEED, None, &swim);
    while swim.report().is_none_or(|report| swim.tick().0 < report.finished.0 + Tick::RATE) {
        assert!(!recording.ran_out_of_room());
        assert_eq!(recording.finished().is_some(), swim.report().is_some());
        for action in pilot(&swim) {
            swim.act(action);
            recording.act(action);
        }
        swim.step();
        recording.follow(&swim);
        at_the_gate = at_the_gate.or_else(|| swim.report().map(|_| swim.state_hash()));
    }
    (Replay::from_bytes(&recording.replay().unwrap().to_bytes()).unwrap(), at_the_gate.unwrap())
}

fn novice(leg: &Leg) -> impl FnMut(&Swim) -> Vec<TimedAction> + use<> {
    let mut pilot = Autopilot::new(&Swim::new(leg.course(SEED, None)), Skill::Novice, Way(1));
    move |swim| pilot.act(swim).to_vec()
}

fn assert_swims_again((replay, state_hash): &(Replay, String)) {
    assert_eq!((replay.stored().finished, &replay.stored().state_hash), (true, state_hash));
    assert_eq!(replay.swim_again(&MAP).unwrap().as_ref(), Some(replay.stored()));
}

#[test]
fn a_recording_swims_again_to_the_same_outcome_whatever_stage_came_before() {
    let from = built_in("big-blue", Direction::Up).stage().clone();
    let down = Leg { way: Way(1), ..built_in("fish-ladder", Direction::Down) };
    for leg in [built_in("harbor", Direction::Up), built_in("abyss", Direction::Up), down] {
        let entry = Entry { from: from.clone(), direction: Direction::Up, way: Way(1) };
        let recorded = record(&leg, Some(entry), novice(&leg));
        assert_swims_again(&recorded);
        assert_eq!(recorded.0.stored(), Replay::record(&leg, None, SEED, novice(&leg)).stored());
    }
}

#[test]
fn late_actions_and_a_stick_that_moves_many_times_in_a_tick_swim_again_the_same() {
    let leg = built_in("fish-farm", Direction::Up);
    let mut pilot = novice(&leg);
    assert_swims_again(&record(&leg, None, |swim| {
        let late = Tick(swim.tick().0.saturating_sub(3));
        let wobble = |step| Axis::new((swim.tick().0 + step) as f32 % 7.0 / 7.0 - 0.4);
        // More of them than there would be room for.
        let stick =
            (0..20).flat_map(|step| [Action::Steer(wobble(step)), Action::Pace(wobble(step))]);
        let all = stick.chain(pilot(swim).into_iter().map(|timed| timed.action));
        all.map(|action| TimedAction::on(late, action)).collect()
    }));
}

#[test]
fn a_player_who_is_stuck_below_a_fall_for_minutes_still_swims_again_to_the_gate() {
    let leg = built_in("fish-ladder", Direction::Up);
    let idle = Replay::record(&leg, None, SEED, |_| None);
    assert!(!idle.stored().finished, "a pilot that never jumps is given up");
    assert_eq!(idle.swim_again(&MAP).unwrap().as_ref(), Some(idle.stored()));

    let wakes = Duration::from_secs_f64(idle.stored().seconds + 90.0);
    let mut pilot = novice(&leg);
    assert_swims_again(&record(&leg, None, |swim| {
        if swim.tick().start() < wakes { Vec::new() } else { pilot(swim) }
    }));
}

fn with_poses(poses: &[[i32; 6]]) -> Playback {
    let mut file: serde_json::Value =
        serde_json::from_str(include_str!("../format-1.json")).unwrap();
    file["poses"] = serde_json::json!(poses);
    Replay::from_bytes(file.to_string().as_bytes()).unwrap().playback(&MAP).unwrap()
}

/// Rounded as a file's are.
fn pose_at(playback: &Playback, micros: u64) -> Option<[i32; 6]> {
    let (spot, [spin, flip, corkscrew]) = playback.pose_at(Duration::from_micros(micros))?;
    let pose = [spot.along_m as f32, spot.across_m, spot.height_m, spin, flip, corkscrew];
    Some(pose.map(|part| (100.0 * part).round() as i32))
}

#[test]
fn poses_are_interpolated_until_they_run_out() {
    let playback =
        with_poses(&[[0, 40, 0, 0, 0, 8], [100, 0, -80, 20, -12, 8], [300, 0, 0, 20, 0, 8]]);
    assert_eq!(pose_at(&playback, 0), Some([0, 40, 0, 0, 0, 8]));
    assert_eq!(pose_at(&playback, 12_500), Some([25, 30, -20, 5, -3, 8]));
    assert_eq!(pose_at(&playback, 75_000), Some([200, 0, -40, 20, -6, 8]));
    assert_eq!([100_000, u64::MAX].map(|micros| pose_at(&playback, micros)), [None; 2]);
    assert_eq!(pose_at(&with_poses(&[]), 0), None);
}

#[test]
fn a_landing_does_not_spin_back_and_a_change_of_way_does_not_slide() {
    let playback = with_poses(&[[0, 900, 0, 196, -96, 0], [0, -100, 0, 0, 0, 0]]);
    assert_eq!(pose_at(&playback, 25_000), Some([0, 900, 0, 198, -98, 0]));
}
