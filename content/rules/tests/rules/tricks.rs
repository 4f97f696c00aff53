//! Tricks, timing and flow.

use std::time::Duration;

use sockeye_rules::{Action, Aim, Event, Grab, Grade, Side, TimedAction};
use sockeye_stages::Knock;

use crate::lab::{BEAT, Lab, SEA, swipe};

/// A jump on the beat, with each move so many ticks into it.
fn trick<'a>(lab: &'a mut Lab, moves: &[(u32, Action)]) -> &'a mut Lab {
    let from = lab.next_beat().act(Action::Jump).swim.tick().0;
    for &(ticks, action) in moves {
        lab.until(|swim| swim.tick().0 == from + ticks).act(action);
    }
    lab.land()
}

fn hold(right: i8, up: i8) -> Action {
    Action::Hold(Aim { right, up })
}

#[test]
fn every_move_has_its_name_and_adds_to_a_plain_leap() {
    let plain = trick(&mut Lab::new(SEA, ""), &[]).banked()[0].1;
    let grab = |grab| Action::Grab(Some(grab));
    for (moves, name) in [
        (&[(BEAT, swipe(0, 1))][..], "Backflip"),
        (&[(BEAT, swipe(0, -1)), (2 * BEAT, swipe(0, -1))], "Double Frontflip"),
        (&[(BEAT, swipe(-1, 1))], "Backflip 360"),
        (&[(BEAT, Action::Flick(Side::Right))], "Corkscrew 360"),
        (
            &[(BEAT, Action::Circle(Side::Left)), (2 * BEAT, Action::Dash(Side::Left))],
            "Double Corkscrew",
        ),
        (&[(BEAT, hold(1, 0)), (BEAT + 3, hold(0, 0))], "180"),
        (&[(BEAT, hold(-1, 0)), (2 * BEAT, hold(0, 0))], "540"),
        (&[(BEAT, hold(0, 1)), (BEAT + 3, hold(0, 0))], "Backflip"),
        (
            &[(BEAT, grab(Grab::Port)), (2 * BEAT, grab(Grab::Dorsal)), (120, Action::Grab(None))],
            "Dorsal Grab Port Grab",
        ),
        (
            &[(BEAT, swipe(1, 0)), (90, Action::GrabToLanding(Grab::Starboard))],
            "360 Starboard Grab",
        ),
    ] {
        let mut lab = Lab::new(SEA, "");
        assert_eq!(trick(&mut lab, moves).names(), [name]);
        assert!(lab.banked()[0].1 > plain);
    }
}

#[test]
fn a_key_held_from_before_take_off_only_steers() {
    assert_eq!(trick(Lab::new(SEA, "").act(hold(1, 1)), &[]).names(), ["Leap"]);
}

#[test]
fn landing_upside_down_or_grabbing_is_a_wipeout_and_nearly_round_is_helped() {
    for bad in [(3 * BEAT - 19, swipe(0, 1)), (BEAT, Action::Grab(Some(Grab::Tail)))] {
        let mut lab = Lab::new(SEA, "");
        assert_eq!(trick(&mut lab, &[bad]).first_knock(), Some(Knock::Wipeout));
        assert_eq!((lab.swim.score().points, lab.swim.score().wipeouts), (0, 1));
        assert!(
            !lab.run(60).act(Action::Jump).run(55).swim.salmon().in_air()
                && lab.swim.pose().reeling
        );
        let pose = lab.run(10).swim.pose();
        assert!(!pose.reeling && pose.safe && !lab.run(120).swim.pose().safe);
    }
    assert_eq!(
        trick(&mut Lab::new(SEA, ""), &[(3 * BEAT - 33, swipe(0, 1))]).names(),
        ["Backflip"]
    );
}

#[test]
fn each_input_is_graded_by_its_own_stamp_and_a_trick_by_them_together() {
    let mut lab = Lab::new(SEA, "");
    // Recognised late, but it set off on the beat.
    let tick = lab.run(BEAT + 9).swim.tick();
    lab.swim.act(TimedAction { tick, made_at: Duration::from_millis(400), action: swipe(0, 1) });
    lab.run(BEAT + 10).act(swipe(1, 0)).land();
    let grades = lab.events.iter().filter_map(|event| match event {
        Event::Graded(grade) => Some(*grade),
        Event::Banked { grade, .. } => *grade,
        _ => None,
    });
    assert_eq!(Vec::from_iter(grades), [Grade::Perfect, Grade::Okay, Grade::Good]);
    assert_eq!(lab.swim.score().on_beat, 1);

    let points = |late| Lab::new(SEA, "").run(late).act(Action::Jump).land().swim.score().points;
    assert!(points(0).abs_diff(2 * points(BEAT / 2)) <= 10);
}

#[test]
fn flow_climbs_to_five_and_a_repeated_trick_pays_less_each_time() {
    let mut lab = Lab::new(SEA, "");
    let mut flows = Vec::new();
    for _ in 0..6 {
        flows.push(lab.swim.score().flow);
        trick(&mut lab, &[(BEAT, swipe(1, 1))]);
    }
    assert_eq!(flows, [1, 2, 3, 4, 5, 5]);
    let shares = [1.0, 0.75, 0.5, 0.25, 0.1, 0.1];
    for (((trick, points), flow), share) in lab.banked().into_iter().zip(flows).zip(shares) {
        assert!((points as f32 - trick.worth() * 2.0 * flow as f32 * share).abs() <= 5.0);
    }
    assert_eq!(lab.swim.score().boost, 1.0);
    assert_eq!([lab.run(470).swim.score().flow, lab.run(20).swim.score().flow], [5, 1]);
}

#[test]
fn rings_keep_the_flow_alive() {
    let mut lab = Lab::new("width_m = 12\nlayers = 1", "trails = 1");
    assert_eq!(trick(&mut lab, &[]).run(2000).swim.score().flow, 2);
}
