//! Goals that cannot be met.

use sockeye_rules::{Action, Axis, expert_shortfall, goal_flaw};
use sockeye_stages::{Direction, Leg, StageFile};

use crate::lab::{Lab, MAP, RIVER, text};

fn asking(kind: &str, count: u32, pieces: &str) -> StageFile {
    let top = format!(
        "leads_to = ['harbor', 'aurora']\nfork = {{ divider = 'pier' }}\n\
         goal = {{ kind = '{kind}', count = {count} }}"
    );
    StageFile::parse("lab", text(&top, RIVER, pieces).as_bytes()).unwrap()
}

/// The most that the flaw says can be had.
fn limit(kind: &str, pieces: &str) -> u32 {
    let flaw = goal_flaw(&asking(kind, 10_000_000, pieces)).unwrap();
    assert_eq!(flaw.key, ["goal", "count"]);
    flaw.cause.split("at most ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_goal_is_a_flaw_from_one_past_its_limit() {
    for kind in ["rings", "on-beat", "score"] {
        let most = limit(kind, "leaps = 1");
        assert_eq!(goal_flaw(&asking(kind, most, "leaps = 1")), None);
        assert!(goal_flaw(&asking(kind, most + 1, "leaps = 1")).is_some());
    }
    assert_eq!(goal_flaw(&asking("wipeouts", 0, "bears = 1")), None);
}

#[test]
fn only_the_rings_before_the_fork_count_and_the_expert_gets_them_all() {
    let most = limit("rings", "trails = 1");
    assert_eq!(expert_shortfall(&asking("rings", most, "trails = 1")), None);
    assert_eq!(expert_shortfall(&asking("rings", most + 1, "trails = 1")), Some(most));
}

#[test]
fn tapping_all_the_way_with_the_brake_held_comes_near_the_limit_of_tricks_and_not_past_it() {
    let mut lab = Lab::on(&Leg::new(asking("on-beat", 1, ""), Direction::Up));
    let nose_m = lab.swim.course().fork().unwrap().start_m;
    lab.act(Action::Pace(Axis::new(-1.0))).run(240);
    while lab.spot().along_m < nose_m {
        lab.act(Action::Charge(true)).act(Action::Jump).run(1).land();
    }
    let (tricks, most) = (lab.swim.score().tricks, limit("on-beat", ""));
    assert!((most * 9 / 10..=most).contains(&tricks), "{tricks} of {most}");
}

#[test]
fn every_built_in_goal_is_in_the_experts_reach() {
    for file in MAP.stages() {
        assert_eq!((goal_flaw(file), expert_shortfall(file)), (None, None));
    }
}
