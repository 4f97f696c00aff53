//! Goals, buoys and the choice of way.

use sockeye_rules::{Action, Axis, Grab};
use sockeye_stages::{Direction, Way};

use crate::lab::{BEAT, Lab, RIVER, built_in, text};

fn forked(goal: &str, course: &str) -> Lab {
    let top = format!(
        "leads_to = [\"harbor\", \"aurora\", \"abyss\"]\ngoal = {goal}\nfork = {{ divider = \"pier\" }}"
    );
    Lab::of(&text(&top, course, ""), Direction::Up)
}

fn way_taken(lab: &mut Lab) -> (Way, Option<bool>) {
    let report = lab.until(|swim| swim.report().is_some()).swim.report().unwrap();
    (report.way, report.goal_met)
}

#[test]
fn buoys_turn_the_salmon_aside_unhurt_at_any_depth_until_the_goal_is_met() {
    for course in [RIVER, "width_m = 160\nlayers = 1"] {
        let mut lab = forked("{ kind = \"on-beat\", count = 1 }", course);
        lab.act(Action::Steer(Axis::new(1.0)));
        for depth in [Action::Boost(true), Action::Dive] {
            let mut shut = lab.clone();
            assert_eq!(way_taken(shut.act(depth)), (Way(0), Some(false)));
            assert_eq!(shut.first_knock(), None);
        }
        assert!(lab.act(Action::Jump).land().swim.ways_open());
        assert_eq!(way_taken(&mut lab), (Way(2), Some(true)));
    }
}

#[test]
fn one_wipeout_too_many_shuts_the_ways_again() {
    let mut lab = forked("{ kind = \"wipeouts\", count = 1 }", RIVER);
    let mut wipe_out = || {
        lab.act(Action::Jump)
            .run(BEAT)
            .act(Action::Grab(Some(Grab::Tail)))
            .run(400)
            .swim
            .ways_open()
    };
    assert_eq!([wipe_out(), wipe_out()], [true, false]);
    assert_eq!(way_taken(lab.act(Action::Steer(Axis::new(1.0)))), (Way(0), Some(false)));
}

#[test]
fn the_lane_at_the_dividers_end_is_the_choice_and_the_salmon_does_not_jump_sideways() {
    let mut lab = forked("{ kind = \"rings\", count = 0 }", RIVER);
    let fork = *lab.swim.course().fork().unwrap();
    lab.swim_to(fork.start_m + 15.0, fork.lane(Way(1)).left_m + 3.0)
        .act(Action::Steer(Axis::new(-1.0)));
    let mut last_x = lab.swim.course().point(lab.spot())[0];
    lab.until(|swim| {
        let x = swim.course().point(swim.salmon().spot)[0];
        assert!((std::mem::replace(&mut last_x, x) - x).abs() < 0.4);
        swim.report().is_some()
    });
    assert_eq!(way_taken(&mut lab).0, Way(1));
    assert!(last_x > 60.0, "the branch has bent away");
}

#[test]
fn the_far_side_of_the_cruise_ship_goes_down_to_the_abyss() {
    let mut lab = Lab::on(&built_in("big-blue", Direction::Up));
    lab.swim.open_ways();
    let fork = *lab.swim.course().fork().unwrap();
    assert_eq!((fork.end_m - fork.start_m, fork.divider.width_m()), (320.0, 48.0));
    assert_eq!(way_taken(lab.act(Action::Steer(Axis::new(1.0)))).0, Way(1));
    assert_eq!(lab.spot().height_m, -40.0);
}

#[test]
fn coming_down_there_is_no_choice_and_no_goal() {
    let mut lab =
        Lab::on(&sockeye_stages::Leg { way: Way(1), ..built_in("reefside", Direction::Down) });
    assert_eq!(way_taken(lab.act(Action::Steer(Axis::new(1.0)))), (Way(1), None));
}
